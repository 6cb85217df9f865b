"""The moves, and why one cannot be made."""

from collections.abc import Callable
from enum import StrEnum

from msgspec import Struct

from app.games.hand import Hand, Seat
from app.games.rules import BlackjackRules
from app.language import _, ngettext, pgettext


class Move(StrEnum):
    HIT = "hit"
    STAY = "stay"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"
    ACE_LOW = "1"
    ACE_HIGH = "11"


INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)
ACE_MOVES = (Move.ACE_LOW, Move.ACE_HIGH)


class Turn(Struct, frozen=True):
    """The decision that a round is waiting for. Seats and hands count from 0."""

    seat: int
    hand: int
    moves: tuple[Move, ...]


def move_label(move: Move, *, capitals: bool = False) -> str:
    """A move's name, as on a button."""
    plain, loud = {
        Move.HIT: (pgettext("move", "Hit"), pgettext("move", "HIT")),
        Move.STAY: (pgettext("move", "Stay"), pgettext("move", "STAY")),
        Move.DOUBLE: (pgettext("move", "Double"), pgettext("move", "DOUBLE")),
        Move.SPLIT: (pgettext("move", "Split"), pgettext("move", "SPLIT")),
        Move.SURRENDER: (pgettext("move", "Surrender"), pgettext("move", "SURRENDER")),
        Move.INSURE: (pgettext("move", "Insure"), pgettext("move", "INSURE")),
        Move.DECLINE: (pgettext("move", "Decline"), pgettext("move", "DECLINE")),
    }.get(move, (move.value, move.value))
    return loud if capitals else plain


def hand_moves(rules: BlackjackRules, seat: Seat, hand: Hand) -> tuple[Move, ...]:
    """The legal moves for a hand that is in play."""
    return tuple([move for move, check in _CHECKS.items() if check(rules, seat, hand) is None])


def why_not(move: Move, turn: Turn, rules: BlackjackRules, seat: Seat) -> str | None:
    """The reason that a move is illegal at this turn, or None if it is legal."""
    if move in turn.moves:
        return None
    if turn.moves == ACE_MOVES:
        return _("Fix the ace first: 1 or 11.")
    if turn.moves == INSURANCE_MOVES:
        return _("Answer the offer of insurance first: insure or decline.")
    if move in ACE_MOVES:
        return _("No ace is waiting to be fixed.")
    if move in INSURANCE_MOVES:
        return _("Insurance is not on offer.")
    return _CHECKS[move](rules, seat, seat.hands[turn.hand])


def is_even_money(rules: BlackjackRules, hand: Hand) -> bool:
    """Whether insuring this hand wins exactly its bet, whatever the dealer holds."""
    return hand.is_two_card_21 and rules.blackjack_pays == "3:2"


def _why_not_hit(rules: BlackjackRules, seat: Seat, hand: Hand) -> str | None:
    return _("Split aces get one card each.") if hand.is_split_ace else None


def _why_not_double(rules: BlackjackRules, seat: Seat, hand: Hand) -> str | None:
    if rules.double_on == "none":
        return _("There is no doubling at this table.")
    if len(hand.cards) != 2:
        return _("Only the first two cards can be doubled.")
    if hand.from_split and not rules.double_after_split:
        return _("There is no doubling after a split at this table.")
    if not rules.may_double(hand.total, hand.soft):
        return _("Only a hard total of {lowest} to 11 can be doubled.", lowest=rules.lowest_double)
    if seat.funds < hand.bet:
        return _("The bankroll cannot cover a double.")
    return _why_not_hit(rules, seat, hand)


def _why_not_split(rules: BlackjackRules, seat: Seat, hand: Hand) -> str | None:
    if rules.max_hands == 1:
        return _("There is no splitting at this table.")
    if not hand.is_pair:
        return _("Only two cards of equal value can be split.")
    if len(seat.hands) >= rules.max_hands:
        return ngettext(
            "A seat can hold at most {count} hand.",
            "A seat can hold at most {count} hands.",
            rules.max_hands,
        )
    if hand.is_split_ace and not rules.resplit_aces:
        return _("Aces can be split only once.")
    if seat.funds < hand.bet:
        return _("The bankroll cannot cover a split.")
    return None


def _why_not_surrender(rules: BlackjackRules, seat: Seat, hand: Hand) -> str | None:
    if not rules.surrender:
        return _("There is no surrender at this table.")
    if hand.from_split:
        return _("There is no surrender after a split.")
    if len(hand.cards) != 2:
        return _("Only the first two cards can be surrendered.")
    return None


_CHECKS: dict[Move, Callable[[BlackjackRules, Seat, Hand], str | None]] = {
    Move.HIT: _why_not_hit,
    Move.STAY: lambda rules, seat, hand: None,
    Move.DOUBLE: _why_not_double,
    Move.SPLIT: _why_not_split,
    Move.SURRENDER: _why_not_surrender,
}
