"""The main menu, and what lies one press from it."""

from unittest import mock

from app.views.badges import BADGES


def beyond_the_menu(start):
    machine = start().tap("tables", "details")
    yield "tables-details"
    machine.tap("back", "more")
    yield "more"


def more_with_notices(start):
    start(settings="[buttons]\nstya = 5\n").tap("Carry on", "more")
    yield "more-with-notices"


def the_longest_goal(start):
    longest = max(BADGES, key=lambda badge: len(badge.goal))
    with mock.patch("app.play.badges.BADGES", [longest]):
        start()
        yield "menu-long-goal"
