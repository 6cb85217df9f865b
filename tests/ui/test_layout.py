"""Every picture of the gallery, on every display, and proof that each check can fail."""

from functools import cache

import numpy as np
import pytest

from app.ui import screens
from app.ui.screens.dialogs import Answer
from deploy.tools.gallery import pictures, scenes
from tests.ui.every_screen import every_screen
from tests.ui.machine import SIZE, WINDOW

# isort: split
from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels

from app.controls.presses import Side
from app.language import _, listed
from app.ui import theme
from app.ui.art.cards import INDEX_WIDTH, CardBack, CardFace
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Spoken
from app.ui.screens.base import Screen
from app.ui.widgets.basics import Panel, Text
from tests.ui.layout.displays import DISPLAYS, Display, lay_out
from tests.ui.layout.inspection import inspect, summarise
from tests.ui.layout.pixels import Photograph, contrast
from tests.ui.long_language import Multilingual, speaking

BOX = Box(100, 100, 300, 60)
WORDS = Text(BOX, "Dealer stays on 17")
WHITE = Panel(BOX, theme.rgb(0xFFFFFF), radius=0)
KING = Sprite("king", CardFace("KH"), Pose(200, 200))


PANEL, WIDE = Display((800, 480)), Display((1280, 720))


@cache
def inspected(scene):
    """The name, the kind of screen and the faults of each of a scene's pictures."""
    found = []
    for name, machine in pictures(scene):
        screen = machine.app.presenter.drawn
        faults = {display: inspect(lay_out(machine, display)) for display in DISPLAYS}
        found.append((name, type(screen), summarise(faults)))
    return found


@pytest.mark.parametrize("scene", list(scenes()), ids=lambda scene: scene.__name__)
def test_no_picture_has_a_fault(scene):
    faults = [f"{name}: {fault}" for name, screen, faults in inspected(scene) for fault in faults]
    assert not faults, "\n".join(faults)


def test_every_screen_has_a_picture():
    shown = {screen for scene in scenes() for name, screen, faults in inspected(scene)}
    assert shown == every_screen()


def test_no_two_pictures_share_a_name():
    names = [name for scene in scenes() for name, screen, faults in inspected(scene)]
    assert sorted(names) == sorted(set(names))


class Specimen(Screen):
    name = "specimen"

    def __init__(self, host, items, targets):
        super().__init__(host)
        self._items, self._targets = items, targets

    def draw(self, page):
        page.add(*self._items)
        for key, box in self._targets.items():
            if isinstance(key, Side):
                page.side(key, print, box, page.display)
                page.targets[key] = page.targets[key]._replace(words="A")
            else:
                page.target(
                    key,
                    box,
                    None if key == "absorber" else print,
                    words="" if key == "mute" else "A",
                )


@pytest.fixture
def show(start):
    machine = start()

    def show(items=(), targets=()):
        machine.app.stack.screens.append(Specimen(machine.app, items, dict(targets)))
        machine.app.presenter.refresh()
        return machine.settle()

    return show


def kinds_of(machine, display=PANEL):
    return {fault.kind for fault in inspect(lay_out(machine, display))}


BAD_TEXT = {
    "too long": ("clipped", [Text(BOX.band(0, 24), "Dealer stays on 17. " * 3)]),
    "past the edge": ("off the page", [Text(BOX._replace(x=620), WORDS.text)]),
    "15 px": ("small text", [Text(BOX, WORDS.text, 15)]),
    "shrunken": ("small text", [Sprite("words", WORDS, Pose(0, 0, 0.5))]),
    "one on another": ("overlapping text", [WORDS, Text(BOX._replace(y=110), "Insurance")]),
    "end under a panel": ("hidden text", [WORDS, Panel(BOX._replace(x=315), theme.BAR)]),
    "under a card": ("hidden text", [WORDS, KING._replace(pose=Pose(250, 100))]),
    "scarlet on felt": ("low contrast", [Text(BOX, WORDS.text, colour=theme.SCARLET)]),
    "faded": ("low contrast", [Text(BOX, WORDS.text, colour=theme.faded(theme.TEXT, 0.4))]),
    "behind glass": ("low contrast", [WORDS, Panel(BOX)]),
    "end on gold": ("low contrast", [Panel(BOX._replace(x=300), theme.GOLD), WORDS]),
    "4.3 to 1": ("low contrast", [WHITE, Text(BOX, WORDS.text, 16, theme.rgb(0x7A7A7A))]),
}

