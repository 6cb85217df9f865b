"""Plays the real round engine many times, as a check on the exact figures."""

import multiprocessing
import random
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import fsum, sqrt
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct

from app.games import dice
from app.games.cards import VALUE
from app.games.chance import Chance
from app.games.events import SIGN, Settled
from app.games.hand import Hand, Seat
from app.games.money import WHOLE, smallest_bet
from app.games.moves import Move, Turn
from app.games.round import Round
from app.games.rules import BlackjackRules, DiceRules, Rules
from app.games.shoe import Shoe
from app.games.situation import Situation
from app.odds.full_shoe import FullShoe
from app.odds.question import AMPLE_BETS

_BATCH = 10_000
_SEED_BITS = 128
_TALLY = {card: 1 << 5 * value for card, value in VALUE.items()}
"""Summed over a hand, these give a number that is the same for the same values in any order."""


class _Batch(NamedTuple):
    rules: Rules
    rounds: int
    seed: int


class Estimate(Struct, frozen=True):
    rounds: int
    mean: float
    """Net winnings per unit bet."""
    stderr: float | None
    """None for a single round."""


def simulate(
    rules: Rules, rounds: int, seed: int | None, report: Callable[[int, int], None], jobs: int = 1
) -> Estimate:
    """Play one seat with flat bets, best full-shoe play, unlimited money and no insurance.

    The rounds are played in batches, each from a fresh shoe and with a seed of its own, so the
    result does not depend on how many processes (`jobs`) share them.
    """
    first_seed = random.getrandbits(_SEED_BITS) if seed is None else abs(seed)
    batches = (
        _Batch(rules, min(_BATCH, rounds - start), first_seed + (start << _SEED_BITS))
        for start in range(0, rounds, _BATCH)
    )
    nets: Counter[float] = Counter()
    report(0, rounds)
    for batch_nets in _play_all(batches, min(jobs, -(-rounds // _BATCH))):
        nets.update(batch_nets)
        report(nets.total(), rounds)
    mean = fsum(net * times for net, times in nets.items()) / rounds
    squares = fsum((net - mean) ** 2 * times for net, times in nets.items())
    return Estimate(rounds, mean, sqrt(squares / (rounds - 1) / rounds) if rounds > 1 else None)


def _play_all(batches: Iterator[_Batch], jobs: int) -> Iterator[Counter[float]]:
    if jobs == 1:
        yield from map(_play, batches)
        return
    # A forked process would inherit this one's locks and signal handlers, and might never end.
    fresh = multiprocessing.get_context("spawn")
    # Ctrl-C reaches every process. Only this one answers it, by ending the others.
    with fresh.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(_play, batches)


def _play(batch: _Batch) -> Counter[float]:
    """How many of the batch's rounds came to each net."""
    rules, rounds, chance = batch.rules, batch.rounds, _QuickChance(batch.seed)
    if isinstance(rules, DiceRules):
        call = dice.best_call(rules)
        rolls = (dice.roll(rules, call, WHOLE, WHOLE, chance, []) for _ in range(rounds))
        return Counter(roll.net / WHOLE for roll in rolls)
    return Counter(_player_of(rules).nets(rounds, chance))


class _Player:
    def __init__(self, rules: BlackjackRules) -> None:
        self._rules = rules
        self._solved = FullShoe(rules)
        self._known: dict[object, Move] = {}

    def nets(self, rounds: int, chance: Chance) -> Iterator[float]:
        rules, shoe = self._rules, Shoe(self._rules.decks)
        bet = smallest_bet(rules)
        funds = (AMPLE_BETS + 1) * bet
        for _ in range(rounds):
            hands = [Hand(bet=bet)]
            game = Round.start(rules, shoe, [Seat(hands, bet, funds)], chance)
            while turn := game.turn:
                hand, held = hands[turn.hand], 0
                for card in hand.cards:
                    held += _TALLY[card]
                pair = hand.from_split and VALUE[hand.cards[0]]
                key = held, hand.total, pair, game.dealer.total, turn.moves
                if (move := self._known.get(key)) is None:
                    move = self._known[key] = self._choose(game, turn)
                game.play(move, chance)
            settled = game.events[-1]
            assert isinstance(settled, Settled)
            yield settled.net / bet if bet else SIGN[settled.result]

    def _choose(self, game: Round, turn: Turn) -> Move:
        # Counting the unseen cards would be most of the work, and this play ignores them.
        seat = game.seats[0]
        hand = seat.hands[turn.hand]
        facts = hand.total, hand.soft, game.upcard, turn.moves, None, hand.bet, len(seat.hands)
        return self._solved.move(Situation(tuple(hand.cards), *facts, seat.funds))


_player_of = lru_cache(maxsize=1)(_Player)


class _QuickChance:
    """Shuffles a shoe many times faster than the standard library."""

    def __init__(self, seed: int) -> None:
        plain = random.Random(seed)
        self.randrange = plain.randrange
        self._generator = np.random.default_rng(plain.getrandbits(128))

    def shuffle(self, items: list[Any], /) -> None:
        self._generator.shuffle(items)
