"""Works out how often each count comes up at a table, and what a round returns at it.

docs/coach.md explains the method. It loads numpy.
"""

from collections.abc import Generator, Iterator, Sequence
from itertools import groupby
from math import ceil, comb, sqrt
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec import structs
from numpy.polynomial import Polynomial

from app.coach.chart import Cell, Chart
from app.coach.frequency import frequencies
from app.coach.indices import Index, move_at
from app.coach.plan import CountOdds
from app.coach.spots import INSURANCE
from app.coach.systems import HI_LO, CountingSystem
from app.games.cards import DECK, count_values
from app.games.events import Dealt, HoleDealt
from app.games.money import smallest_bet
from app.games.moves import HIT_OR_STAY, INSURANCE_MOVES, Move
from app.games.payout import INSURANCE_PAYS
from app.games.round import Round
from app.games.shoe import Shoe
from app.games.situation import Situation
from app.games.wager import Wager
from app.odds.arrays import Floats, Ints
from app.odds.full_shoe import FullShoe, Moments
from app.odds.question import AMPLE_BETS

_SHOES = np.array([-1, -0.5, 0, 0.5, 1])
"""The richness of each shoe that is solved, as a share of the highest."""
_HIGHEST = 16
"""A shoe that is richer or poorer than this Hi-Lo true count is taken to be no more so."""
_ROUNDS_MEASURED = 1000
_PIPS = np.array([5.5, *range(2, 11)])
"""How far each value takes a hand towards its end. An ace is as often low as high."""
_NEGLIGIBLE = 1e-9
_RARE = 1e-6
"""Counts at either end that are rarer than this are taken in with their neighbour."""
_ONE_DECK = np.array(count_values(DECK))


class _Starts(NamedTuple):
    """Every state of the shoe in which a round can start. Each array has an entry for each."""

    dealt: Ints
    running: Floats
    chance: Floats
    """Of this running count, once so many cards have been dealt."""
    share: Floats
    """Of all rounds."""


def find_count_odds(
    chart: Chart, system: CountingSystem, indices: Sequence[Index]
) -> Generator[float, None, tuple[CountOdds, ...]]:
    """For a player of the chart and these indices. Yields the share done after each shoe."""
    solver = _CountSolver(chart, system, indices)
    for done, richness in enumerate(solver.richnesses, 1):
        solver.learn(FullShoe(chart.rules, system.average_shoe(solver.decks, richness), chart.play))
        yield done / (len(_SHOES) + 1)
    return solver.odds()


