import csv
import json

import pytest

from app.games.dice import Call
from tests.play.sessions import open_saved, play, play_at_random, practice, throw


def read_csv(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def test_a_split_and_a_roll_in_both_formats(tmp_path):
    with open_saved(tmp_path, "8S 9H 8D KC TS 2H 5C", "1 2") as session:
        session.players.rename(1, "李雷")
        play(session, "casino", {1: 500}, "split", "stay", "double")
        session.sit("dice")
        throw(session, Call.UNDER, 300)
        assert session.archive.export(tmp_path / "a.csv", "csv") == 2
        session.archive.export(tmp_path / "a.json", "json", table="casino")
    assert (tmp_path / "a.csv").read_text("utf-8").splitlines() == [
        "\ufeffround,time,table,seat,player,result,bet,net,balance,hands,dealer,moves,dice,"
        "side_bets,match,time_trusted",
        "1,2023-11-15T12:00:00Z,casino,1,李雷,loss,5,-15,985,8S TS | 8D 2H 5C,"
        "9H KC,split stay double,,,false,true",
        "2,2023-11-15T12:00:00Z,dice,1,李雷,win,3,3,1003,,,under,1 2,,false,true",
    ]
    (row,) = json.loads((tmp_path / "a.json").read_bytes())
    assert (row["player"], row["net"], row["hands"][1]) == ("李雷", -15, ["8D", "2H", "5C"])


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1", "a;=1+1", 'a;"=1', "a,=1"]
)
def test_no_name_becomes_a_formula(tmp_path, name):
    session = practice()
    session.players.rename(1, name)
    play_at_random(session, "proteus", 1)
    session.archive.export(tmp_path / "a.csv", "csv")
    session.archive.export(tmp_path / "a.json", "json")
    for delimiter in ",;":
        cells = read_csv(tmp_path / "a.csv", delimiter)[1]
        assert not any(cell.lstrip('"').startswith(tuple("=+-@\uff1d")) for cell in cells)
    assert read_csv(tmp_path / "a.csv")[1][4].replace("'", "") == name
    assert json.loads((tmp_path / "a.json").read_bytes())[0]["player"] == name


def test_one_player_gets_only_their_seats_and_an_empty_history_is_still_valid(tmp_path):
    session, path = practice(), tmp_path / "a.json"
    assert session.archive.export(path, "json") == 0
    assert json.loads(path.read_bytes()) == []
    session.players.fill_seats(3)
    play_at_random(session, "casino", 2)
    session.archive.export(path, "json", player_id=2)
    assert [(row["round"], row["seat"]) for row in json.loads(path.read_bytes())] == [
        (1, 2),
        (2, 2),
    ]


def test_an_interrupted_export_leaves_the_old_file(tmp_path):
    def interrupt(done):
        raise KeyboardInterrupt

    (tmp_path / "a.csv").write_text("old")
    session = practice()
    session.sit("dice")
    throw(session, Call.UNDER, 300)
    with pytest.raises(KeyboardInterrupt):
        session.archive.export(tmp_path / "a.csv", "csv", progress=interrupt)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.csv": "old"}
