"""Plays the real round engine many times, as a check on the exact figures."""

import random
from collections import Counter
from collections.abc import Callable
from math import sqrt
from typing import Any

import numpy as np
from msgspec import Struct

from app.games import dice
from app.games.cards import VALUE
from app.games.chance import Chance
from app.games.events import SIGN
from app.games.money import WHOLE, smallest_bet
from app.games.moves import Move
from app.games.round import Round
from app.games.rules import BlackjackRules, DiceRules, Rules
from app.games.shoe import Shoe
from app.odds.calls import best_call
from app.odds.full_shoe import FullShoe
from app.odds.question import AMPLE_BETS

_ROUNDS_PER_REPORT = 2_000


class Estimate(Struct, frozen=True):
    rounds: int
    mean: float
    """Net winnings per unit bet."""
    stderr: float | None
    """None for a single round."""


def simulate(
    rules: Rules, rounds: int, seed: int | None, report: Callable[[int, int], None]
) -> Estimate:
    """Play one seat with flat bets, best full-shoe play, unlimited money and no insurance."""
    chance = _QuickChance(seed)
    player = _Roller(rules, chance) if isinstance(rules, DiceRules) else _Player(rules, chance)
    nets: Counter[float] = Counter()
    for done in range(0, rounds, _ROUNDS_PER_REPORT):
        report(done, rounds)
        nets.update(player.play() for _ in range(min(_ROUNDS_PER_REPORT, rounds - done)))
    mean = sum(net * times for net, times in nets.items()) / rounds
    squares = sum((net - mean) ** 2 * times for net, times in nets.items())
    return Estimate(rounds, mean, sqrt(squares / (rounds - 1) / rounds) if rounds > 1 else None)


class _Player:
    def __init__(self, rules: BlackjackRules, chance: Chance) -> None:
        self._rules, self._chance = rules, chance
        self._shoe = Shoe(rules.decks)
        self._bet = smallest_bet(rules)
        self._solved = FullShoe(rules)
        self._known: dict[object, Move] = {}

    def play(self) -> float:
        bet = self._bet
        game = Round.deal(self._rules, self._shoe, [(bet, (AMPLE_BETS + 2) * bet)], self._chance)
        while game.turn is not None:
            game.play(self._choose(game), self._chance)
        (settled,) = game.settlements
        return settled.net / bet if bet else SIGN[settled.result]

    def _choose(self, game: Round) -> Move:
        assert game.turn is not None
        hand = game.seats[0].hands[game.turn.hand]
        key = (
            *sorted([VALUE[card] for card in hand.cards]),
            hand.total,
            hand.from_split and VALUE[hand.cards[0]],
            self._rules.has_upcard and VALUE[game.dealer.cards[0]],
            game.turn.moves,
        )
        if (move := self._known.get(key)) is None:
            move = self._known[key] = self._solved.move(game.situation())
        return move


class _Roller:
    def __init__(self, rules: DiceRules, chance: Chance) -> None:
        self._rules, self._chance, self._call = rules, chance, best_call(rules)

    def play(self) -> float:
        return dice.roll(self._rules, self._call, WHOLE, WHOLE, self._chance, []).net / WHOLE


class _QuickChance:
    """Shuffles a shoe many times faster than the standard library."""

    def __init__(self, seed: int | None) -> None:
        plain = random.Random(seed)
        self.randrange = plain.randrange
        self._generator = np.random.default_rng(plain.getrandbits(128))

    def shuffle(self, items: list[Any], /) -> None:
        self._generator.shuffle(items)
