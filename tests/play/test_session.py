"""Rounds through a Session: what is saved, what comes back, and what stays hidden."""

from collections import Counter

import msgspec
import pytest

from app.games.dice import Call
from app.games.errors import RefusedError
from app.games.events import Settled, Shuffled
from app.games.moves import Move
from app.games.rules import DiceRules
from app.play.session import Session
from app.play.tables import Table
from app.store.stored import blobs
from app.views.preferences import Preferences
from app.views.seats import Bet
from tests.play.sessions import (
    TABLES,
    changed,
    dump,
    open_saved,
    play,
    play_at_random,
    practice,
    sql,
    throw,
)

SIXTEEN_V_NINETEEN = "TS 9H 6D KC 5S"


def test_an_open_round_comes_back_whole_and_has_the_same_future(tmp_path):
    with open_saved(tmp_path, SIXTEEN_V_NINETEEN) as session:
        before = play(session, "casino", {1: 1000})
    with open_saved(tmp_path, seed=1) as session:
        assert session.sit("casino") == before
        assert before.seats[0].balance == 99_000
        after = session.move(Move.HIT).state
    assert after.round.events[-1] == Settled(
        0, "win", 1000, 2000, 101_000, after.round.events[-1].hands
    )
    with open_saved(tmp_path) as session:
        assert session.sit("casino") == after
        assert after.shoe.remaining == 312 - 5
        assert session.records.stats().player_wins == 1


def test_the_hole_card_does_not_leave_the_session():
    state = play(practice(SIXTEEN_V_NINETEEN), "casino", {1: 1000})
    assert b"KC" not in msgspec.json.encode(state)
    assert sum(state.shoe.unseen) == state.shoe.remaining + 1 == 309


def test_a_state_is_not_changed_by_later_moves():
    session = practice(SIXTEEN_V_NINETEEN)
    state = play(session, "casino", {1: 1000})
    seen = msgspec.json.encode(state)
    update = session.move(Move.HIT)
    assert msgspec.json.encode(state) == seen
    assert state.round.events + update.events == update.state.round.events


@pytest.mark.parametrize(
    ("table", "intent", "reason"),
    [
        ("casino", lambda s: s.move(Move.SPLIT), "equal value"),
        ("casino", lambda s: s.deal({1: 500}), "Finish this round"),
        ("casino", lambda s: s.start_afresh(1), "Finish this round"),
        ("casino", lambda s: throw(s, Call.OVER, 100), "no dice"),
        ("pocket", lambda s: s.move(Move.HIT), "Deal first"),
        ("pocket", lambda s: s.stay_on_all(), "Deal first"),
        ("pocket", lambda s: s.deal({1: 500}), "smallest bet"),
        ("pocket", lambda s: s.deal({1: 10**30}), "largest bet"),
        ("pocket", lambda s: s.deal({}), "sitting out"),
        ("pocket", lambda s: s.deal({1: 2500, 9: 2500}), "seated"),
        ("pocket", lambda s: s.start_afresh(1), "cannot cover"),
        ("pocket", lambda s: s.start_afresh(9), "seated"),
        ("proteus", lambda s: s.deal({1: 500}), "Nobody bets"),
        ("dice", lambda s: s.deal({1: 500}), "no cards"),
        ("dice", lambda s: s.move(Move.HIT), "no cards"),
        ("dice", lambda s: throw(s, Call.OVER, 10**30), "more than the bankroll"),
        ("dice", lambda s: s.sit("poker"), 'no table "poker"'),
    ],
)
def test_a_refusal_changes_nothing(tmp_path, table, intent, reason):
    with open_saved(tmp_path, SIXTEEN_V_NINETEEN) as session:
        play(session, "casino", {1: 1000})
        state, saved = session.sit(table), dump(tmp_path / "hitstay.db")
        with pytest.raises(RefusedError, match=reason):
            intent(session)
        assert (session.state(), dump(tmp_path / "hitstay.db")) == (state, saved)


def test_the_menu_knows_the_last_table_and_the_waiting_hands(tmp_path):
    with open_saved(tmp_path, SIXTEEN_V_NINETEEN) as session:
        assert session.overview().last_table is None
        with pytest.raises(RefusedError, match="Choose a table"):
            session.state()
        play(session, "casino", {1: 1000})
        assert session.overview().balance == 99_000
        session.sit("Pocket")
    with open_saved(tmp_path) as session:
        menu = session.overview()
    assert (menu.player.name, menu.last_table.name, menu.balance) == ("Player 1", "pocket", 20_000)
    assert menu.waiting == {"casino"}


