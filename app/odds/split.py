"""The value of a split, by the method called CDP1.

Each hand is played best for its own cards, with the two cards of the pair gone from the shoe.
The pair is either never split again or split whenever it can be, whichever is worth more.

With the play fixed, the cards of the other hands matter to a hand only where they decide
something for it: a pair card that makes another hand, or a double that takes the last money.
So the value is a sum of the values of one hand, each joint with an event among those cards.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from app.games.cards import TEN
from app.games.hand import Hand, Seat
from app.games.moves import Move
from app.odds.arrays import Flags, Floats, Ints
from app.odds.card_pool import CardPool, Conditions, Event
from app.odds.dealer import Dealer
from app.odds.hands import Hands
from app.odds.question import open_moves
from app.odds.strategy import Strategy
from app.odds.tree import CARDS, NOWHERE, ROOT, padded

_Run = tuple[int, int]

_PAIR_CARD, _DOUBLE_CARD = (1, 0), (0, 1)
"""The two kinds of card in an Event: one of the pair, and another that is doubled on."""

_CERTAIN = (0, 0)


class _Case(NamedTuple):
    """What one hand of a split faces when it gets its second card."""

    may_double: bool
    """The bankroll still covers a double."""
    pairs_again: bool
    """That card is another of the pair, which the hand keeps only if it cannot be split off."""


class _Bets(NamedTuple):
    """What one hand of a split bets in one case, against each upcard."""

    stakes: Floats
    """On each second card."""
    standing: Floats
    """On each hand that stays, over all its orders."""
    is_met: Flags
    """By hand, whether it has a part in either."""


class SplitHand:
    """The play of one hand that starts from CARDS[pair].

    `hands` grow from that one card, with the pair out of the pool or taken by their root.
    With a `strategy`, its moves replace the best ones.
    """

    def __init__(
        self,
        hands: Hands,
        dealer: Dealer,
        pool: CardPool,
        pair: int,
        strategy: Strategy | None = None,
    ) -> None:
        self._dealer, self._pool, self.pair = dealer, pool, pair
        self.hands, rules = hands, hands.rules
        self._seconds = seconds = hands.tree.children[ROOT, :TEN]
        two_cards = [split_hand_of(CARDS[pair] + card) for card in CARDS]
        moves = [open_moves(rules, Seat([hand, hand], 0, 0), hand, None) for hand in two_cards]
        self.may_resplit = Move.SPLIT in moves[pair]

        gain = hands.worth(Move.DOUBLE, seconds) - hands.best[seconds]
        may_double = np.array([[Move.DOUBLE in legal] for legal in moves])
        self.doubles: Flags = may_double & (gain > hands.margin(seconds))
        """By second card and upcard."""
        self.chosen_resplits: Flags | None = None
        if strategy:
            choices = zip(two_cards, ({*legal} - {Move.SPLIT} for legal in moves), strict=True)
            self.doubles = np.array([strategy.picks(Move.DOUBLE, *choice) for choice in choices])
            self.chosen_resplits = strategy.picks(Move.SPLIT, two_cards[pair], moves[pair])

    @cached_property
    def kinds_doubled(self) -> set[_Run]:
        """The kinds of second card that are doubled on, against the one upcard."""
        (doubles,) = self.doubles.T.tolist()
        cards = (card for card in range(TEN) if doubles[card])
        return {_PAIR_CARD if card == self.pair else _DOUBLE_CARD for card in cards}

    def sums(self, cases: Sequence[tuple[_Case, Event]]) -> list[Floats]:
        """For each case, by upcard: the hand's net, the bets that it wins, and those at risk.

        Each is joint with the event of its case.
        """
        bets = self._bets(list({case for case, _ in cases}))
        # Play ends on a part of the tree, and the rest need not be solved again.
        needed = np.flatnonzero(np.any([each.is_met for each in bets.values()], axis=0))
        seconds = needed.searchsorted(self._seconds)
        showdowns = self._showdowns([(event, bets[case].is_met) for case, event in cases], needed)
        sums = []
        for (case, _), (win, tie, at_risk) in zip(cases, showdowns, strict=True):
            stakes, standing = bets[case].stakes, bets[case].standing.take(needed, axis=0)
            won, tied, staked = (
                np.einsum("hu,hu->u", *both)
                for both in ((standing, win), (standing, tie), (stakes, at_risk[seconds]))
            )
            sums.append(np.array([2 * won + tied - staked, won, staked]))
        return sums

    def _bets(self, cases: Sequence[_Case]) -> dict[_Case, _Bets]:
        tree, seconds = self.hands.tree, self._seconds
        may_double, pairs_again = np.array(cases).T
        is_played = 1.0 * ((np.arange(TEN) == self.pair)[:, None] == pairs_again)[..., None]
        doubled = is_played * (self.doubles[:, None] & may_double[:, None])
        hits = np.tile(self.hands.hits, len(cases))
        start = np.zeros(hits.shape)
        start[seconds] = (is_played - doubled).reshape(TEN, -1)
        standing = padded(tree.orders(hits, start) * ~hits).reshape(-1, *doubled.shape[1:])
        np.add.at(standing, tree.children[seconds, :TEN], 2 * doubled[:, None])
        is_met = np.einsum("hcu->ch", standing[:NOWHERE]) > 0
        is_met[:, seconds] = True
        bets = map(_Bets, (is_played + doubled).swapaxes(0, 1), standing.swapaxes(0, 1), is_met)
        return dict(zip(cases, bets, strict=True))

    def _showdowns(self, asked: Sequence[tuple[Event, Flags]], needed: Ints) -> list[Floats]:
        """For each event and the hands that meet it: the chances to win, to tie, to be at risk."""
        hands, known = self.hands, self.hands.showdown
        plain = np.array([each.take(needed, 0) for each in (known.win, known.tie, known.at_risk)])
        events = _distinct([event for event, _ in asked if set(event) != {_CERTAIN}])
        if events:
            is_pair = np.arange(TEN) == self.pair
            counts_doubles = any(doubles for event in events for _, doubles in event)
            kinds = is_pair, self.doubles.any(axis=1) & ~is_pair & counts_doubles
            wanted = [np.any([met for one, met in asked if one == each], 0) for each in events]
            conditions = Conditions(events, kinds, np.take(wanted, needed, axis=1))
            drawn, strengths = hands.root.draws(hands.tree)[needed], hands.tree.strengths[needed]
            joint = self._dealer.showdown(self._pool, drawn, strengths, conditions)
            solved = np.stack([joint.win, joint.tie, joint.at_risk], axis=1)
        return [
            solved[events.index(event)] if event in events else event[_CERTAIN] * plain
            for event, _ in asked
        ]


class Split:
    """All the hands of a split together, with `spare` more bets that the bankroll covers."""

    def __init__(self, each: SplitHand, spare: int, sums: dict[int, Floats]) -> None:
        self.each, self.spare = each, spare
        self.nets = nets = {limit: figures[0] for limit, figures in sums.items()}
        """Net winnings times the chance of a hand at risk, by the most hands that are made."""
        once, again = nets[2], nets[max(nets)]
        self.resplits: Flags = again - once > each.hands.margin(ROOT)
        if each.chosen_resplits is not None:
            self.resplits = each.chosen_resplits
        self.net: Floats = np.where(self.resplits, again, once)
        self.items: Floats = np.where(self.resplits, sums[max(sums)][1:], sums[2][1:])
        """The bets won and the bets at risk, in the same unit."""


def solve_splits(each: SplitHand, room: int, spares: Sequence[int]) -> list[Split]:
    """The split for each number of spare bets. Together they cost little more than one does.

    `room` is how many hands the table lets the pair become. Too few spare bets can be followed
    for one upcard only.
    """
    plans = []
    for spare in spares:
        most = min(room, 2 + spare) if each.may_resplit else 2
        plans.append({limit: _cases(each, limit, spare) for limit in dict.fromkeys((2, most))})
    sums = iter(each.sums([case for plan in plans for cases in plan.values() for case in cases]))
    return [
        Split(each, spare, {limit: np.sum([next(sums) for _ in plan[limit]], 0) for limit in plan})
        for spare, plan in zip(spares, plans, strict=True)
    ]


def _cases(each: SplitHand, limit: int, spare: int) -> list[tuple[_Case, Event]]:
    """Each case, with the sum of the events that bring one of up to `limit` hands to it."""
    cases: dict[_Case, dict[_Run, int]] = defaultdict(dict)
    ever_doubles = bool(each.doubles.any())

    # By the hands that wait for a second card, those still to be made, and the spare bets.
    reached: dict[tuple[int, int, int], dict[_Run, int]] = defaultdict(dict)
    reached[2, limit - 2, spare][_CERTAIN] = 1
    while reached:
        # No other state leads to the one with the most cards to come, so its event is complete.
        state = max(reached, key=lambda state: state[0] + 2 * state[1])
        event, (waiting, unmade, spare) = reached.pop(state), state
        resplit = [_PAIR_CARD] if unmade and spare else []
        may_double = spare > 0 and ever_doubles
        _add(cases[_Case(may_double, pairs_again=False)], event)
        if resplit:
            _add(reached[waiting + 1, unmade - 1, spare - 1], event, _PAIR_CARD)
        else:
            _add(cases[_Case(may_double, pairs_again=True)], event)
        if waiting == 1:
            continue
        # Doubles need telling apart only if they can leave a later hand short of money.
        doubled = []
        if 0 < spare < waiting + 2 * unmade:
            doubled = [kind for kind in each.kinds_doubled if kind not in resplit]
        for kind in doubled:
            _add(reached[waiting - 1, unmade, spare - 1], event, kind)
        neither = reached[waiting - 1, unmade, spare]
        _add(neither, event)
        for kind in resplit + doubled:
            _add(neither, event, kind, sign=-1)
    # Runs often cancel out, and an event that is left certain needs no solving.
    return [(case, {run: n for run, n in event.items() if n}) for case, event in cases.items()]


def split_hand_of(cards: str) -> Hand:
    """A hand of a split, by its cards so far."""
    hand = Hand.of(cards)
    hand.from_split = True
    return hand


def _distinct(events: list[Event]) -> list[Event]:
    return [event for at, event in enumerate(events) if events.index(event) == at]


def _add(total: dict[_Run, int], event: Event, then: _Run = _CERTAIN, sign: int = 1) -> None:
    """Add the event that `event` happens and `then` follows."""
    more_pairs, more_doubles = then
    for (pairs, doubles), times in event.items():
        run = pairs + more_pairs, doubles + more_doubles
        total[run] = total.get(run, 0) + sign * times
