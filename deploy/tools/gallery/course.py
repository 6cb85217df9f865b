"""The course: lessons by playing, the chart, the exam and a real casino."""

from tests.ui.learner import (
    back_to,
    chart_move,
    finish_drill,
    make,
    open_train,
    play_tutorial,
    sit_exam,
    take_step,
    worst_move,
)


def the_game(start):
    machine = open_train(start()).tap("course")
    yield "course-new"
    machine.tap("next").wait(4)
    yield "basics-first-hand"
    machine.tap("right").wait(4)
    yield "basics-try-again"
    take_step(machine.tap("right"))
    yield "basics-won"
    play_tutorial(machine.tap("right"))
    yield "basics-done"
    machine.tap("right").wait(4).tap("left").wait(2)
    yield "basics-ace-dropped"
    take_step(machine).tap("right")
    yield "basics-soft-or-hard"
    back_to(machine, "course").tap("dealer")
    take_step(machine)
    yield "basics-dealer-busts"
    take_step(take_step(machine.tap("right")).tap("right"))
    yield "basics-weak-upcards"
    take_step(back_to(machine, "course").tap("payouts")).tap("right")
    take_step(machine)
    yield "basics-blackjack"
    machine.tap("right").wait(4)
    yield "basics-double"


def the_chart(start):
    machine = open_train(start()).tap("course", "chart", "plain")
    yield "lesson-first"
    finish_drill(machine.tap("start"))
    yield "lesson-done"
    machine.tap("left")
    yield "course-begun"
    machine.tap("insurance")
    yield "lesson-insurance"
    finish_drill(machine.tap("back", "soft-high", "start")).tap("right")
    yield "lesson-long-rule"
    machine.tap("start")
    yield "lesson-drill"
    make(machine, chart_move(machine))
    yield "lesson-drill-right"
    back_to(machine, "course").tap("exam")
    yield "exam-ready"
    machine.tap("right")
    yield "exam"
    for _ in range(3):
        make(machine, worst_move(machine))
    machine.wait(400).settle()
    yield "exam-out-of-time"
    machine.app.prefer(exam_clock=False)
    sit_exam(back_to(machine.settle(), "course"), worst_move)
    yield "exam-all-wrong"


def a_real_casino(start):
    machine = open_train(start()).tap("course", "casino")
    yield "course-casino"
    machine.tap("signals")
    for lesson in ("signals", "bad-rules", "extra-bets", "systems", "evening"):
        at = 0
        while machine.top.step:
            at += 1
            yield f"casino-{lesson}-{at}"
            is_short = lesson == "signals" and at > 1
            machine.tap("right")
            if not is_short:
                yield f"casino-{lesson}-{at}-answer"
            machine.tap("right")
        machine.tap("right")
