"""The counter's plan on the screen, its drill, and the bet at a count check."""

import re
from math import floor
from unittest import mock

import pytest

from app.coach.plan import bet_at
from app.coach.systems import HI_LO, SYSTEMS
from tests.ui.appliance import appliance
from tests.ui.learner import enter, open_train, watch_cards

SIX_TO_FIVE = '[tables.casino]\nblackjack_pays = "6:5"'


def open_plan(machine):
    return open_train(machine).tap("counting", "plan")


def figure(pattern, machine):
    return float(re.search(pattern, machine.text)[1].replace("−", "-").replace(",", ""))


@pytest.mark.parametrize("by", ["tap", "choose"])
def test_a_changed_bet_is_answered_without_solving_and_is_kept(start, by):
    machine = open_plan(start())
    assert "needs a bankroll" in machine.text
    getattr(machine, by)("bankroll", "$20,000")
    for honest in ("Behind after 100 hours: 33%", "one seat", "flawless", "Risk of ruin: 4.9%"):
        assert honest in machine.text
    proposed = figure(r"wins \$([\d.]+\d)", machine)
    with mock.patch.object(machine.top, "solve") as solve:
        getattr(machine, by)(("step", 0), "more")
    assert not solve.called
    assert figure(r"wins \$([\d.]+\d)", machine) < proposed
    assert "At 0 or less: $20" in open_plan(machine.restart()).tap(("step", 0)).text
    assert figure(r"wins \$([\d.]+\d)", machine.tap("propose")) == proposed


def test_a_higher_risk_gets_larger_bets(start):
    machine = open_plan(start()).tap("bankroll", "$20,000", "risk", "1%")
    careful = machine.top.plan.ramp
    assert machine.tap("risk", "25%").top.plan.ramp[-1][1] > careful[-1][1]


def test_the_last_bet_cannot_be_sat_out(start):
    machine = open_plan(start(settings=SIX_TO_FIVE))
    for step in range(7):
        machine.tap(("step", step))
        if machine.page.targets["less"].action:
            machine.tap("less")
    assert [bet for _count, bet in machine.top.plan.ramp] == [0] * 6 + [5]


def test_the_plan_is_saved_beside_the_chart(start):
    with appliance() as device:
        stick = device.plug_in()
        machine = open_train(start()).tap("chart", "save").press("stay").tap("back")
        machine.tap("counting", "plan", "save")
        _chart, plan = sorted(stick.iterdir())
        assert plan.name in machine.text.replace(" ", "")
        assert "Behind after 100 hours" in plan.read_text("utf-8")


@pytest.mark.parametrize(
    ("settings", "said", "unsaid"),
    [
        ("", "more as it climbs", "No plan"),
        (SIX_TO_FIVE, "No plan beats this game", "more as it climbs"),
        ("[tables.casino]\npenetration = 0", "no count to bet by", "more as it climbs"),
    ],
)
def test_the_lesson_advises_betting_up_only_where_that_wins(start, settings, said, unsaid):
    machine = open_train(start(settings=settings)).tap("counting", "lesson", "next-page")
    assert (said in machine.text, unsaid in machine.text) == (True, False)


def test_a_table_without_a_count_has_no_plan(start):
    machine = open_train(start(settings='[tables.casino]\ndecks = "endless"')).tap("counting")
    assert [machine.page.targets[key].action for key in ("plan", "bet")] == [None, None]


@pytest.mark.parametrize("system", ["Hi-Lo", "KO"])
def test_whoever_knows_their_plan_passes_the_bet_drill(start, system):
    machine = open_train(start()).tap("counting", "system", system, "plan")
    ramp = machine.top.plan.ramp
    bets = sorted({bet for _count, bet in ramp})
    machine.tap("back", "bet")
    while machine.top.phase != "over":
        decks = figure(r"Decks left: (\S+)", machine) if system == "Hi-Lo" else 1
        bet = bet_at(ramp, floor(figure(r"Running count: (\S+)", machine) / decks))
        assert "Correct" in machine.press(*["stay"] * bets.index(bet)).hold().text
        machine.tap("right")
    assert "Passed" in machine.text


@pytest.mark.parametrize("name", ["ko", "halves"])
def test_ko_and_halves_are_counted_on_the_pad(start, name):
    system = SYSTEMS[name]
    machine = open_train(start()).tap("counting", "system", system.title, "cards")
    while machine.top.phase != "over":
        count = system.start(6) + system.total(watch_cards(machine))
        assert "Correct" in enter(machine, count).text
        machine.tap("right")


def test_h_and_s_step_the_number_pad(start):
    machine = open_train(start()).tap("counting", "true")
    for letter in "sssh":
        machine.key(ord(letter), types=letter).wait(0.5)
    assert machine.top._pad.value == 2


@pytest.mark.parametrize(("raises", "said"), [(0, "kept to your plan"), (1, "Your plan: $5.")])
def test_a_count_check_grades_the_last_bet_at_the_count_before_its_deal(start, raises, said):
    machine = open_train(start(settings=SIX_TO_FIVE)).tap("counting", "table")
    machine.app.prefer(pace="instant")
    machine.tap(*["left"] * raises)
    for _ in range(60):
        if machine.tap("right").screen == "count-check":
            break
    last, *earlier = (
        [event.card for event in past.events if hasattr(event, "card")]
        for past in machine.session.records.history(limit=99)
    )
    before = [card for cards in earlier for card in cards]
    enter(machine, HI_LO.total(before + last))
    assert said in machine.text
    assert ("wrong bet" in machine.text) == bool(raises)
    true = HI_LO.total(before) * 52 / (312 - len(before))
    assert figure(r" at (\S+\d)", machine) == pytest.approx(true, abs=0.051)
