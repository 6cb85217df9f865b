"""What a moment at a table or in a drill offers and says, and the buttons for a hand's moves."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from app.coach.advice import Advice
from app.games.moves import ACE_MOVES, INSURANCE_MOVES, Move, move_label
from app.games.rules import BlackjackRules
from app.language import _
from app.ui.page import Action
from app.ui.widgets.controls import Status
from app.views.matches import MatchState

DEAL = "deal"
"""The key of whatever goes on to the next cards. A DEAL button on the cabinet presses it."""
MENU = "menu"
COACH = "coach"


class Choice(NamedTuple):
    key: Hashable
    label: str
    action: Action | None
    note: str = ""
    is_best: bool = False
    repeats: bool = False
    """It is often wanted twice, so the two buttons stay on it after choosing it."""


class Values(NamedTuple):
    """The figures behind the coach's words, for a player who asks."""

    moves: tuple[tuple[str, str], ...]
    """Each move's name and what it is worth, the best first."""
    sentences: tuple[str, ...]

    @classmethod
    def of(cls, advice: Advice, made: Move | None = None) -> "Values | None":
        moves = tuple((move_name(option.move), option.text) for option in advice.options)
        return cls(moves, tuple(advice.reason(made).figures)) if moves else None


class Choices(NamedTuple):
    left: Choice
    right: Choice
    more: Sequence[Choice] = ()
    """The row of other moves."""
    aside: Choice | None = None
    """A button in the coach's place, such as Hint."""
    likeliest: Hashable = None
    """The key that HIT steps to first after a hold."""
    question: str = ""
    """Asked in place of the row."""
    heading: str = ""
    speaks_heading: bool = True
    """False if it repeats what speech says of the cards."""
    lines: Sequence[str] = ()
    """What the coach says under that heading, the most important first."""
    mark: Status | None = None
    """Beside the heading: right or wrong."""
    values: Values | None = None
    hold_note: str = ""
    """Says what a hold leads to, where there is a row or an aside."""
    on_hold: Choice | None = None
    """What a hold does, if not the usual."""


class TopBar(NamedTuple):
    """What the top corners say."""

    player: str
    balance: str = ""
    note: str = ""
    match: MatchState | None = None


def move_choices(
    rules: BlackjackRules, moves: Sequence[Move], make: Callable[[Move], object] | None
) -> Choices:
    """The buttons for a hand that has these `moves`. Without `make` they are all disabled.

    Every move that the table has keeps its place, so that a tap from habit never makes another.
    """

    def choice(move: Move, capitals: bool = False) -> Choice:
        action = partial(make, move) if make and move in moves else None
        return Choice(move, move_label(move, capitals=capitals), action)

    if moves in (ACE_MOVES, INSURANCE_MOVES):
        return Choices(choice(moves[0], True), choice(moves[1], True))
    at_this_table = {
        Move.DOUBLE: rules.double_on != "none",
        Move.SPLIT: rules.max_hands > 1,
        Move.SURRENDER: rules.surrender,
    }
    row = [choice(move) for move, is_on in at_this_table.items() if is_on]
    note = _("hold for other moves") if row else ""
    return Choices(choice(Move.HIT, True), choice(Move.STAY, True), row, hold_note=note)


def move_name(move: Move) -> str:
    """A move's name where no question explains it, so an ace's value gets a word."""
    return _("As {value}", value=move_label(move)) if move in ACE_MOVES else move_label(move)
