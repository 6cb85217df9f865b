"""Damage, found at the start or in play."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from app.games import challenges
from app.games.moves import Move
from app.play.records import Records
from app.store.durability import recovery
from app.store.durability.checks import check_essentials
from app.store.errors import DamagedError, RecoveredError, StorageError
from app.store.stored import v1
from app.store.stored.blobs import pack
from tests.play.sessions import finish_backup, open_saved, play_at_random, sql

PAGE = 4096


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def root_page(path, name):
    return sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0]


def smash(path, name):
    overwrite(path, (root_page(path, name) - 1) * PAGE, b"\xff" * PAGE)


def change_a_card(path):
    ((snapshot,),) = sql(path, "SELECT round FROM table_states WHERE round IS NOT NULL")
    other = snapshot.replace(b"\xa2AS", b"\xa2KS")
    sql(path, "UPDATE table_states SET round = ? WHERE round IS NOT NULL", other)


DAMAGE = {
    "noise": lambda db: db.write_bytes(Random(1).randbytes(9000)),
    "empty": lambda db: db.write_bytes(b""),
    "cut short": lambda db: db.write_bytes(db.read_bytes()[: 5 * PAGE + 7]),
    "header": lambda db: overwrite(db, 0, bytes(100)),
    "schema format": lambda db: overwrite(db, 44, b"\0\0\0\x09"),
    "accounts": lambda db: smash(db, "accounts"),
    "ledger": lambda db: smash(db, "ledger"),
    "index": lambda db: smash(db, "seats_by_account"),
    "counters": lambda db: smash(db, "sqlite_sequence"),
    "card": change_a_card,
    "rules": lambda db: sql(db, "UPDATE rule_sets SET rules = id"),
    "table": lambda db: sql(db, "DROP TABLE grades"),
    "players": lambda db: sql(db, "DELETE FROM players"),
    "seat": lambda db: sql(db, "UPDATE table_states SET seating = ?", pack(v1.StoredSeating())),
    "foreign": lambda db: (db.unlink(), sql(db, "CREATE TABLE notes (text)")),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_for_the_newest_backup(folder, db, damage):
    DAMAGE[damage](db)
    damaged = db.read_bytes()
    with pytest.raises(DamagedError, match=r"hitstay restore .*round-41"), Records.open(folder):
        pass
    with open_saved(folder) as session:
        (notice,) = session.notices
        assert "hitstay-damaged-1.db" in notice
        assert "backup from round 41" in notice
        play_at_random(session, "casino", 1)
        assert session.records.stats().games == 42
        assert session.archive.audit().problems == ()
    assert (folder / "hitstay-damaged-1.db").read_bytes() == damaged
    with open_saved(folder) as session:
        assert session.notices == (notice,)
        session.mark_notices_seen()
        assert session.notices == ()
    with open_saved(folder) as session:
        assert session.notices == ()


def test_the_loss_is_counted_where_it_can_be_and_no_damaged_file_is_overwritten(folder, db):
    for damage, loss in [
        ("ledger", "The last 4 rounds are lost."),
        ("ledger", "No finished round is lost."),
        ("noise", "Whatever was played after it is lost."),
    ]:
        DAMAGE[damage](db)
        with open_saved(folder) as session:
            assert session.notices[-1].endswith(loss)
    assert len(list(folder.glob("hitstay-damaged-?.db"))) == 3


@pytest.mark.parametrize(("bad", "games", "words"), [(1, 21, "round 21"), (3, 0, "no good backup")])
def test_damaged_backups_are_passed_over(folder, db, bad, games, words):
    for path in [db, *sorted(folder.glob("backups/*"))[-bad:]]:
        smash(path, "rounds")
    with open_saved(folder) as session:
        assert words in session.notices[0]
        assert session.records.stats().games == games


def test_a_recovery_that_is_cut_short_is_finished_at_the_next_start(folder, db):
    db.with_name("hitstay.db-wal").write_bytes(b"log")
    assert recovery.set_aside(db).with_name("hitstay-damaged-1.db-wal").read_bytes() == b"log"
    with open_saved(folder) as session:
        assert session.notices[0].startswith("hitstay.db was missing.")
        assert session.records.stats().games == 41


def test_damage_met_by_a_move_refuses_it_and_play_goes_on_from_the_backup(folder, db):
    with open_saved(folder) as session:
        session.sit("pocket")
        change_a_card(db)
        with pytest.raises(RecoveredError, match="The last 4 rounds are lost"):
            session.move(Move.STAY)
        assert session.state().turn is None
        play_at_random(session, "pocket", 1)
        assert session.records.stats().games == 42


def test_damage_deep_in_the_file_is_found_by_the_next_backup_which_displaces_no_good_one(
    folder, db
):
    page = root_page(db, "sqlite_autoindex_rule_sets_1")
    pages = db.stat().st_size // PAGE
    db.write_bytes(db.read_bytes() + db.read_bytes()[(page - 1) * PAGE : page * PAGE])
    overwrite(db, 28, (pages + 1).to_bytes(4))  # One more page, which belongs to nothing.
    good = sorted(folder.glob("backups/*"))
    with open_saved(folder) as session:
        assert session.notices == ()
        play_at_random(session, "dice", 16)
        finish_backup(session)
        assert sorted(folder.glob("backups/*")) == good
        with pytest.raises(RecoveredError, match="The last 20 rounds are lost"):
            session.state()


def test_the_coach_leaves_a_recovery_to_the_player_who_can_be_told(folder, db):
    with open_saved(folder) as session:
        sql(db, "UPDATE rule_sets SET rules = id")
        with pytest.raises(DamagedError):
            session.grades.ungraded(1)
        with pytest.raises(RecoveredError):
            session.overview()


@pytest.mark.parametrize("whole_folder", [False, True])
def test_no_move_is_saved_into_a_deleted_file(folder, db, whole_folder):
    with open_saved(folder) as session:
        session.sit("pocket")
        shutil.rmtree(folder) if whole_folder else db.unlink()
        with pytest.raises(RecoveredError, match="missing"):
            session.move(Move.STAY)
        play_at_random(session, "dice", 1)
        with pytest.raises(StorageError, match="already running"):
            open_saved(folder)
    with Records.open(folder) as records:
        assert records.stats(table="dice").games == 1


def test_one_unreadable_round_costs_only_that_round(folder, db):
    sql(db, "UPDATE rounds SET record = x'01' WHERE id IN (45, 43)")
    sql(db, "UPDATE decisions SET decision = x'01' WHERE game = 2")
    with open_saved(folder) as session:
        assert session.sit("casino").round is None
        assert [past.id for past in session.records.history(limit=3)] == [44, 42, 41]
        assert [game.number for game in session.grades.ungraded(99) if game.void] == [43, 45]
        assert session.archive.export(folder / "a.csv", "csv") == 45
        assert session.notices == ()
    assert (folder / "a.csv").read_text().count("unreadable") == 2


def test_a_view_of_the_owners_own_is_not_damage(folder, db):
    sql(db, "CREATE VIEW mine AS SELECT name FROM players")
    with open_saved(folder) as session:
        assert session.notices == ()


def test_the_check_at_the_start_takes_no_more_steps_after_more_challenges(tmp_path):
    def steps_after(count):
        with open_saved(tmp_path) as session:
            for _ in range(count):
                state = session.start_challenge()
                while state.turn or not state.match.over:
                    if state.turn:
                        move = Move.STAY if Move.STAY in state.turn.moves else Move.DECLINE
                        state = session.move(move).state
                    else:
                        state = session.deal({1: challenges.BET}).state
                session.leave_match()
        steps = []
        with closing(sqlite3.connect(tmp_path / "hitstay.db")) as db:
            db.execute("DELETE FROM badges")  # There are only so many to earn.
            db.set_progress_handler(lambda: steps.append(1), 1)
            check_essentials(db, tmp_path)
        return len(steps)

    earlier = steps_after(2)
    assert steps_after(5) == earlier
