"""The displays that every screen must suit, and a page as it would be on one of them."""

from copy import copy
from functools import cache
from typing import NamedTuple

from msgspec import Struct, structs

from app.language.catalogues import catalogue
from app.ui.drawing.viewport import Viewport
from app.ui.page import Page
from deploy.tools.translations import TRANSLATED
from tests.ui.layout.measuring import Ruler
from tests.ui.long_language import LongLanguage, Message, Retelling, joined_said_in, speaking

LANDSCAPE = ((480, 320), (800, 480), (1024, 600), (1280, 720), (1920, 1080), (1920, 1200))
PORTRAIT = ((480, 800), (720, 1280), (1080, 1920), (1200, 1920))
TIGHTEST = ((480, 320), (480, 800))
LANGUAGES = ("english", "long", *TRANSLATED)


class Display(NamedTuple):
    size: tuple[int, int]
    language: str = "english"
    large_text: bool = False

    def __str__(self):
        size = "{}x{}".format(*self.size) + ("-large" if self.large_text else "")
        return size if self.language == "english" else f"{size}-{self.language}"

    @property
    def viewport(self):
        return _viewport(self.size)

    def speaking(self):
        """Widgets may translate as they are painted, so painting too must happen within this."""
        is_english = self.language == "english"
        return speaking(None if is_english else Retelling(_translations(self.language)))


DISPLAYS = tuple(
    Display(size, language)
    for language in LANGUAGES
    for size in (TIGHTEST if language in TRANSLATED else (*LANDSCAPE, *PORTRAIT))
)
DISPLAYS += (Display((800, 480), large_text=True), Display((480, 800), large_text=True))


class Layout(NamedTuple):
    display: Display
    page: Page
    overlays: list
    """The focus ring and a toast. The veil is left out, as it lowers contrast on purpose."""

    @property
    def items(self):
        return [*self.page.items, *self.overlays]


def lay_out(machine, display):
    """What the machine would be showing on another display. The machine is left as it is."""
    presenter, language = copy(machine.app.presenter), display.language
    presenter.drawn = _stand_in(presenter.drawn, language, {})
    presenter.toast_text = _stand_in(presenter.toast_text, language, {})
    presenter.page = Page(display.viewport, Ruler(display.viewport.scale, display.large_text))
    with display.speaking():
        assert presenter.drawn.render(presenter.page), "the screen has nothing to show"
        presenter.page.items = presenter.items()
        return Layout(display, presenter.page, presenter.overlays())


@cache
def _translations(language):
    return LongLanguage() if language == "long" else catalogue(language)


@cache
def _viewport(size):
    return Viewport(size, 0)


def _stand_in(value, language, copies):
    """A copy of a screen's state, with the messages that it has kept put into a language.

    Drawing may change that state: a list that fits one page here forgets that it was on its second.
    """
    if isinstance(value, Message):
        return value if language == "english" else value.said_in(_translations(language))
    module = type(value).__module__
    if id(value) in copies:
        return copies[id(value)]
    if module.startswith("app.ui.screens") and hasattr(value, "__dict__"):
        if isinstance(value, tuple | str | int):  # Enums and the like hold no state.
            return value
        twin = copies[id(value)] = copy(value)
        vars(twin).update(_stand_in(vars(value), language, copies))
        return twin
    if type(value) is dict:
        return {key: _stand_in(each, language, copies) for key, each in value.items()}
    if type(value) is list:
        return [_stand_in(each, language, copies) for each in value]
    if language != "english" and not module.startswith(("app.games", "app.odds")):
        return _translated(value, language, copies)
    return value


def _translated(value, language, copies):
    if type(value) is str:
        return joined_said_in(value, _translations(language))
    if isinstance(value, Struct):
        fields = structs.asdict(value)
        return structs.replace(value, **_stand_in(fields, language, copies))
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(_stand_in(list(value), language, copies))
    return value
