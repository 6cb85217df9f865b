import shlex
from functools import reduce
from operator import getitem

import pytest

from tests.odds.figures import rows


@pytest.fixture
def run(hitstay):
    return lambda line: hitstay(*shlex.split(line))


def test_odds_gives_each_legal_move_and_the_best(run):
    found = run('odds --hand "8s,8H" --up k --rule decks=1 --json').json
    assert found.pop("best") == "split"
    assert found == pytest.approx(
        {
            "stay": -0.518291103,
            "hit": -0.511755198,
            "double": -1.023510395,
            "split": -0.446869007,
            "surrender": -0.5,
        }
    )


@pytest.mark.parametrize(
    ("flags", "keys", "best"),
    [
        ('--hand "T 2 4" --up 7', "hit stay", "hit"),
        ('--hand "T 9" --up A', "hit stay double surrender insurance", "stay"),
        ('--hand "7 7 7" --up 7', "stay", "stay"),
        ('--hand "8 8" --up 6 --table pocket', "hit stay", "stay"),
        ('--hand "2 2 2 2" --table proteus', "stay", "stay"),
        ('--hand "T A" --table proteus', "1 11", "11"),
        ('--hand "A 9" --table proteus', "hit stay", "stay"),
        ('--hand "A 9" --table proteus --aces 1', "hit stay", "hit"),
        ("--table dice --rule seven_pays=6", "under seven over", "seven"),
    ],
)
def test_odds_at_each_kind_of_table(run, flags, keys, best):
    found = run(f"odds {flags} --json").json
    assert (found.pop("best"), set(found)) == (best, set(keys.split()))
    assert best in run(f"odds {flags}").out


def test_a_blackjack_is_worth_its_payout_unless_the_dealer_may_still_match_it(run):
    assert run('odds --hand "A K" --up T --json').json["stay"] == pytest.approx(1.5)
    no_peek = run('odds --hand "A K" --up T --rule peek=false --json').json
    assert no_peek["stay"] == pytest.approx(1.5 * (1 - 23 / 309))


ALL_BUT_TENS = "A A A 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 7 7 7 7 8 8 8 8 9 9"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("odds --up T", "--hand"),
        ('odds --hand "8 8"', "--up"),
        ('odds --hand "8 8" --up "T 5"', "one card"),
        ('odds --hand "8 X" --up T', "--hand: 'X' is not a card"),
        ("odds --hand 8 --up T", "at least two cards"),
        ('odds --hand "T 9 5" --up T', "bust with 24"),
        ('odds --hand "A A" --up A --removed "A A" --rule decks=1', "only 4 × A, but 5"),
        ('odds --hand "K K" --up K --removed "K K" --rule decks=1', "only 4 × K"),
        ('odds --hand "KS KS" --up 5 --rule decks=1', "only 1 × KS"),
        (f'odds --hand "K K" --up 5 --removed "{"T " * 15}" --rule decks=1', "16 × ten-counts"),
        (f'odds --hand "9 9" --up A --removed "{ALL_BUT_TENS}" --rule decks=1', "has a blackjack"),
        (
            f'odds --hand "9 9" --up T --removed "{ALL_BUT_TENS}{" T" * 15}" --rule decks=1',
            "Too few",
        ),
        ('odds --hand "8 8" --up T --table proteus', "Leave out --up"),
        ('odds --hand "2 2 2 2 2" --table proteus', "at most 4 cards"),
        ('odds --hand "T 5 6 A" --table proteus', "had 21"),
        ('odds --hand "A 5" --table proteus --aces 2', "1 or as 11"),
        ('odds --hand "A 5" --table proteus --aces "1 1"', "more values"),
        ('odds --hand "A 5" --up 5 --aces 1', "Leave out --aces"),
        ('odds --hand "8 8" --table dice', "Leave out --hand"),
        ("edge --rule decks=9", "decks"),
        ('edge --removed "5 X"', "--removed: 'X' is not a card"),
        ('edge --removed "5 5 5 5 5" --rule decks=1', "only 4 × 5"),
        (f'edge --removed "{ALL_BUT_TENS}{" T" * 8}" --rule decks=1', "Too few"),
        ("edge --removed 5 --table dice", "Leave out --removed"),
        ('odds --hand "2 2 2 2 2 2" --up 5 --table friendly', "at most 5 cards"),
        ("simulate", "--rounds"),
        ("simulate --rounds 5 --jobs many", "--jobs"),
        ("simulate --rounds 5 --jobs -1", "-1"),
        ("simulate --rounds 0", "1 or more"),
    ],
)
def test_impossible_questions_are_refused(run, line, said):
    assert said in run(line).refusal


@pytest.mark.parametrize("row", rows("figures"), ids=lambda row: f"{row['command']} {row['key']}")
def test_reference_figures(run, row):
    found = reduce(getitem, row["key"].split("."), run(f"{row['command']} --json").json)
    assert found == pytest.approx(float(row["value"]), abs=float(row["within"]))


def test_split_aces_that_hit_but_do_not_double(run):
    """The gain is from a separate recursive solver: see tests/reference/README.md."""
    plain, hitting = (
        run(f"edge --rule hit_split_aces={value} --json").json for value in ("false", "true")
    )
    assert hitting["player_ev"] - plain["player_ev"] == pytest.approx(0.0018051077, abs=1e-9)


def test_edge(run):
    found = run("edge --json").json
    assert (found["player_ev"], found["side_bets"]) == (pytest.approx(-0.003302621), {})
    assert 0 < found["player_ev"] - found["chart_ev"] < 0.0001
    assert "Insurance is never taken." in found["assumes"]
    assert run("edge --table dice --json").json["player_ev"] == pytest.approx(-1 / 6)
    assert "side bet three_card returns -0.046209697" in run("edge --table vegas").out
    assert "player's edge is 0.2051%" in run("edge --rule decks=1").out


@pytest.mark.parametrize("table", ["pocket", "dice"])
def test_simulate_repeats_with_a_seed_and_saves_nothing(run, home, table):
    first, again = (run(f"simulate --rounds 300 --seed -3 --table {table} --json") for _ in "12")
    assert first.json == again.json
    assert (first.json["rounds"], set(first.json)) == (300, {"rounds", "mean", "stderr"})
    assert not list(home.rglob("*.db"))


@pytest.mark.parametrize("jobs", ["--jobs", "--jobs 2"])
def test_jobs_leave_a_seeds_result_as_it_is(run, jobs):
    line = "simulate --rounds 10500 --seed 4 --table dice --json"
    assert run(f"{line} {jobs}").json == run(line).json


def test_one_round_has_no_standard_error(run):
    assert run("simulate --rounds 1 --table proteus --json").json["stderr"] is None
    assert "1 round returned" in run("simulate --rounds 1 --table proteus").out


@pytest.mark.parametrize("seconds", [0, 60])
def test_stats_cover_every_decision_however_many_were_graded(hitstay, monkeypatch, seconds):
    monkeypatch.setattr("app.cli.play._GRADING_SECONDS", seconds)
    monkeypatch.setattr("app.coach.grading._GAMES_AT_ONCE", 2)
    assert hitstay("stats", "--json").json["accuracy"] is None
    turns = hitstay("play", "--table", "chaser", "--json", stdin="stay\ndeal\n" * 12 + "stay\n")
    stats = hitstay("stats", "--json").json
    (standing,) = stats["standings"]
    assert stats["decisions"] == standing["decisions"] == len(turns.events("turn")) > 0
    assert f"{stats['accuracy']:.1%}" in hitstay("stats").out
