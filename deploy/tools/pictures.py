"""Takes the pictures that the manual shows: `make pictures`, or name some.

Each is the gallery's picture of that name, except `round`, which is a film.
"""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from app.games.moves import Move
from deploy.tools.gallery import chosen_pictures

FOLDER = Path("docs/pictures")
FRAME_MILLISECONDS = 50
MOST_FRAMES = 600
# The first seat doubles 11, the second has blackjack, the third hits to 21, and the dealer busts.
CARDS = "6H AS QC KD 5C KH 4D 6S JH 7H QS"


class Camera:
    def __init__(self, machine):
        self.machine, self.frames = machine, []

    def roll(self, pause):
        """Film until all is still, and for `pause` seconds more."""
        machine = self.machine
        while machine.top.playback.is_playing or machine.stage.is_moving:
            self._shoot()
        for _ in range(round(1000 * pause / FRAME_MILLISECONDS)):
            self._shoot()
        while machine.app.status.quiet_needed:
            self._shoot()

    def tap(self, target, pause=0.8):
        self.machine.tap(target, settle=False)
        self.roll(pause)

    def _shoot(self):
        from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels

        from tests.ui.machine import SIZE, WINDOW

        assert len(self.frames) < MOST_FRAMES, f"the round never ends: {self.machine.text}"
        self.machine.wait(FRAME_MILLISECONDS / 1000)
        WINDOW.dispatch("on_draw")
        pixels = glReadPixels(0, 0, *SIZE, GL_RGBA, GL_UNSIGNED_BYTE)
        self.frames.append(Image.frombytes("RGB", SIZE, pixels, "raw", "RGBX", 0, -1))


def film_a_round():
    from tests.ui.machine import Machine

    with TemporaryDirectory() as folder, Machine(folder, CARDS, table="casino", seats=3) as machine:
        machine.wait(5).tap("right", "right")
        camera = Camera(machine)
        camera.roll(0.6)
        camera.tap("right")
        camera.tap(Move.DOUBLE, pause=0.3)
        camera.tap("left", pause=2)
        return camera.frames


def save_film(path):
    first, *rest = film_a_round()
    options = {"duration": FRAME_MILLISECONDS, "quality": 66, "method": 4, "kmax": 0}
    first.save(path, save_all=True, append_images=rest, **options)


def names_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in Path("docs").glob("*.md"))
    return {"round", *re.findall(r"pictures/([\w-]+)\.webp", manual)}


def main(names):
    import tests.ui.machine  # noqa: F401 - the rest needs the window
    from tests.ui.layout.displays import Display, lay_out
    from tests.ui.layout.pixels import render

    missing = names - {"round"}
    for name, machine in chosen_pictures(sorted(missing)):
        if name in missing:
            missing.remove(name)
            picture = Image.fromarray(render(lay_out(machine, Display((800, 480)))))
            picture.save(FOLDER / f"{name}.webp", quality=85)
    if "round" in names:
        save_film(FOLDER / "round.webp")
    if missing:
        sys.exit(f"The gallery has no picture called {' or '.join(missing)}.")


if __name__ == "__main__":
    main(set(sys.argv[1:]) or names_in_the_manual())
