"""The moves, and why one cannot be made."""

from enum import StrEnum

from msgspec import Struct

from app.games.cards import ACE, VALUE, Card
from app.games.hand import Ending, Hand, Seat
from app.games.rules import BlackjackRules
from app.language import N_, _, pgettext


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
HIT_OR_STAY = (Move.HIT, Move.STAY)
STAKING_MOVES = frozenset((Move.DOUBLE, Move.SPLIT, Move.INSURE))
"""The moves that put more money down."""

# Looking a member up on its enum takes as long as a call, and `simulate` does it in every round.
_DOUBLE, _SPLIT, _SURRENDER = (Move.DOUBLE,), (Move.SPLIT,), (Move.SURRENDER,)


class Turn(Struct, frozen=True, gc=False):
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


def forced_ending(rules: BlackjackRules, hand: Hand) -> Ending | None:
    """Why a hand of two or more cards ends without a decision, or None if it has one to make."""
    if hand.total > 21:
        return "bust"
    if len(hand.cards) == rules.charlie:
        return "charlie"
    if hand.total == 21:
        if rules.has_blackjacks and hand.is_two_card_21:
            return "blackjack"
        may_try_for_charlie = hand.soft and rules.charlie != "none"
        return None if may_try_for_charlie and not _why_not_hit(rules, hand) else "21"
    return "limit" if len(hand.cards) == rules.card_limit else None


def hand_moves(
    rules: BlackjackRules, seat: Seat, hand: Hand, upcard: Card | None
) -> tuple[Move, ...]:
    """The legal moves for a hand that is in play."""
    if len(cards := hand.cards) > 2:
        return HIT_OR_STAY
    moves: tuple[Move, ...] = HIT_OR_STAY
    if hand.from_split and _why_not_hit(rules, hand):
        moves = (Move.STAY,)
    if not _why_not_double(rules, seat, hand):
        moves += _DOUBLE
    # Few hands are pairs, and the others are spared the asking.
    if VALUE[cards[0]] == VALUE[cards[-1]] and not _why_not_split(rules, seat, hand):
        moves += _SPLIT
    if not _why_not_surrender(rules, hand, upcard):
        moves += _SURRENDER
    return moves


def why_not(move: Move, turn: Turn, rules: BlackjackRules, seat: Seat, upcard: Card | None) -> str:
    """The reason that a move is not among this turn's."""
    if turn.moves == ACE_MOVES:
        return _("Fix the ace first: 1 or 11.")
    if turn.moves == INSURANCE_MOVES:
        return _("Answer the offer of insurance first: insure or decline.")
    if move in ACE_MOVES:
        return _("No ace is waiting to be fixed.")
    if move in INSURANCE_MOVES:
        return _("Insurance is not on offer.")
    hand = seat.hands[turn.hand]
    reason = {
        Move.HIT: _why_not_hit(rules, hand),
        Move.DOUBLE: _why_not_double(rules, seat, hand),
        Move.SPLIT: _why_not_split(rules, seat, hand),
        Move.SURRENDER: _why_not_surrender(rules, hand, upcard),
    }[move]
    assert reason is not None
    return _(reason, lowest=rules.lowest_double, most=rules.max_hands)


def is_even_money(rules: BlackjackRules, hand: Hand) -> bool:
    """Whether insuring this hand wins exactly its bet, whatever the dealer holds."""
    return hand.is_two_card_21 and rules.blackjack_pays == "3:2"


# These return messages untranslated, since most are only tested for and never shown.


def _why_not_hit(rules: BlackjackRules, hand: Hand) -> str | None:
    if hand.is_split_ace and not rules.hit_split_aces:
        return N_("Split aces get one card each.")
    return None


def _why_not_double(rules: BlackjackRules, seat: Seat, hand: Hand) -> str | None:
    if rules.double_on == "none":
        return N_("There is no doubling at this table.")
    if len(hand.cards) != 2:
        return N_("Only the first two cards can be doubled.")
    if hand.from_split and not rules.double_after_split:
        return N_("There is no doubling after a split at this table.")
    if not rules.may_double(hand.total, hand.soft):
        return N_("Only a hard total of {lowest} to 11 can be doubled.")
    if seat.funds < hand.bet:
        return N_("The bankroll cannot cover a double.")
    if hand.from_split and hand.is_split_ace:
        return _why_not_hit(rules, hand) or N_("Split aces cannot be doubled.")
    return N_("21 can only hit or stay.") if hand.total == 21 else None


def _why_not_split(rules: BlackjackRules, seat: Seat, hand: Hand) -> str | None:
    if rules.max_hands == 1:
        return N_("There is no splitting at this table.")
    if not hand.is_pair:
        return N_("Only two cards of equal value can be split.")
    if len(seat.hands) >= rules.max_hands:
        return N_("The most hands that a seat can hold is {most}.")
    if hand.is_split_ace and not rules.resplit_aces:
        return N_("Aces can be split only once.")
    if seat.funds < hand.bet:
        return N_("The bankroll cannot cover a split.")
    return None


def _why_not_surrender(rules: BlackjackRules, hand: Hand, upcard: Card | None) -> str | None:
    if not rules.surrender:
        return N_("There is no surrender at this table.")
    if hand.from_split:
        return N_("There is no surrender after a split.")
    if len(hand.cards) != 2:
        return N_("Only the first two cards can be surrendered.")
    if rules.surrender == "early_ten" and upcard and VALUE[upcard] == ACE:
        return N_("There is no surrender against an ace.")
    return N_("21 can only hit or stay.") if hand.total == 21 else None