BAD_TARGETS = {
    "with no words": ("nothing to say", {"mute": BOX}),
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


@pytest.mark.parametrize("cover", ["end under a panel", "under a card"])
def test_covered_text_is_found_where_nothing_is_rendered(show, cover):
    assert kinds_of(show(BAD_TEXT[cover][1]), WIDE) == {"hidden text"}


def ace_at(x, y=200, angle=0):
    return Sprite("ace", CardFace("AS"), Pose(x, y, angle=angle))


HAND = Box(140, 120, 200, 160)
HIDDEN_INDICES = {
    "under a panel": ([KING, Panel(Box(100, 100, 99, 99), theme.BAR)], {}),
    "under words": ([KING, Text(Box(150, 150, 99, 30), "17", 24, theme.INK, align="left")], {}),
    "past the edge": ([ace_at(20)], {}),
    "in a tight fan": ([KING, ace_at(208)], {}),
    "under a tilted card": ([KING, ace_at(200 + INDEX_WIDTH, angle=-20)], {}),
    "in a fan that opens something else": ([KING, ace_at(208)], {"bet": HAND}),
    "in a hand with room to spare": ([KING, ace_at(160)], {("hand", 0, 0): HAND}),
}


@pytest.mark.parametrize(("items", "targets"), HIDDEN_INDICES.values(), ids=HIDDEN_INDICES)
def test_a_hidden_index_is_found(show, items, targets):
    assert "hidden index" in kinds_of(show(items, targets), WIDE)


def test_words_that_give_away_the_hole_card_are_found(show):
    hole = KING._replace(pose=Pose(200, 200, face=-1), back=CardBack())
    assert kinds_of(show([hole])) == set()
    assert kinds_of(show([hole, Spoken("", "the king of hearts")])) == {"hole card given away"}


def test_a_crowded_hand_may_hide_an_index_if_a_tap_opens_it(show):
    assert kinds_of(show([KING, ace_at(208)], {("hand", 0, 0): HAND})) == set()


def test_a_message_that_a_screen_has_kept_is_laid_out_in_each_language(start):
    machine = start()
    with speaking(Multilingual()):
        machine.app.go(
            screens.QuestionScreen,
            "",
            _("Stats cleared for {name}.", name=_("Everyone")),
            [Answer("ok", "", print)],
        )
    for language, words in (("long", "Éṽ"), ("english", "cleared for Everyone")):
        items = lay_out(machine.settle(), Display((800, 480), language)).items
        assert any(words in getattr(item, "text", "") for item in items)


def test_sentences_that_were_joined_are_laid_out_in_each_language(start):
    machine = start()
    with speaking(Multilingual()):
        words = " ".join([_("Wrong PIN."), _("The two PINs differ. Start again.")])
        machine.app.go(screens.QuestionScreen, "", words, [Answer("ok", "", print)])
    items = lay_out(machine.settle(), Display((480, 800), "de")).items
    german = "Falsche PIN. Die PINs sind verschieden. Fang neu an."
    assert german in [getattr(item, "text", "") for item in items]


def test_a_list_of_one_is_laid_out_in_each_language(start):
    machine = start()
    with speaking(Multilingual()):
        words = _("This also changed: {rules}", rules=listed([_("Two for one")]))
        machine.app.go(screens.QuestionScreen, "", words, [Answer("ok", "", print)])
    items = lay_out(machine.settle(), Display((480, 800), "de")).items
    assert any("Aus eins mach zwei" in getattr(item, "text", "") for item in items)


def test_a_text_that_was_laid_out_only_in_english_is_found(show):
    assert kinds_of(show([WORDS]), Display((800, 480), "long")) == {"left in English"}


def test_a_page_at_the_limits_passes(show):
    gray = Text(BOX, WORDS.text, 16, theme.rgb(0x747474))
    tight_fan = [KING._replace(pose=Pose(200, 300)), ace_at(200 + INDEX_WIDTH, 300)]
    touching = {"a": Box(0, 0, 48, 48), "b": Box(48, 0, 48, 48)}
    assert kinds_of(show([WHITE, gray, *tight_fan], touching)) == set()


def test_the_pixels_measured_are_those_of_the_window(start):
    machine = start(table="casino").tap("right")
    WINDOW.dispatch("on_draw")
    window = glReadPixels(0, 0, *SIZE, GL_RGBA, GL_UNSIGNED_BYTE)
    shown = np.frombuffer(window, np.uint8).reshape(*SIZE[::-1], 4)[::-1, :, :3]
    measured = Photograph(lay_out(machine, PANEL)).page
    assert (abs(shown.astype(int) - measured) > 2).mean() < 0.001


def test_contrast_is_measured_as_wcag_defines_it(show):
    assert contrast(np.zeros(3), np.ones(3)) == pytest.approx(21)
    machine = show([WHITE, Text(BOX, WORDS.text, 16, theme.rgb(0x767676))])
    measured = Photograph(lay_out(machine, PANEL)).measure(BOX)[1]
    assert measured == pytest.approx(4.54, abs=0.08)
