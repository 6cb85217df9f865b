"""Matches, high scores, going broke and the walk-up question."""

from app.games.dice import Call
from app.games.money import largest_bet, smallest_bet
from app.games.moves import Move
from app.ui import screens
from app.views.seats import Bet
from deploy.tools.gallery.tables import HIGH_STAKES, LONG_NAMES, name_players
from tests.play.sessions import play, throw


def play_out(session, state):
    """Finish a match. Each person bets a little more than the last, and stays on anything."""
    rules = state.table.rules
    while not state.match.over:
        people = [seat for seat in state.to_bet if not seat.player.is_bot]
        bets = {
            seat.player.id: min(smallest_bet(rules) * times, largest_bet(rules, seat.balance))
            for times, seat in enumerate(people, 2)
        }
        if state.table.name == "dice":
            state = session.throw(
                {who: Bet(bet * 9, call=Call.OVER) for who, bet in bets.items()}
            ).state
        else:
            state = session.deal(bets).state
        while state.turn:
            moves = state.turn.moves
            state = session.move(Move.STAY if Move.STAY in moves else moves[-1]).state
    return state


def go(machine, screen, *arguments):
    machine.app.go(screen, *arguments)
    return machine.settle()


def end_match(machine, table, rounds, player_ids=None, **others):
    play_out(machine.session, machine.session.start_match(table, rounds, player_ids, **others))
    return go(machine, screens.PodiumScreen, table)


def a_family_match(start):
    machine = start(seed=5)
    session = machine.session
    session.players.rename(1, "Ann")
    ids = [1, *(session.players.add(name).id for name in ("Bo", "Cy"))]
    machine.tap("more", "scores")
    yield "scores-empty"
    machine.tap("play")
    yield "new-match"
    for _ in range(2):
        play_out(session, session.start_match("casino", 10, ids))
        session.leave_match()
    end_match(machine, "casino", 10, ids, guests=1, bots=1)
    yield "podium"
    machine.tap("name").type("Dee")
    yield "score-name"
    machine.tap("Done", "scores")
    yield "scores"
    machine.tap("back", "main-menu", "more", "Stats", "players")
    yield "stats-side-by-side-wins"
    machine.tap("history")
    yield "history-match"


def matches_for_millions(start):
    machine = start(settings=HIGH_STAKES, seats=5, table="whale", seed=2)
    name_players(machine)
    end_match(machine, "whale", 4)
    yield "podium-long-names"
    machine.tap("scores")
    yield "scores-long-names"
    machine.tap("back", "main-menu")
    machine.session.start_match("whale", 30)
    machine.tap("match")
    yield "new-match-under-way"


def other_matches(start):
    machine = start(cards="T T T 9 9 8", seed=1)
    machine.session.players.add(LONG_NAMES[0])
    end_match(machine, "chaser", 1, [1, 2])
    yield "podium-by-wins"
    end_match(machine.tap("main-menu"), "dice", 3)
    yield "podium-alone"


def going_broke(start):
    machine = start(cards="5H T 6D 8 QS  T T 6 9  T T 6 9  T T 6 9")
    session = machine.session
    play(session, "casino", {1: 25_000}, "double")
    for _ in range(3):
        play(session, "casino", {1: 50_000}, "stay")
    go(machine, screens.BrokeScreen, "casino", 1)
    yield "broke"


def going_out_of_a_match(start):
    machine = start(cards="T T 6 9 " * 2)
    machine.session.start_match("casino", 10)
    machine.restart().tap(("chip", 50_000), *["right"] * 4)
    yield "match-knocked-out"
    machine.tap("right")
    yield "broke-in-a-match"


def never_winning(start):
    machine = start(dice="1 1")
    machine.session.players.rename(1, LONG_NAMES[0])
    state = machine.session.sit("dice")
    throw(machine.session, Call.OVER, state.seats[0].balance)
    go(machine, screens.BrokeScreen, "dice", 1)
    yield "broke-at-once"


def walking_up(start):
    machine = start(table="casino", cards="T 9 7 8")
    machine.tap("right").wait(124).press("hit")
    yield "walk-up"


def only_matches(start):
    machine = start(seats=4)
    play_out(machine.session, machine.session.start_match("casino", 2))
    machine.tap("more", "stats")
    yield "stats-only-matches"
    machine.tap("Luck")
    yield "luck-only-matches"


def before_the_last_round(start):
    machine = start(cards="T T T T T 6 9 9", seats=3, table="casino", match=2)
    play(machine.session, "casino", {1: 2000, 2: 500, 3: 500}, "stay", "stay", "stay")
    machine.restart()
    yield "match-last-round"
    machine.tap("left")
    yield "match-last-bets"
