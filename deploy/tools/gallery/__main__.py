"""Checks the layout of the gallery's pictures, and renders them into build/screenshots.

Each picture is checked on every display, and rendered at 800x480, at 480x800, and on the first
other display where it has a fault. With --size or --language, only those are checked and rendered.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path

from PIL import Image

import tests.ui.machine  # noqa: F401 - the rest needs the window
from deploy.tools.gallery import chosen_pictures
from deploy.tools.gallery._contact_sheet import contact_sheets
from tests.ui.layout.displays import DISPLAYS, LANGUAGES, Display, lay_out
from tests.ui.layout.inspection import PHOTOGRAPHED, inspect, summarise
from tests.ui.layout.pixels import render
from tests.ui.layout.speech import speech_faults, transcript

FOLDER = Path("build/screenshots")


def size(text):
    width, height = map(int, text.split("x"))
    return width, height


def read_arguments():
    parser = ArgumentParser("python -m deploy.tools.gallery", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", default=["*"], help="of pictures, scenes or modules; * is a wildcard")
    add("-s", "--size", type=size, action="append", help="such as 480x800; may be repeated")
    add("-l", "--language", choices=LANGUAGES, action="append", help="may be repeated")
    add("--large", action="store_true", help="with large text")
    add("--spoken", action="store_true", help="only print what each picture would say aloud")
    return parser.parse_args()


def save(name, layout):
    path = FOLDER / str(layout.display) / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(render(layout)).save(path, compress_level=1)
    return f"{name} at {layout.display}", path


def read_aloud(arguments):
    for name, machine in chosen_pictures(arguments.names):
        print(f"{name}: {transcript(machine.page)}")
        for kind, what in speech_faults(machine.page):
            print(f"  FAULT: {kind}: {what}")


def photograph(arguments):
    checked, shown = DISPLAYS, PHOTOGRAPHED
    if arguments.size or arguments.language or arguments.large:
        sizes = arguments.size or [display.size for display in PHOTOGRAPHED]
        languages = arguments.language or ["english"]
        checked = shown = [
            Display(each, language, arguments.large) for each in sizes for language in languages
        ]
    shots, fault_count = [], 0
    for name, machine in chosen_pictures(arguments.names):
        layouts = {display: lay_out(machine, display) for display in checked}
        faults = {display: inspect(layout) for display, layout in layouts.items()}
        for line in summarise(faults):
            print(f"{name}: {line}")
            fault_count += 1
        faulty = [display for display in checked if faults[display]]
        for display in dict.fromkeys([*shown, *faulty[:1]]):
            shots.append(save(name, layouts[display]))
    if not shots:
        sys.exit(f"No picture, scene or module is called {' or '.join(arguments.names)}.")
    for old in FOLDER.glob("sheet-*.png"):
        old.unlink()
    for number, sheet in enumerate(contact_sheets(shots), 1):
        sheet.save(path := FOLDER / f"sheet-{number}.png", compress_level=1)
        print(path.resolve())
    print(f"Screenshots: {len(shots)}. Faults: {fault_count}.")
    sys.exit(bool(fault_count))


wanted = read_arguments()
(read_aloud if wanted.spoken else photograph)(wanted)
