"""What a moment at a table offers."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from app.games.money import spell, starting_bankroll
from app.games.rules import Rules
from app.language import _
from app.ui.page import Action
from app.ui.widgets.icons import Icon


class Choice(NamedTuple):
    key: Hashable
    label: str
    action: Action | None
    icon: Icon = "next"
    note: str = ""
    is_best: bool = False


def restart_choice(rules: Rules, action: Action) -> Choice:
    note = _("with {amount}", amount=spell(rules, starting_bankroll(rules)))
    return Choice("restart", _("RESTART"), action, "plus", note)


class Choices(NamedTuple):
    left: Choice
    right: Choice
    more: Sequence[Choice] = ()
    """The row of other moves."""
    lines: Sequence[str] = ()
    """What to say above that row, the most important first."""


class TopBar(NamedTuple):
    """What the top bar says."""

    player: str
    balance: str = ""
    shoe: float | None = None
    """The share of the cards that is left; `cut` is the share behind the cut card."""
    cut: float | None = None
    shoe_note: str = ""