def test_a_round_stays_with_its_player():
    session = practice(SIXTEEN_V_NINETEEN)
    play(session, "casino", {1: 1000})
    ann = session.players.add("Ann")
    session.players.switch(ann.id)
    play_at_random(session, "pocket", 2)
    state = session.sit("casino")
    assert state.round.names == ("Player 1",)
    assert (state.seats[0].player, state.seats[0].balance) == (ann, 100_000)
    session.move(Move.STAY)
    assert session.records.stats(1, "casino").net == -1000
    assert session.records.stats(ann.id, "casino").games == 0


def test_changed_rules_start_with_the_next_round_and_a_new_shoe(tmp_path):
    with open_saved(tmp_path, SIXTEEN_V_NINETEEN) as session:
        play(session, "casino", {1: 1000})
    with open_saved(tmp_path, tables=changed("casino", "decks=2", "surrender=false")) as session:
        assert session.sit("casino").table.rules.decks == 6
        state = session.move(Move.SURRENDER).state
        assert (state.round.rules.decks, state.table.rules.decks) == (6, 2)
        assert (state.shoe.remaining, state.seats[0].balance) == (104, 99_500)
        assert session.deal({1: 500}).events[0] == Shuffled()


def test_a_hand_at_a_table_that_is_gone_can_be_finished_but_no_other_dealt(tmp_path):
    with open_saved(tmp_path, SIXTEEN_V_NINETEEN) as session:
        play(session, "casino", {1: 1000})
    with open_saved(tmp_path, tables=TABLES[-1:]) as session:
        assert [table.name for table in session.overview().tables] == ["dice", "casino"]
        session.sit("casino")
        state = session.move(Move.HIT).state
        assert (state.closed, state.seats[0].balance) == (True, 101_000)
        with pytest.raises(RefusedError, match="no longer offered"):
            session.deal({1: 1000})
        assert session.overview().last_table is None


def test_a_table_turned_to_dice_finishes_its_hand_and_keeps_dollars_apart_from_coins(tmp_path):
    with open_saved(tmp_path, SIXTEEN_V_NINETEEN) as session:
        play(session, "casino", {1: 1000})
    with open_saved(tmp_path, tables=[Table("casino", "Casino", DiceRules(bankroll=7))]) as session:
        session.sit("casino")
        assert session.move(Move.HIT).state.round.balances == (101_000,)
        assert session.state().seats[0].balance == 700


def test_a_table_that_gains_betting_opens_a_bankroll(tmp_path):
    with open_saved(tmp_path) as session:
        play_at_random(session, "chaser", 3)
    with open_saved(tmp_path, tables=changed("chaser", "betting=true")) as session:
        assert session.sit("chaser").seats[0].balance == 100_000
        play_at_random(session, "chaser", 3)
        assert session.archive.audit().problems == ()


def test_a_seat_that_sits_out_is_remembered_and_skipped():
    session = practice("TS 9H 8D KC 9S QD")
    session.players.fill_seats(3)
    assert session.sit("casino").repeat_bets is None
    state = play(session, "casino", {3: 2500, 1: 500}, "stay", "stay")
    assert state.round.names == ("Player 1", "Player 3")
    assert [seat.sitting_out for seat in state.seats] == [False, True, False]
    assert [seat.balance for seat in state.seats] == [100_500, 100_000, 100_000]
    assert state.repeat_bets == {1: (Bet(500),), 3: (Bet(2500),)}
    assert session.sit("proteus").repeat_bets == {1: (Bet(0),)}


def test_going_broke_and_starting_afresh():
    session = practice("TS 9H 6D KC", bankroll=1250)
    state = play(session, "casino", {1: 1000}, "stay")
    assert state.is_broke(state.seats[0])
    assert state.repeat_bets is None
    assert session.start_afresh(1).state.seats[0].balance == 100_000
    stats = session.records.stats()
    assert (stats.fresh_bankrolls, stats.net) == (1, -1000)
    assert session.archive.audit().problems == ()


