"""SIGKILL `hitstay play` at random instants, in every kind of game, and check what comes back.

The kills are aimed: most fall within a moment of sending a move, and the rest during start-up.
After each, the saved table must be as it was before that move, or as the round engine leaves it
after the move. A killed process cannot lose what the kernel holds, so this does not test fsync.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from random import Random

from app.games.money import has_betting, starting_bankroll
from app.games.moves import Move
from app.play import bots
from app.play.archive import Archive
from app.play.records import Records
from app.store.durability.reader import open_to_read
from app.store.queries import tables, totals
from app.store.queries.scope import Scope

KILLS = 1000
TABLES = {
    "casino": ["--bet", "5", "--seats", "3"],
    "proteus": [],
    "chaser": [],
    "pocket": ["--bet", "25", "--seats", "2"],
    "dice": ["--bet", "1"],
    "vegas": ["--match", "3", "--bet", "400", "--seats", "2", "--side", "pairs=5"],
    "friendly": ["--bet", "10", "--hands", "2", "--bots", "1"],
    "dice_match": ["--match", "2", "--bet", "600", "--seats", "2", "--bots", "2"],
    "chaser_match": ["--match", "2", "--seats", "3"],
}
SETTINGS = """
tables.dice_match.based_on = "dice"
tables.chaser_match.based_on = "chaser"
"""
_CALLS = ["under", "seven", "over"]


class Program:
    """`hitstay play --json` on a data folder."""

    def __init__(self, folder, table):
        command = [sys.executable, "-m", "app.main", "play", "--json", "--table", table]
        command += [*TABLES[table], "--data-dir", folder, "--config", folder.parent / "a.toml"]
        self.events = []
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )

    def send(self, line):
        self._process.stdin.write(f"{line}\n".encode())
        self._process.stdin.flush()

    def answer(self):
        """All that it says before it waits again. Its refusal of a "?" marks the end."""
        self.send("?")
        known = len(self.events)
        for line in self._process.stdout:
            if (event := json.loads(line)).get("move") == "?":
                return self.events[known:]
            self.events.append(event)
        raise AssertionError(self._process.communicate()[1].decode())

    def kill(self):
        """Return what it still had time to say."""
        self._process.kill()
        with self._process as process:
            last_words = [json.loads(line) for line in process.stdout if line.endswith(b"\n")]
            assert process.stderr.read() == b""
        assert process.returncode == -9
        self.events += last_words
        return last_words


class Trial:
    def __init__(self, scratch, seed):
        (scratch / "a.toml").write_text(SETTINGS)
        self.folder = scratch / "data"
        self.moments = Counter()
        self._random = Random(seed)
        self._booked = dict.fromkeys(TABLES, ())
        self._scores = {}
        self._start_up = self._move = 0.0

    def kill_at(self, table):
        before = self._saved(table)
        began, program = time.perf_counter(), Program(self.folder, table)
        try:
            if self._start_up and self._random.random() < 0.2:
                time.sleep(self._random.uniform(0.6, 1.1) * self._start_up)
                line = None
            else:
                said = program.answer()
                self._start_up = time.perf_counter() - began
                if before and before.round:
                    self._check_resumed(before.round, said)
                line = self._play_a_little(program, table, said)
                before = self._saved(table)
                program.send(line)
                time.sleep(self._random.uniform(0, 1.2) * self._move)
        finally:
            last_words = program.kill()
        after = self._saved(table)
        self._check_table(before, after, line)
        self._check_books(table, program.events)
        if after and after.seating.match:
            self._check_match(after)
        if line is None:
            self.moments["while starting"] += 1
        elif last_words:
            self.moments["after the move was shown"] += 1
        else:
            self.moments[
                "before the commit" if after == before else "between commit and showing"
            ] += 1

    def _play_a_little(self, program, table, said):
        """Return a line that is still to be sent."""
        for _ in range(self._random.randint(1, 6)):
            began = time.perf_counter()
            program.send(self._choose(table, said))
            said = program.answer()
            self._move = time.perf_counter() - began
            assert "refused" not in [event["event"] for event in said], said
        return self._choose(table, said)

    def _choose(self, table, said):
        if said[-1]["event"] == "turn":
            return self._random.choice(said[-1]["moves"])
        if said[-1]["event"] == "match_over":
            return "rematch"
        if said[-1]["event"] == "broke":
            return "afresh"
        return self._random.choice(_CALLS) if "dice" in table else "deal"

    def _saved(self, table):
        with closing(open_to_read(self.folder)) as store, store.reading() as db:
            return tables.find(db, table, "dice" if "dice" in table else "blackjack")

    def _check_resumed(self, round_, said):
        turn = said[-1]
        situation = round_.situation()
        assert (turn["cards"], turn["moves"]) == (list(situation.cards), list(situation.moves))
        assert turn["dealer"] == round_.dealer.cards

    def _check_table(self, before, after, line):
        if after == before or not (before and before.round):
            return
        assert line is not None, "An open round changed with no move."
        expected, drawn = deepcopy(before.round), _Watched()
        expected.play(Move(line), drawn)
        while expected.turn and before.seating.players[expected.turn.seat] < 0:
            expected.play(bots.move(expected.rules, expected.situation()), drawn)
        if drawn.used:  # A shuffle in mid-round has no single right result.
            return
        if expected.turn:
            assert after.round == expected
        else:
            assert (after.round, after.shoe) == (None, expected.shoe)
            with Records.open(self.folder) as records:
                assert list(records.history(limit=1)[0].events) == expected.events

    def _check_books(self, table, events):
        """The history grew by what was shown, and by at most one more round."""
        shown = [(e["player"], e["result"], e["net"]) for e in events if e["event"] == "settled"]
        with Records.open(self.folder) as records, Archive.open(self.folder) as archive:
            assert archive.audit().problems == ()
            history = records.history(table=table, limit=sys.maxsize)[::-1]
        known = len(self._booked[table])
        assert history[:known] == self._booked[table]
        self._booked[table] = history
        booked = [
            (past.id, (seat.name, seat.result, seat.net / 100 if seat.bet else None))
            for past in history[known:]
            for seat in past.seats
        ]
        assert [result for _, result in booked[: len(shown)]] == shown
        assert len({round_id for round_id, _ in booked[len(shown) :]}) <= 1

    def _check_match(self, saved):
        """Chips and wins follow the match's rounds, no bankroll moves, and scores enter once."""
        match, start = saved.seating.match, starting_bankroll(saved.rules)
        played = [
            past for past in self._booked[saved.name] if past.id <= (saved.last_round_id or 0)
        ]
        for player_id, purse in saved.seating.purses.items():
            seats = [seat for past in played for seat in past.seats if seat.player.id == player_id]
            games = purse.tally.wins + purse.tally.losses + purse.tally.ties
            own = seats[len(seats) - games :]
            assert purse.tally.wins == sum(seat.result == "win" for seat in own)
            assert purse.balance == start + sum(seat.net for seat in own)
            is_out = has_betting(saved.rules) and games < match.played
            assert is_out or games == match.played + (player_id in match.had_turn)
        with closing(open_to_read(self.folder)) as store, store.reading() as db:
            entered = db.execute("SELECT seq FROM sqlite_sequence WHERE name = 'scores'").fetchall()
            for standing in totals.standings(db, Scope(table=saved.name)):
                assert (standing.balance or 0, standing.stats.net) == (start, 0)
        assert bool(match.scores) <= match.over
        if match.scores and match.scores != self._scores.get(saved.name):
            assert entered == [(max(match.scores.values()),)]
        self._scores[saved.name] = match.scores


class _Watched(Random):
    used = False

    def getrandbits(self, bits):
        self.used = True
        return super().getrandbits(bits)


def run(scratch, kills, seed):
    trial = Trial(scratch, seed)
    for number in range(kills):
        trial.kill_at(list(TABLES)[number % len(TABLES)])
    return trial


def main():
    with tempfile.TemporaryDirectory() as scratch:
        trial = run(Path(scratch), KILLS, seed=1)
        with Archive.open(trial.folder) as archive:
            rounds = archive.audit().rounds
    print(f"{KILLS:,} kills over {rounds:,} rounds: 0 lost or booked twice, target 0: met")
    for moment, kills in trial.moments.most_common():
        print(f"  {kills:4} {moment}")


if __name__ == "__main__":
    main()
