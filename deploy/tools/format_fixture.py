"""Write the fixture of the current format: `python -m deploy.tools.format_fixture`.

Run it before starting on the next format. A committed fixture is never made again.
"""

import tempfile
from pathlib import Path

from app.games.dice import Call
from app.games.moves import Move
from app.store import schema
from app.store.queries.grades import Expectation, Grade, GradedGame
from tests.play.sessions import open_saved, play, throw

FIXTURES = Path(__file__).parents[2] / "tests/store/formats"


def write(target):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        split_and_surrender, still_open = "8 T A 8 6 7 T 2 9", "T T 9 6 5 K 5"
        with open_saved(folder, f"{split_and_surrender} {still_open}", "3 4") as session:
            session.players.seat([1, session.players.add("李雷").id])
            session.prefer(pace="fast", volume=30)
            moves = "insure", "decline", "split", "stay", "double", "surrender"
            play(session, "casino", {1: 1000, 2: 500}, *moves)
            session.deal({1: 1000, 2: 500})
            session.sit("dice")
            throw(session, Call.SEVEN, 1000)
            _grade_the_first_game(session)
        with open_saved(folder, "A 5 T 9") as session:
            play(session, "proteus", {1: 0}, "11", "stay")
            session.archive.backup(target, overwrite=False)


def _grade_the_first_game(session):
    (game,) = session.grades.ungraded(1)
    situation, move = game.decisions[0]
    grade = Grade("insurance", situation, move, Move.DECLINE, 36.0)
    (to_plot,) = session.grades.ungraded(1, "luck")
    plotted = GradedGame(to_plot, (), Expectation(-0.0033, 36.0))
    session.grades.record([GradedGame(game, [grade]), plotted])


if __name__ == "__main__":
    write(FIXTURES / f"format_{len(schema.FORMATS)}.db")
