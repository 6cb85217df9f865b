"""The badges: what each is called, what earns it, and what it shows.

To add one, add it to `BADGES`. Its key is saved, so it never changes.
"""

from collections.abc import Callable, Container
from itertools import compress
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from app.games.cards import VALUE, Card
from app.games.hand import Hand
from app.games.moves import Move
from app.games.rules import BlackjackRules, Rules
from app.games.situation import Situation
from app.language import N_, _
from app.views.players import Player

Deed = TypeVar("Deed")
Family = Literal["luck", "play", "contest", "study"]
"""A rare moment; a good play at the table; a match or a challenge; or Train."""
Symbol = Literal["die", "flame", "cup", "flag", "star", "stars", "book", "cap", "laurel", "watch"]

_LOW_CARDS, _NOT_TEN_OR_ACE = range(2, 7), range(2, 10)


class SeatPlayed(Struct, frozen=True):
    """One seat's finished round of blackjack."""

    hands: list[Hand]
    won: list[bool]
    """For each hand."""
    longest_streak: int
    """The player's most wins in a row at this table."""
    opening: tuple[Situation, Move] | None
    """The first move on the two cards dealt. None if there was none, or a hint was shown."""

    def won_by(
        self, move: Move, totals: Container[int], against: Container[int], *, soft: bool = False
    ) -> bool:
        """Whether every hand won, after opening so against an upcard of such a value."""
        if self.opening is None or not all(self.won):
            return False
        at, made = self.opening
        is_such_a_hand = at.total in totals and at.soft == soft
        return made == move and is_such_a_hand and bool(at.upcard and VALUE[at.upcard] in against)

    @property
    def could_split(self) -> bool:
        return self.opening is not None and Move.SPLIT in self.opening[0].moves


class DiceThrown(Struct, frozen=True):
    dice: tuple[int, int]
    won: bool


class MatchWon(Struct, frozen=True):
    rounds: int
    rivals: int


class ChallengeFinished(Struct, frozen=True):
    """A first try."""

    reached_par: bool
    stars: int
    three_star_challenges: int
    """How many the player now has."""


class TaskPassed(Struct, frozen=True):
    """A lesson, an exam or a counting drill, passed with no answer on show."""

    kind: Literal["lesson", "exam", "deck"]
    is_faultless: bool = False
    """An exam of full length, without a slip."""
    seconds: float | None = None


class Badge(Struct, Generic[Deed], frozen=True):
    key: str
    family: Family
    title_text: str
    goal_text: str
    """Short enough for one line of the menu."""
    emblem: Symbol | tuple[Card, ...]
    deed: type[Deed]
    test: Callable[[Deed], bool]

    @property
    def title(self) -> str:
        return _(self.title_text)

    @property
    def goal(self) -> str:
        return _(self.goal_text)


class NewBadge(Struct, frozen=True):
    player: Player
    badge: Badge[Any]


def are_fair(rules: Rules) -> bool:
    """False if the dealer busts more than at any built-in table. No badge goes by the pay."""
    return not isinstance(rules, BlackjackRules) or rules.dealer_stays_on <= 18


