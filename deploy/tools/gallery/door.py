"""The main menu, and what lies one press from it."""

from unittest import mock

from app.games.money import dollars
from app.views.badges import BADGES
from deploy.tools.gallery.challenge import by_chart, play_rounds
from deploy.tools.gallery.owner import open_self_test


def set_a_score(machine):
    """Ann plays the first challenge, and leaves. Returns her score in words."""
    session = machine.session
    session.start_challenge(1, player="Ann")
    play_rounds(session, 10, by_chart)
    session.leave_match()
    session.players.switch(1)
    [best] = session.scores.first_challenge().scores
    machine.restart().wait(9)  # Until her badges have been announced.
    return dollars(best.score)


def a_score_to_beat(start):
    machine = start()
    set_a_score(machine)
    yield "menu-score-to-beat"
    machine.wait(121)
    yield "demo-score-to-beat"
    machine.press("hit")
    yield "walk-up-score-to-beat"


def beyond_the_menu(start):
    machine = start().tap("tables", "details")
    yield "tables-details"
    machine.tap("back", "more")
    yield "more"


def more_with_notices(start):
    start(settings="[buttons]\nstya = 5\n").tap("Carry on", "more")
    yield "more-with-notices"


def timing_a_deal(start):
    machine = open_self_test(start()).tap("speed", settle=False).wait(4)
    yield "speed-test"
    machine.press("hit").app.stopwatch.frames = (0.016, 0.017, 0.041)
    machine.app.presenter.refresh()
    machine.settle()
    yield "self-test-timed"


def the_longest_goal(start):
    longest = max(BADGES, key=lambda badge: len(badge.goal))
    with mock.patch("app.play.badges.BADGES", [longest]):
        start()
        yield "menu-long-goal"