class _CountSolver:
    def __init__(self, chart: Chart, system: CountingSystem, indices: Sequence[Index]) -> None:
        assert chart.rules.decks != "endless"
        self._chart, self._system, self.decks = chart, system, chart.rules.decks
        by_spot = groupby(sorted(indices, key=lambda index: index.spot), lambda index: index.spot)
        self._indices = {spot: list(own) for spot, own in by_spot}
        self._cells = [chart.cells[spot] for spot in self._indices if spot != INSURANCE]
        self.richnesses = _SHOES * _HIGHEST * sqrt(system.variance / HI_LO.variance)
        self._rounds: list[Moments] = []
        self._hands: list[dict[Situation, dict[Move, Moments]]] = []
        self._chances: dict[Situation, float] = {}

    def learn(self, shoe: FullShoe) -> None:
        """Take the shoe of the next of `richnesses`, solved."""
        hands = [hand for cell in self._cells for hand in _first_hands(cell)]
        if self.richnesses[len(self._rounds)] == 0:
            self._chances = {hand: shoe.chance(hand) * len(set(hand.cards)) for hand in hands}
        self._rounds.append(Moments(shoe.player_ev, shoe.mean_square()))
        self._hands.append({hand: shoe.moments(hand) for hand in hands})

    def odds(self) -> tuple[CountOdds, ...]:
        starts = _starts(self._chart, self._system, self.decks)
        richness, count = self._counts(starts, ())
        net, square = moments = self._at(richness, self._rounds)
        # At any depth a fixed chart returns, on average, just what it does from a full shoe.
        mean = np.bincount(starts.dealt, starts.chance * net)
        net += self._rounds[len(_SHOES) // 2].net - mean[starts.dealt]
        for gain in self._index_gains(starts):
            moments += gain
        low, high = _common_range(count, starts.share)
        places = count.clip(low, high) - low
        sums = [np.bincount(places, starts.share * each).tolist() for each in (1, net, square)]
        return tuple(
            CountOdds(at, share, nets / share, sqrt(squares / share - (nets / share) ** 2))
            for at, (share, nets, squares) in enumerate(zip(*sums, strict=True), low)
            if share
        )

    def _counts(self, starts: _Starts, on_show: Sequence[str]) -> tuple[Floats, Ints]:
        """Once these cards are dealt too: the richness, and the deciding count rounded down."""
        system = self._system
        running = starts.running + system.total(on_show)
        left = np.maximum(self.decks * len(DECK) - starts.dealt - len(on_show), 1)
        richness = system.pivot + (running - system.pivot) * len(DECK) / left
        return richness, np.floor(richness if system.is_balanced else running).astype(int)

    def _at(self, richness: Floats, solved: Sequence[Moments] | Floats) -> Floats:
        """Both moments, on the curves through those of the solved shoes."""
        within = richness.clip(self.richnesses[0], self.richnesses[-1])
        curves = (
            Polynomial.fit(self.richnesses, each, len(_SHOES) - 1) for each in np.transpose(solved)
        )
        return np.array([curve(within) for curve in curves])

    def _index_gains(self, starts: _Starts) -> Iterator[Floats]:
        """What each departure from the chart adds to the moments of a round."""
        often = frequencies(self._chart) if self._cells else {}
        for cell in self._cells:
            hands = _first_hands(cell)
            # Longer hands are taken to fare as those of two cards do.
            later = often[cell.spot].later / sum(self._chances[hand] for hand in hands)
            for hand in hands:
                for legal, times in ((hand.moves, 1.0), (HIT_OR_STAY, later)):
                    yield times * len(set(hand.cards)) * self._hand_gain(starts, cell, hand, legal)
        if INSURANCE in self._indices:
            yield self._insurance_gain(starts)

    def _hand_gain(
        self, starts: _Starts, cell: Cell, hand: Situation, legal: tuple[Move, ...]
    ) -> Floats:
        by_chart = next(move for move in cell.ranking if move in legal)
        on_show = (*hand.cards, *filter(None, [hand.upcard]))
        gain = np.zeros((2, len(starts.share)))
        for move, made, richness in self._departures(starts, cell.spot, on_show, by_chart, legal):
            solved = [np.subtract(each[hand][move], each[hand][by_chart]) for each in self._hands]
            gain[:, made] = self._at(richness, np.array(solved))
        return gain

    def _insurance_gain(self, starts: _Starts) -> Floats:
        solved = []
        for richness in self.richnesses:
            shoe = self._system.average_shoe(self.decks, richness)
            ace, ten = shoe[0] / sum(shoe), shoe[-1] / (sum(shoe) - 1)
            # Half a bet is lost, or else a lost bet is made good.
            net, square = ((INSURANCE_PAYS + 1) * ten - 1) / 2, (1 - ten) / 4 - ten
            solved.append(Moments(ace * net, ace * square))
        gain = np.zeros((2, len(starts.share)))
        insured = self._departures(starts, INSURANCE, "A", Move.DECLINE, INSURANCE_MOVES)
        for _move, made, richnesses in insured:
            gain[:, made] = self._at(richnesses, solved)
        return gain

    def _departures(
        self,
        starts: _Starts,
        spot: str,
        on_show: Sequence[str],
        by_chart: Move,
        legal: tuple[Move, ...],
    ) -> Iterator[tuple[Move, Ints, Floats]]:
        """Each move that the indices call for instead, at which starts, and from what full shoe."""
        richness, count = self._counts(starts, on_show)
        slope, offset = self._system.before_deal(self.decks, on_show)
        counts = range(count.min(), count.max() + 1)
        moves = [move_at(each, by_chart, legal, self._indices[spot]) for each in counts]
        for move in set(moves) - {by_chart}:
            made = np.flatnonzero(np.array([each == move for each in moves])[count - counts[0]])
            yield move, made, slope * richness[made] + offset


def _first_hands(cell: Cell) -> list[Situation]:
    return [hand for hand in cell.hands if len(hand.cards) == 2]


def _common_range(count: Ints, share: Floats) -> tuple[int, int]:
    common = np.flatnonzero(np.bincount(count - count.min(), share) >= _RARE) + count.min()
    return int(common[0]), int(common[-1])


def _starts(chart: Chart, system: CountingSystem, decks: int) -> _Starts:
    depths = _depths(chart, ceil(chart.rules.penetration * (decks * len(DECK))))
    chances, totals = _running_counts(system, decks, len(depths))
    dealt, column = np.nonzero(chances * depths[:, None] > _NEGLIGIBLE)
    chance, total = chances[dealt, column], totals[column]
    # High cards end rounds sooner, so more rounds start after them: the cut-card effect.
    weights, mean_tag = _ONE_DECK / len(DECK), system.pivot / len(DECK)
    pips_a_tag = weights @ (_PIPS * (np.array(system.tags) - mean_tag)) / system.variance
    excess = (total - mean_tag * dealt) / np.maximum(dealt, 1)
    share = depths[dealt] * chance * (1 + pips_a_tag * excess / (weights @ _PIPS))
    return _Starts(dealt, system.start(decks) + total, chance, share / share.sum())


def _depths(chart: Chart, cut: int) -> Floats:
    """The chance that a round starts with each number of cards dealt, short of the cut card."""
    lengths = np.bincount(list(_round_lengths(chart))) / _ROUNDS_MEASURED
    chances = np.zeros(cut + len(lengths))
    chances[0] = 1
    for dealt in range(cut):
        chances[dealt : dealt + len(lengths)] += chances[dealt] * lengths
    return chances[:cut]


def _round_lengths(chart: Chart) -> Iterator[int]:
    """How many cards some rounds take. They are always the same rounds, and so is the plan."""
    rules, chance = structs.replace(chart.rules, decks="endless"), Random(0)
    shoe, bet = Shoe(rules.decks), smallest_bet(rules)
    for _ in range(_ROUNDS_MEASURED):
        round_ = Round.deal(rules, shoe, [Wager(bet, (AMPLE_BETS + 2) * bet)], chance)
        while round_.turn:
            round_.play(chart.play(round_.situation()), chance)
        yield sum(isinstance(event, Dealt | HoleDealt) for event in round_.events)


def _running_counts(system: CountingSystem, decks: int, depths: int) -> tuple[Floats, Floats]:
    """The exact chance of each total of tags, in a row for each number of cards, and the totals."""
    step = 0.5 if system.has_halves else 1
    ways, lowest = np.ones((1, 1)), 0
    for tag in set(system.tags):
        held, steps = decks * int(_ONE_DECK[np.equal(system.tags, tag)].sum()), round(tag / step)
        rows, columns = ways.shape
        more, least = np.zeros((rows + held, columns + held * abs(steps))), min(held * steps, 0)
        for taken in range(held + 1):
            at = taken * steps - least
            more[taken : taken + rows, at : at + columns] += float(comb(held, taken)) * ways
        ways, lowest = more[:depths], lowest + least
    totals = np.arange(lowest, lowest + ways.shape[1], dtype=float) * step
    return ways / ways.sum(axis=1, keepdims=True), totals
