"""The stored types keep all that the engine's hold."""

from random import Random
from typing import get_args

import pytest

from app.games import events
from app.games.dice import Roll
from app.games.hand import Ending, Hand, Seat, SideBet
from app.games.moves import Turn
from app.games.round import Round
from app.games.rules import BlackjackRules, DiceRules
from app.games.shoe import Shoe
from app.games.situation import Situation
from app.games.wager import Wager
from app.play.tables import Catalog
from app.store.stored import v1
from app.store.stored.decisions import load_decision, store_decision
from app.store.stored.packing import pack, unpack, unpack_or_skip
from app.store.stored.rounds import load_round, store_round
from app.store.stored.rules import rules_from, rules_text

ENGINE_TYPES = (
    *(BlackjackRules, DiceRules, Round, Shoe, Seat, Hand, SideBet, Turn, Situation, Roll),
    *(events.HandResult, *get_args(events.Event)),
)


@pytest.mark.parametrize("kind", ENGINE_TYPES)
def test_each_field_of_the_engine_has_a_place(kind):
    assert len(kind.__struct_fields__) <= len(
        getattr(v1, f"Stored{kind.__name__}").__struct_fields__
    )


def test_each_ending_can_be_stored():
    assert set(get_args(Ending)) <= set(get_args(v1.StoredEnding))


@pytest.mark.parametrize("table", ["vegas", "european", "friendly", "proteus", "chaser"])
def test_a_round_comes_back_the_same_at_every_decision(table):
    rules, chance = Catalog().find(table).rules, Random(1)
    side_bets = {"pairs": 100, "three_card": 200} if table == "vegas" else {}
    wagers = [Wager(2500, 50_000, side_bets, player=1)] * 2 if rules.betting else [Wager(0, 0)]
    shoe = Shoe(rules.decks)
    for _ in range(40):
        round_ = Round.deal(rules, shoe, wagers, chance)
        while round_.turn:
            decision = round_.situation(), chance.choice(round_.turn.moves)
            assert (
                unpack(pack(store_decision(decision)), v1.StoredDecision, load_decision) == decision
            )
            assert unpack(pack(store_round(round_)), v1.StoredRound, load_round) == round_
            round_.play(decision[1], chance)
        assert unpack(pack(store_round(round_)), v1.StoredRound, load_round) == round_


def test_rules_are_stored_without_the_keys_that_they_leave_alone():
    assert rules_text(BlackjackRules(decks=2)) == '{"game":"blackjack","decks":2}'
    for table in Catalog().tables:
        assert rules_from(rules_text(table.rules)) == table.rules


def test_a_value_that_is_skipped_is_logged(caplog):
    unknown_move = v1.StoredDecision(
        v1.StoredSituation((), 0, False, None, (), None, 0, 1, 0), "cheat"
    )
    for blob in (pack(unknown_move), pack(1), pack(1)[:-1], None):
        assert unpack_or_skip(blob, v1.StoredDecision, load_decision) is None
    assert len(caplog.records) == 4
