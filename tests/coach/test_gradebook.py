from app.games.moves import Move
from app.store.queries.grades import Expectation, Grade, GradedGame
from app.store.queries.training import Notebook, SavedReview
from app.views.stats import LuckPoint
from tests.play.sessions import play, play_at_random, practice


def graded(game, cost=0.0):
    grades = [
        Grade("16 v 9", situation, move, Move.HIT, cost) for situation, move in game.decisions
    ]
    return GradedGame(game, grades, Expectation(-0.004, cost))


def test_each_seat_keeps_its_own_decisions_once_the_round_is_over():
    session = practice("T T 9 2 6 9 4")
    session.players.fill_seats(2)
    first = play(session, "casino", {1: 500, 2: 1000}).situation
    session.move(Move.HIT)
    session.move(Move.STAY)
    assert session.grades.ungraded(9) == ()
    session.move(Move.SURRENDER)
    play_at_random(session, "dice", 1)
    one, two = session.grades.ungraded(9)
    assert one.decisions[0] == (first, Move.HIT)
    assert [(game.bet, game.actual, len(game.decisions)) for game in (one, two)] == [
        (500, -500, 2),
        (1000, -500, 1),
    ]


def test_grades_add_up_once_and_a_new_mistake_undoes_mastery():
    session = practice("T 9 6 9 " * 3)
    book = session.grades
    for cost, streak in ((30.0, 0), (0.0, 2), (12.5, 0)):
        play(session, "casino", {1: 500}, "stay")
        batch = [graded(game, cost) for game in book.ungraded(9)]
        book.record(batch)
        book.record(batch)
        (review,), _answered = book.reviews(notebook := Notebook(1, "casino", "exact"))
        assert review.streak == streak
        book.save_answer(notebook, SavedReview(review.spot, review.mistake, 2))
    (spot,) = book.spots(1, "casino")
    assert (spot.seen, spot.mistakes, spot.cost) == (3, 2, 42.5)
    assert (spot.last_mistake.situation.total, spot.last_mistake.move) == (16, Move.STAY)
    assert book.luck(1, "casino")[::3] == (LuckPoint(), LuckPoint(3, -1500, -6.0, 42.5))
    assert book.ungraded(9) == ()


def test_where_nobody_bets_the_unit_is_a_game():
    session = practice()
    play_at_random(session, "proteus", 20)
    while games := session.grades.ungraded(7):
        session.grades.record(map(graded, games))
    stats, last = session.records.stats(), session.grades.luck(1, "proteus", betting=False)[-1]
    assert (last.games, last.actual) == (20, stats.player_wins - stats.dealer_wins)


def test_clearing_drops_the_grades_and_those_still_on_their_way():
    session = practice("T 9 6 9 " * 3)
    for _ in range(2):
        play(session, "casino", {1: 500}, "stay")
    done, late = (graded(game, 1.0) for game in session.grades.ungraded(9))
    session.grades.record([done])
    session.players.clear_stats(None)
    play(session, "casino", {1: 500}, "stay")
    session.grades.record([late])
    assert session.grades.spots(1, "casino") == session.grades.luck(1, "casino") == ()
    assert [game.number for game in session.grades.ungraded(9)] == [1]


def test_a_new_counting_system_reaches_back_only_so_far(monkeypatch):
    monkeypatch.setattr("app.store.queries.grades.REACH", 2)
    session = practice()
    play_at_random(session, "casino", 5)
    assert [game.number for game in session.grades.ungraded(9, "hilo")] == [4, 5]
    assert len(session.grades.ungraded(9, "exact")) == len(session.grades.ungraded(9, "chart")) == 5
