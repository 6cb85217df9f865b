"""A slow second opinion: plays the real Round through every order of a small shoe.

It knows no rule of blackjack. A *world* is one way that the cards may have fallen, hole card
included, and a player's choice has to be the same in all worlds that look alike.
"""

import math
from collections import Counter, defaultdict
from typing import NamedTuple

from msgspec import structs

from app.games.cards import count_values
from app.games.moves import Move
from app.games.round import Round
from app.games.shoe import Shoe
from app.games.wager import Wager

RAN_OUT = math.nan


class _NeedsCardError(Exception):
    pass


class _ScriptedShoe(Shoe):
    def shuffle_due(self, penetration):
        return False

    def draw(self, chance):
        if not self.stacked:
            raise _NeedsCardError
        return self.stacked.pop()


class World(NamedTuple):
    chance: float
    cards: tuple
    moves: tuple
    game: Round | None


def return_of_play(rules, cards, choose):
    """The mean result of a round, for a player who has ample money and makes `choose`'s moves."""
    oracle = Oracle(rules, cards, 9, None)

    def follow(alike):
        return oracle.worth(oracle.after(alike, choose(alike[0].game.situation())), follow)

    return oracle.worth(oracle.deals(), follow)


class Oracle:
    """A split's hands are played by `split_hand_move(situation)`, as the method prescribes."""

    def __init__(self, rules, cards, spare_bets, split_hand_move):
        self.rules, self.cards, self.split_hand_move = rules, Counter(cards), split_hand_move
        self.bet = 1000 if rules.betting else 0
        self.funds = round(self.bet * (1 + spare_bets))
        self.found, self._worlds = {}, {}
        self._measure = self._net

    def decisions(self):
        """The value of each move of every first hand that can arise."""
        self.worth(self.deals(), self._best)
        return self.found

    def deals(self):
        return self._grow(1.0, (), ())

    def _grow(self, chance, cards, moves):
        """Every world in which the round gets as far as it can with these moves."""
        left = self.cards - Counter(cards)
        shoe = _ScriptedShoe(1, list(left.elements()), list(cards[::-1]))
        try:
            game = Round.deal(self.rules, shoe, [Wager(self.bet, self.funds)], None)
            for move in moves:
                game.play(move, None)
        except _NeedsCardError:
            if not left:
                yield World(chance, cards, moves, None)
            for card, copies in left.items():
                yield from self._grow(chance * copies / left.total(), (*cards, card), moves)
        else:
            yield World(chance, cards, moves, game)

    def after(self, worlds, move):
        for world in worlds:
            yield from self._grow(world.chance, world.cards, (*world.moves, move))

    def worth(self, worlds, decide):
        """The sum of chance times the hands' net winnings."""
        total, alike = 0.0, defaultdict(list)
        for world in worlds:
            if world.game is None:
                total += RAN_OUT
            elif world.game.turn:
                alike[tuple(world.game.events)].append(world)
            else:
                total += world.chance * self._measure(*world.game.settlements)
        return total + sum(map(decide, alike.values()))

    def _net(self, settled):
        games = {"win": 1, "tie": 0, "loss": -1}[settled.result]
        return (settled.net - settled.insurance_net) / self.bet if self.bet else games

    def mean(self, measure, situation, move):
        """The mean of `measure(settled)` after a move in one of `decisions`, in bets."""
        worlds = self._worlds[situation]

        def follow(alike):
            return self.worth(
                self.after(alike, self.split_hand_move(alike[0].game.situation())), follow
            )

        if move == Move.SPLIT:
            unseen = worlds[0].game.unseen()
            never, always = (self._split(worlds, unseen, resplit) for resplit in (False, True))
        self._measure = lambda settled: measure(settled) / self.bet
        if move == Move.SPLIT:
            total = self._split(worlds, unseen, always > never + 1e-12)
        else:
            total = self.worth(self.after(worlds, move), follow)
        self._measure = self._net
        return total / sum(world.chance for world in worlds)

    def _best(self, worlds):
        situation = worlds[0].game.situation()
        situation = structs.replace(situation, cards=tuple(sorted(situation.cards)))
        chance = sum(world.chance for world in worlds)
        if situation not in self.found:
            self._worlds[situation], moves = worlds, situation.moves
            self.found[situation] = {move: self._try(worlds, move) / chance for move in moves}
        values = self.found[situation].values()
        return chance * (RAN_OUT if any(map(math.isnan, values)) else max(values))

    def _try(self, worlds, move):
        if move != Move.SPLIT:
            side_bet = self._side_bet(self.after(worlds, move)) if move == Move.INSURE else 0
            return side_bet + self.worth(self.after(worlds, move), self._best)
        unseen = worlds[0].game.unseen()
        never, always = (self._split(worlds, unseen, resplit) for resplit in (False, True))
        return never if math.isnan(always) else max(never, always)

    def _side_bet(self, worlds):
        total = 0.0
        for world in worlds:
            if world.game is None:
                total += RAN_OUT
            elif world.game.turn:
                total += self._side_bet(self.after([world], Move.STAY))
            else:
                total += world.chance * world.game.settlements[0].insurance_net / self.bet
        return total

    def _split(self, worlds, unseen_at_split, resplit):
        def by_own_cards(alike):
            situation = alike[0].game.situation()
            move = Move.SPLIT
            if not resplit or move not in situation.moves:
                drawn = count_values(situation.cards[1:])
                unseen = tuple(n - k for n, k in zip(unseen_at_split, drawn, strict=True))
                moves = tuple(move for move in situation.moves if move != Move.SPLIT)
                alone = structs.replace(situation, unseen=unseen, moves=moves, others=0)
                move = self.split_hand_move(alone)
            if move is None:
                return RAN_OUT
            return self.worth(self.after(alike, move), by_own_cards)

        return self.worth(self.after(worlds, Move.SPLIT), by_own_cards)
