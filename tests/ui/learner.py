"""Verbs for a simulated learner, who reads the cards from the page and answers by touch."""

from random import Random
from unittest import mock

from app.coach import coaching, solutions
from app.coach.systems import HI_LO
from app.ui.drawing.sprite import Sprite

SIDE_OF = {"hit": "left", "insure": "left", "1": "left"}
SIDE_OF |= {"stay": "right", "decline": "right", "11": "right"}


def open_train(machine, seed=0):
    """From the main menu, with drills that deal the same hands every time."""
    with mock.patch("app.ui.screens.train.menu.SystemRandom", return_value=Random(seed)):
        return machine.tap("Train")


def back_to(machine, screen):
    while machine.screen != screen:
        machine.tap("back" if "back" in machine.page.targets else "menu")
    return machine


def chart_of(machine):
    return solutions.chart(machine.top.student.rules)


def chart_move(machine):
    return chart_of(machine).play(machine.top.question)


def worst_move(machine):
    return coaching.advise(chart_of(machine).rules, machine.top.question).options[-1].move


def make(machine, move):
    return machine.tap(SIDE_OF.get(move, move))


def finish_drill(machine, choose=chart_move):
    while machine.top.question:
        make(machine, choose(machine)).tap("right")
    return machine


def play_tutorial(machine, press=None):
    """Do as the coach says, and answer rightly, until the lesson is done."""
    while machine.top.step:
        take_step(machine, press)
        (press or machine.tap)("right")
    return machine


def take_step(machine, press=None):
    press, top = press or machine.tap, machine.top
    machine.wait(4)  # For the cards to be dealt.
    while top.play and top.play.cue:
        move = top.play.cue.move
        press(SIDE_OF.get(move, move))
        machine.wait(4)
    return machine if top.play else press(("left", "right")[top.step.right])


def sit_exam(machine, choose=chart_move):
    machine.tap("exam", "right")
    while machine.screen == "exam":
        make(machine, choose(machine))
    return machine


def watch_cards(machine):
    """Every card that goes by in a counting drill. A whole deck is turned by STAY."""
    seen = {}
    while "What is the running count?" not in machine.text:
        for item in machine.page.items:
            if isinstance(item, Sprite) and type(item.widget).__name__ == "CardFace":
                seen[item.key] = item.widget.card
        if machine.top.kind == "deck":
            machine.press("stay", seconds=0.3, settle=False)
        else:
            machine.wait(0.25 + machine.app.next_deadline - machine.now)
    machine.settle()
    return list(seen.values())


def enter(machine, number):
    """On the number pad."""
    keys = f"{number:g}".removesuffix("5") if number % 1 else f"{number:.0f}"
    machine.tap(*[("key", char) for char in keys], settle=False)
    return machine.tap("answer")


def bet_by_the_count(session, rounds):
    """Play the chart at the casino, with $5 more for each point of Hi-Lo true count."""
    state = session.sit("casino")
    chart = solutions.chart(state.table.rules)
    for _ in range(rounds):
        count = 0 if state.shoe.shuffle_due else HI_LO.count(state.shoe.unseen).true
        state = session.deal({1: 500 * max(1, round(count + 2))}).state
        while state.turn:
            state = session.move(chart.play(state.situation)).state
