"""The units of the course. Each is one idea that holds at every table, and has a lesson for each
rule of thumb that the table's chart makes of it."""

from typing import NamedTuple

from app.coach.spots import Kind
from app.language import N_


class Unit(NamedTuple):
    """A group of lessons with one idea. Pass its words to `_` when they are shown."""

    key: str
    title: str
    idea: str
    kind: Kind = "hard"
    labels: str = ""
    """The rows of the chart that it covers, in the order in which they are taught."""


BY_ROWS = (
    Unit(
        "goal",
        N_("The goal"),
        N_(
            "Get closer to 21 than the dealer, without going over. Hit takes a card; stay stops. "
            "Pictures count 10, and an ace 1 or 11. With no ace as 11, a hand is hard."
        ),
        "hard",
        "2 3 4 5 6 7 8 17 18 19 20 21",
    ),
    Unit(
        "stiff",
        N_("Hard 12 to 16"),
        N_("One more card can bust these hands. If you stay, you win only when the dealer busts."),
        "hard",
        "13 14 15 16 12",
    ),
    Unit(
        "strong",
        N_("Hard 9 to 11"),
        N_("No card can bust these hands, and four cards in thirteen count ten."),
        "hard",
        "11 10 9",
    ),
    Unit(
        "aces",
        N_("Fixing an ace"),
        N_("You fix each ace as 1 or as 11 when it comes, and cannot change it later."),
        "ace",
        "0 1 2 3 4 5 6 7 8 9 10 11+",
    ),
    Unit(
        "soft-high",
        N_("High soft hands"),
        N_("A hand is soft while its ace counts 11. If it goes over 21, the ace drops to 1."),
        "soft",
        "19 20 21 18",
    ),
    Unit(
        "soft-low",
        N_("Low soft hands"),
        N_("No card can bust a soft hand, and these are too low to stay on."),
        "soft",
        "17 16 15 14 13 12",
    ),
    Unit(
        "pairs-plain",
        N_("The plain pairs"),
        N_("A split makes two hands of a pair, each with its own bet."),
        "pair",
        "A 8 10 5",
    ),
    Unit(
        "pairs-other",
        N_("The other pairs"),
        N_("A split stakes twice as much, so it matters how weak the dealer is."),
        "pair",
        "2 3 7 6 4 9",
    ),
)
SURRENDER = Unit(
    "surrender",
    N_("Giving up"),
    N_("A surrender gives up half the bet, on your first two cards only."),
)
CHARLIE = Unit(
    "charlie",
    N_("Near a Charlie"),
    N_("A hand with enough cards wins without a showdown, so a long hand takes more risks."),
)
INSURANCE = Unit(
    "insurance",
    N_("Insurance"),
    N_(
        "Under an ace, you may bet that the dealer has a blackjack. It pays 2 to 1, but fewer than "
        "one card in three counts ten."
    ),
)
