"""Random moves, legal or not, under random rules."""

import random
from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec import msgpack, structs

from app.games.cards import DECK, count_values
from app.games.clashes import reconcile
from app.games.errors import RefusedError
from app.games.events import Dealt, HoleShown, Moved, Shuffled
from app.games.explain import explain
from app.games.money import WHOLE, bet_steps, is_broke, starting_bankroll
from app.games.moves import Move
from app.games.narration import say
from app.games.round import Round
from app.games.rules import BlackjackRules
from app.games.scene import Scene, replay
from app.games.shoe import Shoe
from app.games.side_bets import offered
from app.games.wager import Wager

MOSTLY = st.sampled_from([True, True, True, False])
RARELY = MOSTLY.map(lambda value: not value)
ANY_RULES = st.builds(
    BlackjackRules,
    decks=st.sampled_from([1, 1, 2, 6, "endless"]),
    penetration=st.sampled_from([0, 0.75, 1]),
    deal_order=st.sampled_from(["player_first", "dealer_first", "dealer_last"]),
    seats=st.integers(1, 5),
    two_card_21=st.sampled_from(["blackjack", "blackjack", "ordinary"]),
    peek=st.booleans(),
    fixed_aces=RARELY,
    card_limit=st.sampled_from(["none", "none", 3, 5]),
    charlie=st.sampled_from([5, "none", 6, 7]),
    dealer_stays_on=st.integers(17, 20),
    dealer_hits_soft_17=st.booleans(),
    dealer_chases=RARELY,
    betting=MOSTLY,
    bankroll=st.sampled_from([5, 17, 1000]),
    blackjack_pays=st.sampled_from(["3:2", "6:5", "1:1", "2:1"]),
    double_on=st.sampled_from(["any", "9-11", "10-11", "none"]),
    double_after_split=st.booleans(),
    max_hands=st.sampled_from([4, 3, 2, 1]),
    resplit_aces=st.booleans(),
    hit_split_aces=st.booleans(),
    surrender=st.sampled_from([True, "early", "early_ten", False]),
    insurance=MOSTLY,
    original_bets_only=MOSTLY,
    pairs_pays=st.sampled_from([(6, 12, 25), ()]),
    three_card_pays=st.sampled_from([(5, 10, 30, 40, 100), ()]),
).map(lambda rules: reconcile(rules, ()))

# Far above any real round: a seat needs at most one answer, three splits and 21 moves a hand.
MOST_MOVES_PER_SEAT = 1 + 3 + 4 * 21


def hands_of(table):
    return [table.dealer, *(hand for seat in table.seats for hand in seat.hands)]


