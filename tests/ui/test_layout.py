"""Every picture of the gallery, at every size, and proof that each check can fail."""

import json

import numpy as np
import pytest

from tests.gallery import SIZES, run_at_every_size
from tests.ui.every_screen import every_screen
from tests.ui.machine import SIZE, WINDOW

# isort: split
from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels

from app.controls.presses import Side
from app.ui import theme
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.screens.base import Screen
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.cards import CardFace
from tests.ui.layout.inspection import inspect
from tests.ui.layout.layers import layers_of
from tests.ui.layout.pixels import Photograph, contrast

BOX = Box(100, 100, 300, 60)
WORDS = Text(BOX, "Dealer stays on 17")
WHITE = Panel(BOX, theme.rgb(0xFFFFFF), radius=0)
KING = Sprite("king", CardFace("KH"), Pose(200, 200))


@pytest.fixture(scope="module")
def inspections():
    return run_at_every_size("tests.ui.layout")


def pictures_of(process):
    assert process.returncode == 0, process.stderr[-3000:]
    return [json.loads(line) for line in process.stdout.splitlines()]


@pytest.mark.parametrize("size", SIZES)
def test_no_picture_has_a_fault(inspections, size):
    pictures = pictures_of(inspections[size])
    faults = [f"{each['picture']}: {fault}" for each in pictures for fault in each["faults"]]
    assert not faults, "\n".join(faults)


def test_every_screen_has_a_picture(inspections):
    shown = {each["screen"] for each in pictures_of(inspections[SIZES[0]])}
    assert shown == {f"{screen.__module__}.{screen.__name__}" for screen in every_screen()}


def test_no_two_pictures_share_a_name(inspections):
    names = [each["picture"] for each in pictures_of(inspections[SIZES[0]])]
    assert sorted(names) == sorted(set(names))


class Specimen(Screen):
    name = "specimen"

    def __init__(self, host, items, targets):
        super().__init__(host, None)
        self._items, self._targets = items, targets

    def draw(self, page):
        page.add(*self._items)
        for key, box in self._targets.items():
            if isinstance(key, Side):
                page.side(key, print, box, page.display)
            else:
                page.target(key, box, None if key == "absorber" else print)


@pytest.fixture
def show(start):
    machine = start()

    def show(items=(), targets=()):
        machine.app.stack.screens.append(Specimen(machine.app, items, dict(targets)))
        machine.app.presenter.refresh()
        return machine.settle()

    return show


def kinds_of(machine):
    return {fault.kind for fault in inspect(machine)}


BAD_TEXT = {
    "too long": ("clipped", [Text(BOX.band(0, 24), "Dealer stays on 17. " * 3)]),
    "past the edge": ("off the page", [Text(BOX._replace(x=620), WORDS.text)]),
    "15 px": ("small text", [Text(BOX, WORDS.text, 15)]),
    "on a shrunken card": ("small text", [KING._replace(pose=Pose(200, 200, 0.5))]),
    "one on another": ("overlapping text", [WORDS, Text(BOX._replace(y=110), "Insurance")]),
    "end under a panel": ("hidden text", [WORDS, Panel(BOX._replace(x=315), theme.BAR)]),
    "under a card": ("hidden text", [WORDS, KING._replace(pose=Pose(250, 100))]),
    "index under a panel": ("hidden text", [KING, Panel(Box(100, 100, 99, 99), theme.BAR)]),
    "scarlet on felt": ("low contrast", [Text(BOX, WORDS.text, colour=theme.SCARLET)]),
    "faded": ("low contrast", [Text(BOX, WORDS.text, colour=theme.faded(theme.TEXT, 0.4))]),
    "behind glass": ("low contrast", [WORDS, Panel(BOX)]),
    "end on gold": ("low contrast", [Panel(BOX._replace(x=300), theme.GOLD), WORDS]),
    "4.3 to 1": ("low contrast", [WHITE, Text(BOX, WORDS.text, 16, theme.rgb(0x7A7A7A))]),
}

BAD_TARGETS = {
    "low": ("small target", {"a": Box(10, 10, 200, 47)}),
    "narrow": ("small target", {"a": Box(10, 10, 47, 200)}),
    "past the edge": ("target off the page", {"a": BOX._replace(y=450)}),
    "one on another": ("overlapping targets", {"a": BOX, "b": BOX._replace(y=158)}),
    "on a side's label": ("overlapping targets", {Side.LEFT: BOX, Side.RIGHT: BOX}),
    "out of reach": ("covered target", {"a": BOX, "absorber": BOX}),
}


@pytest.mark.parametrize(("kind", "items"), BAD_TEXT.values(), ids=BAD_TEXT)
def test_bad_text_is_found(show, kind, items):
    assert kinds_of(show(items)) == {kind}


@pytest.mark.parametrize(("kind", "targets"), BAD_TARGETS.values(), ids=BAD_TARGETS)
def test_a_bad_target_is_found(show, kind, targets):
    assert kinds_of(show(targets=targets)) == {kind}


def test_a_page_at_the_limits_passes(show):
    gray = Text(BOX, WORDS.text, 16, theme.rgb(0x747474))
    tight_fan = [KING, Sprite("ace", CardFace("AS"), Pose(208, 200))]
    touching = {"a": Box(0, 0, 48, 48), "b": Box(48, 0, 48, 48)}
    assert kinds_of(show([WHITE, gray, *tight_fan], touching)) == set()


def test_the_pixels_measured_are_those_of_the_window(start):
    machine = start(table="casino").tap("right")
    WINDOW.dispatch("on_draw")
    window = glReadPixels(0, 0, *SIZE, GL_RGBA, GL_UNSIGNED_BYTE)
    shown = np.frombuffer(window, np.uint8).reshape(*SIZE[::-1], 4)[::-1, :, :3]
    measured = Photograph(layers_of(machine), machine).page
    assert (abs(shown.astype(int) - measured) > 2).mean() < 0.001


def test_contrast_is_measured_as_wcag_defines_it(show):
    assert contrast(np.zeros(3), np.ones(3)) == pytest.approx(21)
    machine = show([WHITE, Text(BOX, WORDS.text, 16, theme.rgb(0x767676))])
    _, measured = Photograph(layers_of(machine), machine).measure(BOX)
    assert measured == pytest.approx(4.54, abs=0.08)
