"""Builds a Situation from named cards, for the command line and the chart."""

from collections import Counter
from collections.abc import Sequence

from app.games.cards import ACE, DECK, TEN, VALUE, Card, count_values
from app.games.errors import RefusedError
from app.games.hand import Hand, Seat
from app.games.money import Cents, smallest_bet
from app.games.moves import ACE_MOVES, Move, forced_ending, hand_moves
from app.games.rules import BlackjackRules
from app.games.situation import Situation

AMPLE_BETS = 7
"""With this many bets to spare, a seat can split to four hands and double them all."""


def situation_of(
    rules: BlackjackRules,
    cards: Sequence[Card],
    upcard: Card | None,
    removed: Sequence[Card] = (),
    aces: Sequence[int] = (),
) -> Situation:
    """A first hand at the smallest bet, with unlimited money. Bare ranks will do for cards.

    Where aces are fixed, `aces` holds their values in order. An ace beyond those is waiting if it
    is the last card, and otherwise counts 11 unless that busts the hand.
    """
    if rules.has_upcard and upcard is None:
        raise RefusedError("Name the dealer's upcard with --up.")
    if upcard is not None and not rules.has_upcard:
        raise RefusedError("The dealer shows no card at this table. Leave out --up.")
    unseen = counts_without(rules, [*cards, *([upcard] if upcard else []), *removed])
    hand = _hand(rules, cards, aces, smallest_bet(rules))
    seat = Seat([hand], hand.bet, AMPLE_BETS * hand.bet)
    return Situation(
        cards=tuple(cards),
        total=hand.total,
        soft=hand.soft,
        upcard=upcard,
        moves=open_moves(rules, seat, hand, upcard),
        unseen=unseen,
        bet=hand.bet,
        hands=1,
        funds=seat.funds,
    )


def open_moves(
    rules: BlackjackRules, seat: Seat, hand: Hand, upcard: Card | None
) -> tuple[Move, ...]:
    """The legal moves, or the one that the table makes by itself when there is no choice."""
    if hand.ace_waiting:
        return ACE_MOVES
    if len(hand.cards) < 2:
        return (Move.HIT,)
    if forced_ending(rules, hand):
        return (Move.STAY,)
    return hand_moves(rules, seat, hand, upcard)


def full_counts(rules: BlackjackRules) -> tuple[int, ...] | None:
    return None if rules.decks == "endless" else count_values(DECK * rules.decks)


def _hand(rules: BlackjackRules, cards: Sequence[Card], aces: Sequence[int], bet: Cents) -> Hand:
    unfixed = sum(VALUE[card] == ACE for card in cards) - len(aces)
    if aces and not rules.fixed_aces:
        raise RefusedError("Aces count by themselves at this table. Leave out --aces.")
    if unfixed < 0:
        raise RefusedError("--aces has more values than the hand has aces.")
    hand = Hand.of(cards, bet)
    if rules.fixed_aces:
        hand.ace_waiting = bool(unfixed) and VALUE[cards[-1]] == ACE
        hand.total = sum(VALUE[card] for card in cards) + sum(value - ACE for value in aces)
        hand.soft = False
        if unfixed > hand.ace_waiting and hand.total <= 11:
            hand.total += TEN
    if len(cards) < 2 and not hand.ace_waiting:
        raise RefusedError('A hand has at least two cards, as in --hand "T 6".')
    if rules.most_cards != "none" and len(cards) > rules.most_cards:
        raise RefusedError(f"A hand holds at most {rules.most_cards} cards at this table.")
    if hand.total - hand.ace_waiting == 21 and hand.ace_waiting:
        raise RefusedError("That hand had 21 before its last ace, and would have stayed.")
    if hand.total > 21:
        raise RefusedError(f"That hand has bust with {hand.total}. Name one of 21 or less.")
    return hand


def counts_without(rules: BlackjackRules, named: Sequence[Card]) -> tuple[int, ...] | None:
    """A full shoe's counts less the named cards. Raises RefusedError if it does not hold them."""
    if rules.decks == "endless":
        return None
    shoe = "One deck holds" if rules.decks == 1 else f"{rules.decks} decks hold"
    # A bare T stands for any card that counts ten.
    uses = Counter(card[0] for card in named if card != "T")
    uses.update(card for card in named if len(card) == 2)
    uses["ten-counts"] = sum(VALUE[card] == TEN for card in named)
    supply = Counter([*DECK, *(card[0] for card in DECK)])
    supply["ten-counts"] = count_values(DECK)[-1]
    for name, times in uses.items():
        if times > (held := supply[name] * rules.decks):
            raise RefusedError(f"{shoe} only {held} × {name}, but {times} are named.")
    counts = zip(count_values(DECK * rules.decks), count_values(named), strict=True)
    return tuple(full - gone for full, gone in counts)
