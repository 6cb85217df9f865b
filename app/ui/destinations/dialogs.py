"""Screens that any other can borrow: a question, a list, a keyboard and a progress bar."""

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from app.ui.destinations import Destination
from app.ui.drawing.brush import Widget
from app.ui.drawing.sprite import Sprite
from app.ui.geometry import Box
from app.ui.page import Action
from app.ui.widgets.buttons import Style
from app.views.progress import Progress

if TYPE_CHECKING:
    from app.owner.maintenance import Maintenance

Result = TypeVar("Result")


class Answer(NamedTuple):
    key: Hashable
    label: str
    action: Action | None
    style: Style = "plain"
    note: str = ""


class ToQuestion(Destination, frozen=True):
    """Put the harmless answer first: it is the one that STAY chooses."""

    screen = "dialogs.QuestionScreen"
    title: str
    words: str
    answers: Sequence[Answer]


class Option(NamedTuple):
    label: str
    note: str
    action: Action
    is_current: bool = False
    picture: Callable[[Box], Widget | Sprite] | None = None


class ToChooser(Destination, frozen=True):
    screen = "choosing.ChooserScreen"
    title: str
    options: Sequence[Option]


class ToTyping(Destination, frozen=True):
    """Type a name of some kind. The screen has closed before `then` is called."""

    screen = "keyboard.TextScreen"
    title: str
    text: str
    longest: int
    then: Callable[[str], object]


class ToWorking(Destination, Generic[Result], frozen=True):
    """Run a long job. The screen has closed before `then` or `refused` is called."""

    screen = "working.WorkingScreen"
    title: str
    job: "Callable[[Maintenance, Progress], Result]"
    then: Callable[[Result], object]
    refused: Callable[[str], object]
