"""A challenge, from its number to the review of its mistakes."""

from threading import Event

from app.games.moves import Move
from app.play import bots
from app.ui import screens
from deploy.tools.gallery.match import go
from deploy.tools.gallery.tables import LONG_NAMES


def by_chart(state):
    return bots.move(state.table.rules, state.situation)


def timidly(state):
    return Move.STAY if Move.STAY in state.turn.moves else Move.DECLINE


def play_rounds(session, rounds, choose):
    state = session.state()
    for _ in range(rounds):
        state = session.deal(state.repeat_bets).state
        while state.turn:
            state = session.move(choose(state)).state


def a_slow_challenge(start):
    machine, par_is_ready = start(), Event()
    app = machine.app
    app.game.worker.submit(par_is_ready.wait, lambda _: None, app.fail)
    app.go(screens.StartChallengeScreen)
    machine.now += 1
    app.step()
    yield "challenge-waiting"
    par_is_ready.set()


def a_perfect_challenge(start):
    machine = start()
    machine.session.players.rename(1, LONG_NAMES[-1])
    go(machine, screens.StartChallengeScreen)
    yield "challenge-start"
    play_rounds(machine.session, 10, by_chart)
    machine.restart().tap("right")
    yield "challenge-three-stars"
    go(machine.tap("back").wait(10), screens.ChallengesScreen).type("1")
    yield "challenge-number"


def a_guests_challenge(start):
    machine = start()
    machine.session.start_challenge(2)
    play_rounds(machine.session, 10, by_chart)
    machine.session.players.start_guest()
    machine.session.start_challenge(2)
    play_rounds(machine.session, 4, timidly)
    go(machine, screens.BlackjackScreen, "Challenge")
    yield "challenge-under-way"
    play_rounds(machine.session, 6, timidly)
    go(machine, screens.ChallengeResultScreen, "Challenge")
    yield "challenge-result"
    machine.tap("review")
    yield "challenge-review"
    machine.tap("done", "scores")
    yield "challenge-scores"
