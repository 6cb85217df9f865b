"""The commands that read, copy and replace the saved data."""

import csv
import json
import sqlite3
from contextlib import closing

import pytest

from app.cli import output
from app.play.session import Session
from config import locations

COUNTS = ("games", "player_wins", "dealer_wins", "ties")


@pytest.fixture
def played(hitstay, stack, tmp_path, monkeypatch):
    """Ann wins $15 and loses at Proteus; Bo ties, and wins 40 coins at dice."""
    monkeypatch.chdir(tmp_path)
    for cards, flags, move in (
        ("AS 9S KS 8S", "--player Ann --bet 10", ""),
        ("TS 8S TH 9H", "--table proteus", "stay"),
        ("TS TH 9S 9H", "--player Bo --table pocket --bet 25", "stay"),
        ("", "--table dice --bet 10", "seven"),
    ):
        stack(cards, dice="" if cards else "3 4")
        assert hitstay("play", *flags.split(), stdin=move).err == ""
    stack()


def games(hitstay, *flags):
    return hitstay("stats", "--json", *flags).json["games"]


def test_reading_before_any_game_creates_nothing(hitstay, home):
    assert games(hitstay) == games(hitstay, "--table", "dice") == 0
    assert hitstay("history", "--json").json == []
    assert "No rounds" in hitstay("history").err
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("flags", "counts", "net"),
    [
        ("", [3, 1, 1, 1], 15),
        ("--player ANN", [2, 1, 1, 0], 15),
        ("--table Pocket", [1, 0, 0, 1], 0),
        ("--table dice", [1, 1, 0, 0], 40),
        ("--table casino --player Bo", [0, 0, 0, 0], 0),
    ],
)
def test_stats(hitstay, played, flags, counts, net):
    stats = hitstay("stats", "--json", *flags.split()).json
    assert ([stats[key] for key in COUNTS], stats["net"]) == (counts, net)


def test_stats_in_text(hitstay, played):
    lines = [" ".join(line.split()) for line in hitstay("stats").out.splitlines()]
    assert {"Games 3", "Win rate 33.3%", "Ann casino 1 1 0 0 +$15 $1,015"} <= set(lines)
    assert {"Ann proteus 1 0 1 0", "Bo dice 1 1 0 0 +40 coins 1,040 coins"} <= set(lines)


def test_a_removed_table_keeps_its_stats(hitstay, settings):
    settings.write_text('[tables.mine]\nbased_on = "dice"')
    hitstay("play", "--table", "mine", "--bet", 1, stdin="over")
    settings.unlink()
    assert games(hitstay, "--table", "Mine") == 1


def test_history(hitstay, played):
    lines = [" ".join(line.split()) for line in hitstay("history").out.splitlines()]
    assert lines[1:] == [
        "4 dice Bo seven 3 + 4 win +40 coins",
        "3 pocket Bo 10♠ 9♠ 10♥ 9♥ tie $0",
        "2 proteus Ann 10♠ 8♠ 10♥ 9♥ loss",
        "1 casino Ann A♠ K♠ 9♠ 8♠ win +$15",
    ]
    newest = hitstay("history", "--json", "--player", "Ann", "--limit", 1).json
    assert [(row["round"], row["net"]) for row in newest] == [(2, None)]


def test_one_round_card_by_card(hitstay, played):
    story = hitstay("history", "--round", 1).out.splitlines()
    assert story.index("Ann gets the ace of spades.") < story.index("Ann has blackjack.")
    assert "3 and 4 make 7" in hitstay("history", "--round", 4).out


def test_a_hostile_name_in_the_database_stays_text(hitstay, played):
    with closing(sqlite3.connect(locations.data_dir() / "hitstay.db")) as db, db:
        db.execute("UPDATE players SET name = '\x1b]0;\x9b\u202e\n' || name")
    for command in ("stats", "history", "history --round 1", "play --bet 5", "stats --player x"):
        shown = hitstay(*command.split())
        assert r"\x1b]0;\x9b\u202e\n" in shown.out + shown.err
        assert (shown.out + shown.err).replace("\n", "").isprintable()


def test_export(hitstay, played, tmp_path):
    assert hitstay("export", "all.CSV").err == "Wrote 4 games to all.CSV.\n"
    rows = csv.DictReader((tmp_path / "all.CSV").read_text("utf-8-sig").splitlines())
    assert [row["net"] for row in rows] == ["15", "", "0", "40"]
    hitstay("export", "bo.json", "--player", "Bo")
    exported = json.loads((tmp_path / "bo.json").read_text())
    assert exported == hitstay("history", "--json", "--player", "Bo").json[::-1]
    assert exported == hitstay("export", "-", "--format", "JSON", "--player", "Bo").json


