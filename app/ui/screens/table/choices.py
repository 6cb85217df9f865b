"""What a moment at a table offers and says."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from app.ui.page import Action
from app.views.matches import MatchState

DEAL = "deal"
"""The key of whatever goes on to the next cards. A DEAL button on the cabinet presses it."""
MENU = "menu"


class Choice(NamedTuple):
    key: Hashable
    label: str
    action: Action | None
    note: str = ""
    is_best: bool = False


class Choices(NamedTuple):
    left: Choice
    right: Choice
    more: Sequence[Choice] = ()
    """The row of other moves."""
    aside: Choice | None = None
    """A button in the coach's place, such as Hint."""
    likeliest: Hashable = None
    """The key that a hold opens on, if not the first."""
    question: str = ""
    """Asked in place of the row."""
    heading: str = ""
    lines: Sequence[str] = ()
    """What the coach says under that heading, the most important first."""
    on_hold: Choice | None = None
    """What a hold does, if not the usual."""


class TopBar(NamedTuple):
    """What the top corners say."""

    player: str
    balance: str = ""
    note: str = ""
    match: MatchState | None = None
