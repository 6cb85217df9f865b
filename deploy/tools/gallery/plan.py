"""The counter's plan, its drill, and the systems that differ from Hi-Lo."""

from app.coach.plan import PlacedBet
from app.coach.systems import SYSTEMS, Count
from app.ui import screens
from tests.ui.learner import enter, open_train


def plan(start):
    machine = open_train(start()).tap("counting", "plan")
    yield "plan-small-bankroll"
    machine.tap("bankroll")
    yield "plan-bankroll"
    machine.tap("$20,000")
    yield "plan"
    machine.tap(("step", 0), "less", "less", "less")
    yield "plan-sitting-out"
    machine.tap("propose", "back", "bet")
    yield "counting-bet"
    machine.tap(("bet", 45), "answer")
    yield "counting-bet-marked"
    halves, unseen = SYSTEMS["halves"], (20,) * 9 + (90,)
    last_bet = PlacedBet(500, Count(6, 2.4), 1000)
    machine.app.go(screens.CountCheckScreen, machine.top.student, unseen, halves, last_bet)
    machine.settle()
    yield "count-check-halves"
    enter(machine, 10)
    yield "count-check-bet"


def plan_for_ko_at_high_stakes(start):
    settings = "[tables.casino]\nmin_bet = 1000\nmax_bet = 50000\nbankroll = 1000000"
    machine = open_train(start(settings=settings)).tap("counting", "system", "KO")
    yield "counting-menu-ko"
    machine.tap("plan")
    yield "plan-ko"
    machine.tap("back", "lesson")
    yield "counting-lesson-ko"
    machine.tap("back", "system", "Wong Halves", "lesson")
    yield "counting-lesson-halves"


def plan_at_6_to_5(start):
    open_train(start(settings='[tables.casino]\nblackjack_pays = "6:5"')).tap("counting", "plan")
    yield "plan-unbeatable"
