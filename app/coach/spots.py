"""A *spot* names a cell of the chart, as in "hard 16 v 10". Grades are saved under these names."""

from typing import Literal

from app.games.cards import ACE, VALUE, Card
from app.games.hand import Hand, high_ace_busts
from app.games.moves import ACE_MOVES, INSURANCE_MOVES
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.language import N_, _, ngettext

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


def charlie_sizes(rules: BlackjackRules) -> tuple[int, ...]:
    """The numbers of cards at which a Charlie is near enough for a hand to be played otherwise."""
    return () if rules.charlie == "none" else (rules.charlie - 2, rules.charlie - 1)


def spot_of(rules: BlackjackRules, situation: Situation) -> str:
    if situation.moves == INSURANCE_MOVES:
        return INSURANCE
    kind, label = row_of(rules, situation)
    is_near_charlie = kind != "ace" and len(situation.cards) in charlie_sizes(rules)
    return spot_name(kind, label, situation.upcard, len(situation.cards) * is_near_charlie)


def spot_name(kind: Kind, label: str, upcard: Card | None, size: int = 0) -> str:
    """Such as "hard 16 v 10", or with the size of a hand near a Charlie "hard 16 in 4 v 10"."""
    cards = f" in {size}" if size else ""
    return f"{kind} {label}{cards}" + (f" v {value_label(upcard)}" if upcard else "")


def spot_title(spot: str) -> str:
    """The spot in a player's words."""
    if spot == INSURANCE:
        return _("Insurance")
    hand, _v, upcard = spot.partition(" v ")
    kind, label, *size = hand.split()
    if size:
        return _long_hand_title(kind, label, int(size[-1]), upcard)
    titles = _TITLES.get(hand) or _TITLES[kind]
    return _(titles[bool(upcard)], label=label, upcard=upcard)


def _long_hand_title(kind: str, label: str, size: int, upcard: str) -> str:
    values = {"label": label, "upcard": upcard}
    if kind == "hard" and upcard:
        return ngettext(
            "Hard {label} in {count} card against {upcard}",
            "Hard {label} in {count} cards against {upcard}",
            size,
            **values,
        )
    if upcard:
        return ngettext(
            "Soft {label} in {count} card against {upcard}",
            "Soft {label} in {count} cards against {upcard}",
            size,
            **values,
        )
    if kind == "hard":
        return ngettext(
            "Hard {label} in {count} card", "Hard {label} in {count} cards", size, **values
        )
    return ngettext("Soft {label} in {count} card", "Soft {label} in {count} cards", size, **values)


def without_size(spot: str) -> str:
    hand, against, upcard = spot.partition(" v ")
    return hand.partition(" in ")[0] + against + upcard


def upcard_of(spot: str) -> str:
    """The dealer's upcard in a spot's name, or "" if it names none."""
    return spot.partition(" v ")[2]


def pair_title(label: str) -> str:
    return spot_title(f"pair {label}")


def value_label(card: Card) -> str:
    return "A" if VALUE[card] == ACE else str(VALUE[card])