# The menu offers the first that a player lacks, so the easy ones lead and the rarest come last.
BADGES: tuple[Badge[Any], ...] = (
    Badge(
        "natural",
        "luck",
        N_("Natural"),
        N_("Be dealt 21 in two cards"),
        ("AH", "KS"),
        SeatPlayed,
        lambda seat: seat.hands[0].is_two_card_21,
    ),
    Badge(
        "first_lesson",
        "study",
        N_("Apprentice"),
        N_("Pass a lesson in Train"),
        "book",
        TaskPassed,
        lambda task: task.kind == "lesson",
    ),
    Badge(
        "par",
        "contest",
        N_("On par"),
        N_("Reach par in a challenge"),
        "flag",
        ChallengeFinished,
        lambda result: result.reached_par,
    ),
    Badge(
        "patience",
        "play",
        N_("Patience"),
        N_("Stay on 13 to 16 against 2 to 6, and win"),
        ("TC", "3D"),
        SeatPlayed,
        lambda seat: seat.won_by(Move.STAY, range(13, 17), _LOW_CARDS) and not seat.could_split,
    ),
    Badge(
        "double",
        "play",
        N_("Double down"),
        N_("Double 10 or 11 against 2 to 9, and win"),
        ("6S", "5H", "TD"),
        SeatPlayed,
        lambda seat: seat.won_by(Move.DOUBLE, (10, 11), _NOT_TEN_OR_ACE),
    ),
    Badge(
        "nerve",
        "play",
        N_("Nerve"),
        N_("Hit 15 or 16 against 7 or 8, and win"),
        ("TH", "6C", "5D"),
        SeatPlayed,
        lambda seat: seat.won_by(Move.HIT, (15, 16), (7, 8)) and not seat.could_split,
    ),
    Badge(
        "three_stars",
        "contest",
        N_("Three stars"),
        N_("Earn three stars in a challenge"),
        "star",
        ChallengeFinished,
        lambda result: result.stars == 3,
    ),
    Badge(
        "champion",
        "contest",
        N_("Champion"),
        N_("Win a match of five rounds or more"),
        "cup",
        MatchWon,
        lambda match: match.rounds >= 5 and match.rivals > 0,
    ),
    Badge(
        "streak",
        "luck",
        N_("Hot streak"),
        N_("Win five hands in a row"),
        "flame",
        SeatPlayed,
        lambda seat: seat.longest_streak >= 5,
    ),
    Badge(
        "graduate",
        "study",
        N_("Graduate"),
        N_("Pass the exam in Train"),
        "cap",
        TaskPassed,
        lambda task: task.kind == "exam",
    ),
    Badge(
        "counter",
        "study",
        N_("Counter"),
        N_("Count down a deck without the tags"),
        ("2C", "7D", "KS"),
        TaskPassed,
        lambda task: task.kind == "deck",
    ),
    Badge(
        "constellation",
        "contest",
        N_("Constellation"),
        N_("Earn three stars in five challenges"),
        "stars",
        ChallengeFinished,
        lambda result: result.three_star_challenges >= 5,
    ),
    Badge(
        "full_marks",
        "study",
        N_("Full marks"),
        N_("Get all 50 hands of the exam right"),
        "laurel",
        TaskPassed,
        lambda task: task.kind == "exam" and task.is_faultless,
    ),
    Badge(
        "eights",
        "play",
        N_("Two for one"),
        N_("Split eights against 2 to 9, and win both"),
        ("8S", "8H"),
        SeatPlayed,
        lambda seat: seat.won_by(Move.SPLIT, (16,), _NOT_TEN_OR_ACE),
    ),
    Badge(
        "soft_double",
        "play",
        N_("Soft touch"),
        N_("Double soft 17 or 18 against 5 or 6, and win"),
        ("AD", "6C"),
        SeatPlayed,
        lambda seat: seat.won_by(Move.DOUBLE, (17, 18), (5, 6), soft=True),
    ),
    Badge(
        "quick_count",
        "study",
        N_("Quick count"),
        N_("Count down a deck in 30 seconds, without tags"),
        "watch",
        TaskPassed,
        lambda task: task.kind == "deck" and task.seconds is not None and task.seconds <= 30,
    ),
    Badge(
        "five_cards",
        "luck",
        N_("Five-card trick"),
        N_("Win with five cards in one hand"),
        ("2S", "3H", "4C", "5D", "6S"),
        SeatPlayed,
        lambda seat: any(len(hand.cards) >= 5 for hand in compress(seat.hands, seat.won)),
    ),
    Badge(
        "sixes",
        "luck",
        N_("Double six"),
        N_("Win at dice with two sixes"),
        "die",
        DiceThrown,
        lambda throw: throw.won and throw.dice == (6, 6),
    ),
    Badge(
        "black_jack",
        "luck",
        N_("The original"),
        N_("Be dealt the ace and jack of spades"),
        ("AS", "JS"),
        SeatPlayed,
        lambda seat: seat.hands[0].is_two_card_21 and {*seat.hands[0].cards} == {"AS", "JS"},
    ),
    Badge(
        "sevens",
        "luck",
        N_("Three sevens"),
        N_("Make 21 with three sevens"),
        ("7C", "7H", "7S"),
        SeatPlayed,
        lambda seat: any([card[0] for card in hand.cards] == ["7"] * 3 for hand in seat.hands),
    ),
)


def earned_by(deed: object) -> list[Badge[Any]]:
    return [badge for badge in BADGES if isinstance(deed, badge.deed) and badge.test(deed)]
