"""The stored types keep all that the engine's hold."""

import shutil
from random import Random
from typing import get_args

import pytest
from msgspec import Struct, defstruct, inspect

from app.games.dice import Call, Roll
from app.games.hand import Ending
from app.games.round import Round
from app.games.rules import BlackjackRules
from app.games.shoe import Shoe
from app.games.wager import Wager
from app.play.tables import Catalog
from app.store.seating import Match, Purse, Seating
from app.store.stored import blobs, v1
from app.store.stored.blobs import pack
from app.views.seats import BankrollRun, Bet, Tally
from deploy.tools.format_fixture import FIXTURES
from tests.play.sessions import open_saved, sql


def structs_within(part):
    if isinstance(part, inspect.StructType):
        yield part.cls
    if isinstance(part, Struct):
        part = tuple(getattr(part, name) for name in part.__struct_fields__)
    if isinstance(part, tuple):
        for inner in part:
            yield from structs_within(inner)


def test_every_type_within_a_blob_has_its_fields_checked():
    found = set(structs_within(inspect.multi_type_info([Round, Seating, Roll])))
    assert found - {BlackjackRules, Purse, Tally, BankrollRun} == set(blobs.STORED)


def test_a_field_without_a_place_is_named():
    with pytest.raises(TypeError, match=r"StoredTurn .* differ in \['clock'\]"):
        blobs.stored_type_of(defstruct("Turn", ["seat", "hand", "moves", "clock"]))


def test_a_seating_comes_back_the_same():
    bets = Bet(500, {"pairs": 100}), Bet(100, call=Call.OVER)
    purses = {-1: Purse(900, bets, Tally(1, 2, 3), BankrollRun(4, 5, 6, ("As",))), 2: Purse(0)}
    seating = Seating([2, -1], purses=purses, match=Match(10, [2, -1], 2), sitting=7)
    assert blobs.SEATING.unpack(blobs.SEATING.pack(seating)) == seating


def test_every_seat_of_an_old_throw_is_upgraded(tmp_path):
    db = shutil.copy(FIXTURES / "format_2.db", tmp_path / "hitstay.db")
    throw = ["seven", 1000, [3, 4], 4000, 104_000, [["over", 200, [3, 4], -200, 800]]]
    sql(db, "UPDATE rounds SET record = ? WHERE id = 2", pack(throw))
    with open_saved(tmp_path) as session:
        assert session.records.history(table="dice")[0].rolls == (
            Roll(Call.SEVEN, 1000, (3, 4), 4000, 104_000),
            Roll(Call.OVER, 200, (3, 4), -200, 800),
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
            assert blobs.DECISION.unpack(blobs.DECISION.pack(decision)) == decision
            assert blobs.ROUND.unpack(blobs.ROUND.pack(round_)) == round_
            round_.play(decision[1], chance)
        assert blobs.ROUND.unpack(blobs.ROUND.pack(round_)) == round_


def test_a_value_that_is_skipped_is_logged(caplog):
    unknown_move = v1.StoredDecision(
        v1.StoredSituation((), 0, False, None, (), None, 0, 1, 0), "cheat"
    )
    for blob in (pack(unknown_move), pack(1), pack(1)[:-1], None):
        assert blobs.DECISION.unpack_or_skip(blob) is None
    assert len(caplog.records) == 4