class AnyRound(RuleBasedStateMachine):
    @initialize(rules=ANY_RULES, seed=st.integers(), rich_in=st.sampled_from(["", "A", "8", "AK"]))
    def sit_down(self, rules, seed, rich_in):
        self.rules, self.chance, self.shoe = rules, random.Random(seed), Shoe(rules.decks)
        self.shoe.stack([rank for rank in rich_in for _ in range(4)])
        self.players = [0, *(self.chance.choice([0, seat]) for seat in (1, 2)), 3, 4][: rules.seats]
        self.funds = {}
        self.round = None
        self.discards = Counter()
        assert explain(rules)

    @precondition(lambda self: self.round is None or self.round.turn is None)
    @rule(data=st.data())
    def deal(self, data):
        if self.round:
            self.discards.update(self.on_table())
            self.funds = {player: seat.funds for player, seat in self.held_seats()}
        for player in self.players:
            if player not in self.funds or is_broke(self.rules, self.funds[player]):
                self.funds[player] = starting_bankroll(self.rules)
        self.wagers = list(self.any_wagers(data))
        self.round = Round.deal(self.rules, self.shoe, self.wagers, self.chance)
        self.note(self.round.events)

    def any_wagers(self, data):
        left = dict(self.funds)
        for player in self.players:
            if steps := bet_steps(self.rules, left[player]):
                bet, side_bets = data.draw(st.sampled_from(steps)), {}
                left[player] -= bet
                for name in offered(self.rules):
                    if stake := self.chance.randint(0, min(bet, left[player]) // WHOLE) * WHOLE:
                        side_bets[name] = stake
                        left[player] -= stake
                yield Wager(bet, self.funds[player], side_bets, player)

    def held_seats(self):
        return zip((wager.player for wager in self.wagers), self.round.seats, strict=True)

    @precondition(lambda self: self.round and self.round.turn)
    @rule(data=st.data(), keen=st.booleans())
    def legal_move(self, data, keen):
        moves = self.round.turn.moves
        self.round = msgpack.decode(msgpack.encode(self.round), type=Round)
        self.shoe = self.round.shoe
        split = keen and Move.SPLIT in moves
        self.note(
            self.round.play(Move.SPLIT if split else data.draw(st.sampled_from(moves)), self.chance)
        )

    @precondition(lambda self: self.round)
    @rule(data=st.data())
    def illegal_move(self, data):
        legal = self.round.turn.moves if self.round.turn else ()
        before = msgpack.encode(self.round), self.chance.getstate()
        with pytest.raises(RefusedError, match=r"\w.*\.$"):
            self.round.play(
                data.draw(st.sampled_from([m for m in Move if m not in legal])), self.chance
            )
        assert (msgpack.encode(self.round), self.chance.getstate()) == before

    def note(self, events):
        if any(isinstance(event, Shuffled) for event in events):
            self.discards.clear()

    def on_table(self):
        cards = [card for hand in hands_of(self.round) for card in hand.cards]
        return cards + ([self.round.hole] if self.round.hole else [])

    @precondition(lambda self: self.round)
    @invariant()
    def money_is_conserved_and_never_negative(self):
        expected = dict(self.funds)
        for index, (player, seat) in enumerate(self.held_seats()):
            if self.round.turn:
                # A side bet's stake is off the bankroll only while an ace holds up the deal.
                side = sum(side_bet.net or -side_bet.stake for side_bet in seat.side_bets)
                expected[player] += side - seat.staked
            else:
                settled = self.round.settlements[index]
                parts = settled.insurance_net + sum(hand.net for hand in settled.hands)
                assert -seat.staked <= settled.main_net == parts <= 2 * seat.staked
                assert settled.balance == seat.funds
                if self.rules.original_bets_only and self.round.dealer.ending == "blackjack":
                    assert parts - settled.insurance_net >= -seat.bet
                expected[player] += settled.net
        assert all(0 <= seat.funds == expected[player] for player, seat in self.held_seats())

    @precondition(lambda self: self.round and self.rules.decks != "endless")
    @invariant()
    def no_card_is_duplicated_or_lost(self):
        held = Counter(self.shoe.cards + self.shoe.stacked + self.on_table())
        assert held + self.discards == Counter(DECK * self.rules.decks)

    @precondition(lambda self: self.round and self.round.turn)
    @invariant()
    def the_hole_card_is_not_exposed(self):
        events = self.round.events
        assert not any(isinstance(event, HoleShown) for event in events)
        shown = [event for event in events if isinstance(event, Dealt)]
        assert len(shown) == len(self.on_table()) - self.rules.has_hole_card
        if self.round.hole and self.shoe.cards:
            # With the hole card and a card of the shoe exchanged, a player knows just the same.
            shoe = structs.replace(self.shoe, cards=[self.round.hole, *self.shoe.cards[1:]])
            other = structs.replace(self.round, hole=self.shoe.cards[0], shoe=shoe)
            assert other.situation() == self.round.situation()

    @precondition(lambda self: self.round)
    @invariant()
    def the_events_tell_the_whole_round(self):
        assert hands_of(replay(self.round.events)) == hands_of(self.round)
        if self.round.unseen():
            seen = [card for hand in hands_of(self.round) for card in hand.cards]
            rest = Counter(DECK * self.rules.decks) - Counter(seen) - self.discards
            assert self.round.unseen() == count_values(rest.elements())

    def teardown(self):
        round_ = getattr(self, "round", None)
        while round_ and round_.turn:
            round_.play(self.chance.choice(round_.turn.moves), self.chance)
            moves = sum(isinstance(event, Moved) for event in round_.events)
            assert moves <= MOST_MOVES_PER_SEAT * len(round_.seats), "the round does not end"
        scene = Scene()
        for event in round_.events if round_ else ():
            scene.apply(event)
            assert say(event, scene, "ABCDE") != ""


TestAnyRound = AnyRound.TestCase
TestAnyRound.settings = settings(
    max_examples=150, stateful_step_count=60, derandomize=True, deadline=None, database=None
)
