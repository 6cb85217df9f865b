"""`hitstay plan`, against a separate simulator and the textbook formulas."""

import shlex
from math import exp

import pytest

from tests.odds.figures import rows

RAMP = "0=10 1=20 2=40 3=80 4=120"


@pytest.fixture
def plan(hitstay):
    return lambda options="": hitstay("plan", *shlex.split(options))


def bets(found):
    return {each["count"]: each["bet"] for each in found["counts"]}


@pytest.mark.parametrize("options", sorted({row["options"] for row in rows("counts")}))
def test_each_count_agrees_with_simulation(plan, options):
    found = {each["count"]: each for each in plan(f"{options} --json").json["counts"]}
    share, edge = (0.006, 0.002) if "decks=2" in options else (0.002, 0.001)
    assert sum(each["share"] for each in found.values()) == pytest.approx(1)
    for row in (row for row in rows("counts") if row["options"] == options):
        ours = found[int(row["count"])]
        assert ours["share"] == pytest.approx(float(row["share"]), abs=share)
        assert ours["edge"] == pytest.approx(float(row["edge"]), abs=edge)
        assert ours["sd"] == pytest.approx(float(row["sd"]), rel=0.01)


@pytest.mark.parametrize("row", rows("plans"), ids=lambda row: f"{row['options']} {row['ramp']}")
def test_each_ramp_agrees_with_simulation(plan, row):
    found = plan(f"{row['options']} --ramp='{row['ramp']}' --json").json
    average = float(row["average_bet"])
    assert found["average_bet"] == pytest.approx(average, rel=0.01)
    assert found["win"] == pytest.approx(float(row["win"]), abs=0.0005 * average)
    assert found["sd"] == pytest.approx(float(row["sd"]), rel=0.01)


def test_indices_gain_what_a_published_simulation_does(plan):
    """Garrrrrrrr/CountLab wins 1.46 units in 100 rounds by the chart, and 1.86 with indices."""
    for play, win, sd in (("chart", 1.46, 3.75), ("indices", 1.86, 3.86)):
        found = plan(f"--table vegas --ramp '{RAMP}' --play {play} --json").json
        assert (10 * found["win"], found["sd"] / 10) == pytest.approx((win, sd), rel=0.04)


def test_the_keys_and_their_definitions(plan):
    found = plan(f"--table casino --system hilo --ramp '{RAMP}' --bankroll 20000 --json").json
    assert list(found) == ["counts", "average_bet", "win", "sd", "n0", "score", "risk_of_ruin"]
    assert list(found["counts"][0]) == ["count", "share", "edge", "sd", "bet"]
    win, sd = found["win"], found["sd"]
    assert (found["n0"], found["score"], found["risk_of_ruin"]) == pytest.approx(
        ((sd / win) ** 2, 1e6 * (win / sd) ** 2, exp(-2 * win * 20_000 / sd**2))
    )
    assert [bets(found)[count] for count in (-6, 0, 3, 9)] == [10, 10, 80, 120]


def test_the_text_is_honest(plan):
    text = plan(f"--ramp '{RAMP}' --bankroll $20,000").out
    for words in (
        "wins $16.",
        "an hour",
        "trip of 20 hours",
        "after 100 hours",
        "one seat",
        "flawless",
    ):
        assert words in text


@pytest.mark.parametrize("system", ["hilo", "ko", "halves", "zen"])
@pytest.mark.parametrize(("bankroll", "risk"), [(20_000, 0.05), (20_000, 0.2), (10**7, 0.01)])
def test_a_proposed_ramp_keeps_to_the_table_and_the_risk(plan, system, bankroll, risk):
    found = plan(f"--system {system} --bankroll {bankroll} --risk {risk:.0%} --json").json
    ramp = list(bets(found).values())
    assert ramp == sorted(ramp)
    assert 5 <= ramp[0] < ramp[-1] <= min(500, 12 * ramp[0])
    assert all(bet % 5 == 0 for bet in ramp)
    assert found["win"] > 0
    assert found["risk_of_ruin"] <= risk


def test_more_risk_buys_a_larger_win(plan):
    low, high = (plan(f"--bankroll 20000 --risk {risk} --json").json for risk in (0.01, 0.2))
    assert high["win"] > 2 * low["win"]


def test_a_bankroll_that_is_too_small_is_told_what_it_takes(plan):
    needed = plan().out.split("needs a bankroll of ")[1].split(".")[0]
    assert "needs a bankroll" in plan("--json").err
    assert plan(f"--bankroll {needed} --json").json["risk_of_ruin"] <= 0.05


def test_a_game_that_no_ramp_beats_gets_that_verdict(plan):
    assert "No plan" in plan("--rule blackjack_pays=6:5 --bankroll 50000").out
    done = plan("--rule blackjack_pays=6:5 --json")
    assert (done.json["n0"], done.json["score"], done.json["risk_of_ruin"]) == (None, None, 1)
    assert (set(bets(done.json).values()), "No plan" in done.err) == ({5}, True)


@pytest.mark.parametrize(
    "ramp", ["4=1,000 −1=10", "-1 = $10; +4 = $1000", "-1=10,4=1000", " -1=10\t4=1000, 4=1000 "]
)
def test_a_ramp_is_read_as_people_type_it(hitstay, ramp):
    found = bets(hitstay("plan", "--rule", "max_bet=1000", "--ramp", ramp, "--json").json)
    assert (found[3], found[4]) == (10, 1000)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--rule decks=endless", "endless deck"),
        ("--rule penetration=0", "every round"),
        ("--rule penetration=0.01", "every round"),
        ("--table chaser", "Nobody bets"),
        ("--table dice", "dice"),
        ("--ramp ''", "COUNT=BET"),
        ("--ramp '10 20 40'", '"10" is not a step'),
        ("--ramp '0=10 1.5=20'", "whole numbers"),
        ("--ramp '0=12.50'", "whole numbers"),
        ("--ramp '0=-10'", "not a step"),
        ("--ramp '0=10 0=20'", "two bets"),
        ("--ramp '0=2'", "smallest bet here is $5"),
        ("--ramp '0=10 4=501'", "largest bet here is $500"),
        ("--ramp '0=0'", "sits out every round"),
        ("--ramp '0=0 99=10'", "sits out every round"),
        ("--bankroll 0", "--bankroll"),
        ("--bankroll nan", "--bankroll"),
        ("--risk 0", "--risk"),
        ("--play exact", "--play"),
    ],
)
def test_what_cannot_be_planned_is_refused(plan, options, said):
    assert said in plan(options).refusal