@pytest.mark.parametrize(
    ("table", "cards", "bets", "results"),
    [
        ("casino", "T T A 9 6 7", {1: 500, 2: 500}, ["win", "loss"]),
        ("proteus", "A A T 2 3 2", {1: 0}, ["loss"]),
        ("proteus", "T A T 9", {1: 0}, ["win"]),
    ],
)
def test_staying_on_all_hands_stakes_nothing_and_never_busts(table, cards, bets, results):
    session = practice(cards)
    session.players.fill_seats(2)
    play(session, table, bets)
    settled = [event for event in session.stay_on_all().events if isinstance(event, Settled)]
    assert [one.result for one in settled] == results
    assert not any(one.insurance_net or one.hands[0].outcome == "bust" for one in settled)


def test_dice_have_their_own_coins_and_show_the_last_roll_after_a_restart(tmp_path):
    with open_saved(tmp_path, dice="3 4") as session:
        session.sit("dice")
        state = throw(session, Call.SEVEN, 1000).state
    assert (state.roll.dice, state.seats[0].balance, state.repeat_bets) == (
        (3, 4),
        104_000,
        {1: (Bet(1000, call=Call.SEVEN),)},
    )
    with open_saved(tmp_path) as session:
        assert session.sit("dice") == state
        assert (session.records.stats().games, session.records.stats(table="dice").games) == (0, 1)
        session.players.switch(session.players.add("Ann").id)
        assert session.state().roll is None


def test_loaded_dice_cannot_overflow_a_bankroll():
    session = practice(dice=(3, 4) * 40)
    state = session.sit("dice")
    with pytest.raises(RefusedError, match="covers no stake"):  # noqa: PT012
        while True:
            state = throw(session, Call.SEVEN, state.seats[0].balance).state


def test_a_refusal_uses_up_no_practice_cards_or_dice():
    session = practice("AS 9H KD 7C", dice=(6, 6))
    with pytest.raises(RefusedError):
        play(session, "casino", {1: 1})
    assert session.deal({1: 1000}).state.seats[0].balance == 101_500
    session.sit("dice")
    with pytest.raises(RefusedError):
        throw(session, Call.OVER, 1)
    assert throw(session, Call.OVER, 100).state.roll.dice == (6, 6)


def test_practice_cards_that_the_shoe_cannot_hold_are_refused():
    with pytest.raises(RefusedError, match="does not hold another A"):
        practice("A A A A A").sit("pocket")


def test_play_in_memory_is_labelled_and_writes_no_file(tmp_path, home, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for session, mode in ((practice(), "practice"), (Session.unsaved(TABLES), "unsaved")):
        play_at_random(session, "casino", 3)
        session.players.clear_stats(None)
        assert session.mode == mode
        with pytest.raises(RefusedError, match="Nothing is saved"):
            session.restore(tmp_path / "backup.db")
    assert [*tmp_path.iterdir(), *home.iterdir()] == []


def test_preferences_are_remembered_and_a_senseless_one_falls_back(tmp_path):
    with open_saved(tmp_path) as session:
        assert session.preferences() == Preferences()
        session.prefer(pace="fast", volume=30, mute=True)
        for wrong in ({"volume": 101}, {"pace": "brisk"}, {"colour": True}):
            with pytest.raises(msgspec.ValidationError):
                session.prefer(**wrong)
    sql(tmp_path / "hitstay.db", "UPDATE preferences SET value = '{' WHERE name = 'volume'")
    with open_saved(tmp_path) as session:
        assert session.preferences() == Preferences(pace="fast", mute=True)
        assert session.notices == ()


def test_a_hit_decodes_the_round_once_and_writes_one_row(monkeypatch):
    decoded, statements, load = [], [], blobs.ROUND.unpack
    with practice("2 9 3 9 4") as session:  # A saved game's backups would decode it too.
        play(session, "casino", {1: 500})
        monkeypatch.setattr(blobs.ROUND, "unpack", lambda one: decoded.append(one) or load(one))
        session._store._db.set_trace_callback(statements.append)
        assert session.move(Move.HIT).state.situation.total == 9
    verbs = Counter(statement.split()[0] for statement in statements)
    assert (len(decoded), verbs) == (1, {"BEGIN": 1, "SELECT": 5, "UPDATE": 1, "COMMIT": 1})


def test_a_change_of_the_tables_on_offer_reaches_the_table_that_is_open():
    session = practice()
    session.sit("casino")
    session.offer(changed("casino", "decks=2"))
    assert session.state().shoe.size == 104
    session.offer([table for table in TABLES if table.name != "casino"])
    assert session.state().closed
