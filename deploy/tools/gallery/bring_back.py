"""Bringing back what was cleared or removed, and removing a high score."""

from app.ui import screens
from deploy.tools.gallery.match import go, play_out
from deploy.tools.gallery.tables import LONG_NAMES
from tests.play.sessions import play_at_random


def one_of_each(start):
    machine = start(settings='[owner]\npin = "2468"')
    session = machine.session
    go(machine, screens.BringBackScreen)
    yield "bring-back-empty"
    session.players.seat([session.players.add(LONG_NAMES[0]).id, 1])
    play_out(session, session.start_match("casino", 3))
    go(machine, screens.ScoresScreen).tap("remove")
    yield "scores-remove-which"
    machine.tap(("option", 0))
    yield "scores-remove"
    session.scores.remove(session.scores.lists()[0].scores[0].id)
    session.scores.clear()
    session.rematch()
    play_at_random(session, "casino", 2)
    session.leave_match()
    session.players.clear_stats(None)
    session.players.remove(2)
    go(machine, screens.BringBackScreen)
    yield "bring-back"
    machine.tap(("item", 4))
    yield "bring-back-stats"
    machine.tap("erase")
    yield "bring-back-erase"
