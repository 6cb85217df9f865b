"""Runs in the guest: draws each name of a JSON list, and prints the font of each that left ink."""

import json
import sys

sys.path.insert(0, "/usr/lib/hitstay")

from app.ui.text import fonts, typeset
from app.ui.text.typeset import runs_of

drawn = {}
for name in json.loads(sys.argv[1]):
    (run,) = runs_of(name)
    letters, emoji = typeset.draw([run], 24, False)
    if (emoji or letters).getchannel("A").getbbox():
        drawn[name] = run.font.stem
print(json.dumps({"shapes": fonts.can_shape(), "fonts": drawn}))
