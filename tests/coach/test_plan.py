"""The risks of a plan against random walks, and plans for unusual tables."""

from random import Random

import numpy as np
import pytest

from app.coach import solutions
from app.coach.plan import CountedGame, PlacedBet, Plan, Prospects
from app.coach.planner import plan_from
from app.coach.printed_plan import plan_page, verdict
from app.coach.systems import HI_LO, SYSTEMS, Count
from app.odds.full_shoe import FullShoe
from app.odds.simulation import simulate
from app.play.tables import Catalog
from app.store.cache import Cache
from app.views.training import PlanChoices
from tests.games.tables import CASINO, changed
from tests.odds.any_table import any_rules


def game_at(rules, system=HI_LO, with_indices=False):
    counts = solutions.count_odds(rules, system, with_indices).finish(Cache())
    return CountedGame(rules, system, with_indices, counts)


@pytest.mark.parametrize("win", [0.16, -0.15])
def test_the_risks_are_those_of_random_walks(win):
    found, steps = Prospects(20, win, 37, 4000), 1000
    rounds = 100 * 100 / steps
    walks = np.random.default_rng(0).normal(win * rounds, 37 * rounds**0.5, (4000, steps)).cumsum(1)
    ruined = walks.min(axis=1) <= -4000
    ends = np.where(ruined, 0, 4000 + walks[:, -1])
    assert found.risk_within(100) == pytest.approx(ruined.mean(), abs=0.025)
    assert found.chance_behind(100) == pytest.approx((ends < 4000).mean(), abs=0.025)
    likely = np.quantile(ends, [0.05, 0.5, 0.95]).tolist()
    assert found.likely_range(100) == pytest.approx(likely, abs=350)


def test_a_huge_bankroll_in_a_losing_game_has_risks_that_are_numbers():
    found = Prospects(5, -0.5, 5, 10**8)
    assert (found.risk_within(20), found.chance_behind(100), found.risk_of_ruin) == (0, 1, 1)


@pytest.mark.parametrize("table", ["european", "friendly", "pocket"])
def test_the_spread_of_a_round_is_that_of_the_engine(table):
    rules, rounds = changed(Catalog().find(table).rules, penetration=0), 20_000
    played = simulate(rules, rounds, 1, lambda done, total: None)
    assert FullShoe(rules).mean_square() ** 0.5 == pytest.approx(
        played.stderr * rounds**0.5, rel=0.02
    )


@pytest.mark.parametrize("seed", range(6))
def test_any_table_with_a_count_gets_a_plan_within_its_limits(seed):
    chance = Random(seed)
    deal = {"decks": chance.choice([1, 2, 8]), "penetration": chance.choice([0.1, 0.5, 1])}
    rules = any_rules(chance, betting=True, min_bet=7, max_bet=chance.choice([7, 33, 500]), **deal)
    game = game_at(rules, chance.choice(list(SYSTEMS.values())), with_indices=seed % 3 == 0)
    assert sum(each.share for each in game.counts) == pytest.approx(1)
    assert all(abs(each.edge) < 0.5 < each.sd < 2 for each in game.counts)
    plan = plan_from(game, PlanChoices(10_000, 0.05))
    assert all(7 <= bet <= rules.max_bet for _count, bet in plan.ramp)
    assert (plan.prospects.win > 0) == game.can_be_beaten == ("No plan" not in verdict(plan))


def test_kos_edge_begins_near_its_published_key_counts():
    for decks, key in ((1, 2), (2, 1), (8, -6)):
        game = game_at(changed(CASINO, decks=decks, surrender=False), SYSTEMS["ko"])
        assert game.steps[1].count == pytest.approx(key, abs=1)


def test_a_saved_ramp_is_fitted_to_new_limits():
    plan = plan_from(game_at(CASINO), PlanChoices(5000, 0.05, ((0, 0), (1, 2), (3, 900))))
    assert [bet for _count, bet in plan.ramp] == [0, 5, 5, 500, 500, 500, 500]


@pytest.mark.parametrize(
    ("amount", "true", "funds", "is_allowed"),
    [
        (40, 2.5, 999, True),
        (20, 2.2, 999, True),
        (20, 2.6, 999, False),
        (80, 2.2, 999, False),
        (30, 2.5, 30, True),
        (5, -3, 999, True),
        (20, -3, 999, False),
    ],
)
def test_a_bet_keeps_to_the_plan_within_half_a_true_count(amount, true, funds, is_allowed):
    plan = Plan(game_at(CASINO), ((0, 0), (1, 20), (2, 40), (3, 80)), 5000, 0.05)
    assert plan.allows(PlacedBet(amount, Count(0, true), funds)) == is_allowed


def test_a_tables_title_stays_text_on_the_printed_plan():
    page = plan_page("<b>&", plan_from(game_at(CASINO), PlanChoices(20_000, 0.05)))
    assert "<h1>Hi-Lo plan for &lt;b&gt;&amp;</h1>" in page
