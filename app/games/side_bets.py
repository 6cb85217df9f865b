"""Bets on the opening cards, settled as soon as those are dealt.

To add one, give it an entry in SIDE_BETS. Its rule key `NAME_pays`, its storage, its row in the
rule editor, its odds and its lines in the manual all follow from that.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta, Struct, defstruct

from app.games.cards import RANKS, Card
from app.language import N_, _

MOST_AT_A_TABLE = 2
"""The felt has this many circles at each seat."""

Payout = Annotated[int, Meta(ge=1, le=1000, extra={"suffix": ":1"})]


class SideBetKind(Struct, frozen=True, eq=False, kw_only=True):
    """One side bet. Its texts are marked with N_, and translated by the methods below."""

    name: str
    """What commands and saved rounds call it."""
    mark: str
    """The few signs that are printed in its circle."""
    title_message: str
    aim_message: str
    rule_message: str
    """Its label in the rule editor."""
    lines: dict[str, str]
    """The label of each way to win, by its saved key, from the weakest to the best."""
    usual_pays: tuple[tuple[int, ...], ...]
    """The pay tables that the rule editor offers."""
    uses_upcard: bool
    line_of: Callable[[tuple[Card, ...]], str | None]
    """The line that the player's two cards make, with the upcard last if it is used."""

    def __post_init__(self) -> None:
        if any(len(pays) != len(self.lines) for pays in self.usual_pays):
            raise TypeError(f"Each usual pay table of {self.name} needs a number for each line.")

    @property
    def rule_key(self) -> str:
        return f"{self.name}_pays"

    @property
    def title(self) -> str:
        return _(self.title_message)

    @property
    def aim(self) -> str:
        """One sentence on how it is won."""
        return _(self.aim_message)

    def line_label(self, line: str) -> str:
        return _(self.lines[line])

    def pays(self, rules: "PayTables") -> dict[str, int]:
        """What each line pays, to 1. It is empty where the table does not offer this bet."""
        amounts: tuple[int, ...] = getattr(rules, self.rule_key)
        return dict(zip(self.lines, amounts, strict=True)) if amounts else {}

    def pay_table(self, rules: "PayTables") -> list[tuple[str, int]]:
        """Each line's label, and what it pays."""
        return [(self.line_label(line), pays) for line, pays in self.pays(rules).items()]

    def weakest_first(self, written: tuple[int, ...]) -> tuple[int, ...]:
        """A pay table in the order of `lines`. One that only falls is as casinos print it."""
        rising = tuple(sorted(written))
        return rising if written == rising[::-1] else written


def _pair_line(cards: tuple[Card, ...]) -> str | None:
    first, second = cards
    if first[0] != second[0]:
        return None
    if first == second:
        return "suited"
    return "coloured" if (first[1] in "HD") == (second[1] in "HD") else "mixed"


# An ace is low or high, but a run does not wrap round it.
_STRAIGHTS = {frozenset((RANKS + "A")[low : low + 3]) for low in range(len(RANKS) - 1)}


def _poker_line(cards: tuple[Card, ...]) -> str | None:
    first, second, upcard = cards
    ranks = frozenset((first[0], second[0], upcard[0]))
    is_suited = first[1] == second[1] == upcard[1]
    if len(ranks) == 1:
        return "suited_three_of_a_kind" if is_suited else "three_of_a_kind"
    if ranks in _STRAIGHTS:
        return "straight_flush" if is_suited else "straight"
    return "flush" if is_suited else None


SIDE_BETS = {
    kind.name: kind
    for kind in (
        SideBetKind(
            name="pairs",
            mark="PP",
            title_message=N_("Pairs"),
            aim_message=N_("Pairs wins if your first two cards have the same rank."),
            rule_message=N_("Pairs side bet"),
            lines={
                "mixed": N_("Mixed pair"),
                "coloured": N_("One-colour pair"),
                "suited": N_("One-suit pair"),
            },
            usual_pays=((6, 12, 25), (5, 10, 30)),
            uses_upcard=False,
            line_of=_pair_line,
        ),
        SideBetKind(
            name="three_card",
            mark="21+3",
            title_message=N_("Three card"),
            aim_message=N_(
                "Three card wins if your first two cards and the dealer’s make a poker hand. "
                "An ace is high or low."
            ),
            rule_message=N_("Three card side bet"),
            lines={
                "flush": N_("Flush"),
                "straight": N_("Straight"),
                "three_of_a_kind": N_("Three of a kind"),
                "straight_flush": N_("Straight flush"),
                "suited_three_of_a_kind": N_("Suited three of a kind"),
            },
            usual_pays=((5, 10, 30, 40, 100), (9, 9, 9, 9, 9)),
            uses_upcard=True,
            line_of=_poker_line,
        ),
    )
}


def _rule_field(kind: SideBetKind) -> tuple[str, Any, tuple[int, ...]]:
    lengths = Meta(extra={"lengths": (0, len(kind.lines))})
    return kind.rule_key, Annotated[tuple[Payout, ...], lengths], ()


if TYPE_CHECKING:

    class PayTables(Struct, frozen=True, kw_only=True):
        """The base of BlackjackRules, which gives it the key `NAME_pays` of each side bet."""

else:
    PayTables = defstruct(
        "PayTables", list(map(_rule_field, SIDE_BETS.values())), frozen=True, kw_only=True
    )


def offered(rules: PayTables) -> dict[str, SideBetKind]:
    """The side bets that a table has a pay table for, by name."""
    return {name: kind for name, kind in SIDE_BETS.items() if kind.pays(rules)}
