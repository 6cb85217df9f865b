"""Stats, History and Clear stats."""

from app.coach.coaching import Coach
from app.games.moves import Move
from app.views.seats import Bet
from deploy.tools.gallery.tables import HIGH_STAKES, LONG_NAMES, name_players
from tests.play.sessions import play, play_at_random, sql

MANY_TABLES = "".join(
    f'[tables.own{number}]\nbased_on = "pocket"\ntitle = "{title}"\n'
    for number, title in enumerate(["W" * 24, *(f"Back room {number}" for number in range(7))])
)


def play_like_the_dealer(session, table, rounds, bet):
    """A beginner's game, with its usual mistakes."""
    state = session.sit(table)
    for _ in range(rounds):
        for seat in filter(state.is_broke, state.seats):
            session.start_afresh(seat.player.id)
        state = session.deal({seat.player.id: bet for seat in state.seats}).state
        while state.turn:
            wanted = Move.HIT if state.situation.total < 17 else Move.STAY
            state = session.move(
                wanted if wanted in state.turn.moves else state.turn.moves[-1]
            ).state


def no_records(start):
    machine = start()
    machine.tap("more", "Stats")
    yield "stats-empty"
    machine.tap("players")
    yield "stats-side-by-side-empty"
    machine.tap("Luck")
    yield "stats-luck-empty"
    machine.tap("History")
    yield "history-empty"
    machine.tap("Back", "Back", "Clear stats")
    yield "clear-only-player"


def one_round(start):
    machine = start(cards="T 9 T 8")
    play(machine.session, "casino", {1: 1000}, "stay")
    machine.tap("more", "Stats", "Bankroll")
    yield "stats-bankroll-one-round"
    machine.tap("Luck")
    yield "stats-luck-one-round"
    machine.tap("Habits")
    yield "stats-no-mistakes"


def hundreds_of_rounds(start):
    machine = start(seed=3)
    session = machine.session
    play_like_the_dealer(session, "proteus", 25, 0)
    play_like_the_dealer(session, "casino", 200, 1000)
    machine.tap("more", "Stats")
    yield "stats"
    machine.tap("Bankroll")
    yield "stats-bankroll"
    machine.tap("Luck")
    yield "stats-luck"
    machine.tap("Habits")
    yield "stats-habits"
    machine.tap("History", "Older")
    yield "history"
    machine.tap("Round 219")
    yield "replay-start"
    machine.tap(*["right"] * 5)
    yield "replay"
    machine.tap("menu", "Back", "Results", "table")
    yield "stats-tables"
    machine.tap("Proteus")
    yield "stats-without-betting"
    machine.tap("Luck")
    yield "stats-luck-without-betting"
    machine.tap("Habits")
    yield "stats-habits-without-betting"
    machine.tap("Bankroll")
    yield "stats-bankroll-without-betting"


def dice_records(start):
    machine = start(seed=1)
    for table, rounds in (("dice", 60), ("chaser", 2), ("pocket", 1), ("dice", 2)):
        play_at_random(machine.session, table, rounds)
    machine.tap("more", "Stats")
    yield "stats-dice"
    machine.tap("Bankroll")
    yield "stats-bankroll-dice"
    machine.tap("Luck")
    yield "stats-luck-dice"
    machine.tap("Results", "table", "All blackjack tables", "History")
    yield "history-all-tables"
    machine.tap("Round 65", "right")
    yield "replay-dice"


def high_rollers(start):
    cards = "8 T A 5 9 6  8 7 K 6 9 T   8 8 T T 9 T  2 3 4   T"
    machine = start(settings=HIGH_STAKES, seats=5, cards=cards, table="whale")
    name_players(machine)
    session = machine.session
    bets = {player.id: 10_000_000 for player in session.players.seated()}
    play(session, "whale", bets, *["split"] * 3, *["stay"] * 5, *["hit"] * 3, "stay", "stay")
    machine.tap("menu", "Main menu", "more", "Stats", "History")
    yield "history-five-seats"
    machine.tap("Round 1", *["right"] * 25)
    yield "replay-five-seats"
    machine.tap("menu", "Round 1", "left").wait(2)
    yield "replay-five-seats-result"
    play_like_the_dealer(session, "whale", 24, 10_000_000)
    machine.tap("right", "Back", "player")
    yield "stats-players"
    machine.tap(("option", 1))
    yield "stats-long-name"
    machine.tap("players")
    yield "stats-side-by-side"
    for tab in ("Bankroll", "Luck", "Habits"):
        machine.tap(tab)
        yield f"stats-{tab.lower()}-millions"
    machine.tap("History")
    yield "history-long-name"
    machine.tap("Back", "Back", "Clear stats")
    yield "clear-whose"
    machine.tap(("option", 1))
    yield "clear-long-name"
    machine.tap("Clear them")
    yield "clear-done"


def side_bets(start):
    machine = start(cards="8H 9 8D T  T A 9 K")
    machine.app.grading.catch_up = lambda: None  # It would solve a chart that nothing here shows.
    session = machine.session
    play(session, "vegas", {1: [Bet(2500, {"pairs": 500, "three_card": 500})]}, "stay")
    play(session, "vegas", {1: [Bet(2500, {"pairs": 500})]}, "insure")
    sql(machine.data_dir / "hitstay.db", "UPDATE rounds SET time_trusted = 0 WHERE id = 1")
    machine.tap("more", "Stats")
    yield "stats-side-bets"
    machine.tap("history")
    yield "history-side-bets"


def crowded_records(start):
    machine = start(settings=MANY_TABLES)
    for name in [*LONG_NAMES, *(f"Guest {number}" for number in range(18))]:
        machine.session.players.add(name)
    machine.tap("more", "Stats", "player")
    yield "stats-many-players"
    machine.tap("Back", "table")
    yield "stats-many-tables"


def coach_catching_up(start):
    machine = start()
    play_like_the_dealer(machine.session, "casino", 30, 1000)
    Coach(machine.session.grades).grade_some()
    machine.app.grading.catch_up = lambda: None
    machine.tap("more", "Stats", "Luck")
    yield "stats-catching-up"


def a_million_games(start):
    machine = start(table="dice")
    play_at_random(machine.session, "dice", 1)
    database = machine.data_dir / "hitstay.db"
    sql(database, "UPDATE accounts SET games = 1234567, wins = 411522, losses = 823045")
    sql(database, "UPDATE accounts SET net = -20576100, fresh_bankrolls = 205")
    machine.tap("menu", "Main menu", "more", "Stats")
    yield "stats-a-million-games"
