"""A *spot* names a cell of the chart, as in "hard 16 v 10". Grades are saved under these names."""

from typing import Literal

from app.games.cards import ACE, VALUE, Card
from app.games.hand import Hand, high_ace_busts
from app.games.moves import ACE_MOVES, INSURANCE_MOVES
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.language import N_, _

Kind = Literal["hard", "soft", "pair", "ace"]
"""An `ace` row is for an ace to fix, by the total before it."""

INSURANCE = "insurance"

# A hand's title by itself, and against an upcard. An ace is never fixed against one.
_TITLES = {
    "hard": (N_("Hard {label}"), N_("Hard {label} against {upcard}")),
    "soft": (N_("Soft {label}"), N_("Soft {label} against {upcard}")),
    "pair": (N_("Two {label}s"), N_("Two {label}s against {upcard}")),
    "pair A": (N_("Two aces"), N_("Two aces against {upcard}")),
    "ace": (N_("An ace on {label}"),),
    "ace 0": (N_("An ace as first card"),),
}


def row_of(rules: BlackjackRules, situation: Situation) -> tuple[Kind, str]:
    if situation.moves == ACE_MOVES:
        return "ace", "11+" if high_ace_busts(situation.total) else str(situation.total - ACE)
    if rules.max_hands > 1 and Hand.of(situation.cards).is_pair:
        return "pair", value_label(situation.cards[0])
    return "soft" if situation.soft else "hard", str(situation.total)


def spot_of(rules: BlackjackRules, situation: Situation) -> str:
    if situation.moves == INSURANCE_MOVES:
        return INSURANCE
    against = f" v {value_label(situation.upcard)}" if situation.upcard else ""
    return " ".join(row_of(rules, situation)) + against


def spot_title(spot: str) -> str:
    """The spot in a player's words."""
    if spot == INSURANCE:
        return _("Insurance")
    hand, _v, upcard = spot.partition(" v ")
    kind, label = hand.split()
    titles = _TITLES.get(hand) or _TITLES[kind]
    return _(titles[bool(upcard)], label=label, upcard=upcard)


def pair_title(label: str) -> str:
    return spot_title(f"pair {label}")


def value_label(card: Card) -> str:
    return "A" if VALUE[card] == ACE else str(VALUE[card])
