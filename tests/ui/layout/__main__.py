"""Inspects the gallery, or the scenes named, at TEST_WINDOW_SIZE. Prints JSON, a line a picture."""

import json
import sys

import tests.ui.machine  # noqa: F401 - the rest needs the window
from tests.gallery import pictures, scenes
from tests.ui.layout.inspection import inspect

for scene in scenes():
    if scene.__name__ in sys.argv[1:] or not sys.argv[1:]:
        for name, machine in pictures(scene):
            faults = [f"{kind}: {what}" for kind, what in inspect(machine)]
            screen = type(machine.top)
            shown = f"{screen.__module__}.{screen.__name__}"
            print(json.dumps({"picture": name, "screen": shown, "faults": faults}))