@pytest.mark.parametrize(("command", "name"), [("export", "all.csv"), ("backup", "all.db")])
def test_a_mistyped_data_folder_does_not_replace_a_good_file(
    hitstay, played, tmp_path, command, name
):
    hitstay(command, name)
    good = (tmp_path / name).read_bytes()
    run = hitstay(command, name, "--data-dir", "mistyped")
    assert (run.status, "Check --data-dir" in run.err) == (2, True)
    assert (tmp_path / name).read_bytes() == good


def test_reading_works_while_the_game_runs(hitstay, played):
    with Session.open(locations.data_dir(), []):
        for command in ("stats", "history", "export out.csv", "backup out.db"):
            assert hitstay(*command.split()).status == 0
        assert hitstay("restore", "out.db", "--yes").status == 1


@pytest.fixture
def backed_up(hitstay, played):
    """A backup of the one game of dice, and a second game since."""
    hitstay("backup", "copy.db")
    hitstay("play", "--table", "dice", stdin="over")


@pytest.mark.parametrize(
    ("flags", "typed", "status", "left"),
    [("--yes", "", 0, 1), ("", "Yes\n", 0, 1), ("", "n\n", 1, 2), ("", "\n", 1, 2), ("", "", 2, 2)],
)
def test_restore_asks_first(hitstay, backed_up, flags, typed, status, left):
    assert hitstay("restore", "copy.db", *flags.split(), stdin=typed).status == status
    assert games(hitstay, "--table", "dice") == left


def test_restore_needs_the_pin_even_with_yes(hitstay, backed_up, settings):
    settings.write_text("[owner]\npin = 0042")
    assert "needs the owner's PIN" in hitstay("restore", "copy.db", "--yes").refusal
    assert "Wrong PIN" in hitstay("restore", "copy.db", "--yes", stdin="42\n").refusal
    assert games(hitstay, "--table", "dice") == 2
    assert hitstay("restore", "copy.db", stdin="0042\ny\n").status == 0
    assert games(hitstay, "--table", "dice") == 1


def test_guessing_the_pin_is_slowed_across_runs(hitstay, backed_up, settings):
    settings.write_text("[owner]\npin = 0042")
    for guess in ("1111", "2222", "3333"):
        hitstay("restore", "copy.db", "--yes", stdin=guess)
    assert "Too many" in hitstay("restore", "copy.db", "--yes", stdin="0042").refusal


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("stats --table macau", "no table"),
        ("stats --player Cy", "Ann"),
        ("history --limit 0", "--limit"),
        ("history --round 5", "no round 5"),
        ("history --round 1 --player Bo", "no round 1"),
        ("history --round " + "9" * 30, "no round"),
        ("export", "FILE"),
        ("export out.xlsx", "--format"),
        ("export nowhere/out.csv", "no folder"),
        ("backup .", "not a plain file"),
        ("backup -", "Name a file"),
        ("restore nothing.db --yes", "nothing.db"),
        ("restore junk.db --yes", "junk.db"),
    ],
)
def test_bad_input(hitstay, played, tmp_path, command, cause):
    (tmp_path / "junk.db").write_text("not a database" * 100)
    assert cause in hitstay(*command.split()).refusal
    assert games(hitstay) == 3


def test_doctor_covers_every_topic_and_fails_on_a_fault(hitstay, played, settings):
    topics = {line.split()[0] for line in hitstay("doctor").out.splitlines()}
    assert {"Display", "Touch", "GPIO", "Sound", "Storage", "Power"} <= topics
    settings.write_text("buttons.hti = 5")
    checked = hitstay("doctor")
    assert (checked.status, "settings" in checked.err) == (1, True)
    assert "Did you mean hit?" in checked.out


def test_only_long_work_shows_progress(capsys, monkeypatch):
    now = 0
    monkeypatch.setattr(output, "monotonic", lambda: now)
    with output.progress("Copying") as report:
        for now in (0.5, 2, 3, 8):
            report(now, 10)
    assert capsys.readouterr() == ("", "Copying: 20%\nCopying: 80%\n")


@pytest.mark.parametrize("command", [["stats"], ["history"], ["export", "-"]])
@pytest.mark.parametrize("flag", ["--table", "--player"])
def test_a_name_that_is_not_utf_8_is_bad_input(hitstay, command, flag):
    assert "There is no" in hitstay(*command, flag, "caf\udce9").refusal
