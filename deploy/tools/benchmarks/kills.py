"""SIGKILL `hitstay play` at random instants, in every kind of game, and check what comes back.

The kills are aimed: most fall within a moment of sending a move, and the rest during start-up or
the upgrade from a released format. After each, the saved table must be as it was before that
move, or as the round engine leaves it after the move, and must hold all that was shown. A killed
process cannot lose what the kernel holds, so this does not test fsync.

Give a number of kills, and a seed, for another run. The seed fixes the choices; the shuffles and
the scheduler are real.
"""

import gc
import json
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter, defaultdict, deque
from contextlib import closing
from copy import deepcopy
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median

import app.cli.play
import app.cli.root
import app.main
from app.games import challenges
from app.games.money import has_betting, starting_bankroll
from app.games.moves import Move
from app.owner.installation import Installation
from app.play import bots
from app.play.archive import Archive
from app.play.challenges import TABLE as CHALLENGE_TABLE
from app.play.records import Records
from app.store import schema
from app.store.database import FILE_NAME, connect_to_read
from app.store.durability.reader import open_to_read
from app.store.queries import scores, tables, totals
from app.store.queries.scope import Scope
from deploy.tools.benchmarks.upgrade_kills import RELEASES, check_backup, old_folder
from deploy.tools.benchmarks.verdicts import finish, judge
from deploy.tools.benchmarks.victim import COMMITTING, WRITING, Victim
from tests.play.sessions import dump

# Each check reads the whole history, so a folder is given up after this many kills.
KILLS_A_FOLDER = 50
CHALLENGE = CHALLENGE_TABLE.name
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
    CHALLENGE: [],
}
SETTINGS = """
tables.dice_match.based_on = "dice"
tables.chaser_match.based_on = "chaser"
"""
_CALLS = ["under", "seven", "over"]
_SHARE_AT = {"start": 0.12, "first start": 0.6}
"""How many of these starts are cut short."""
_SLOW_UPGRADE = "Preparing the saved data"
_chart = partial(bots.move, challenges.RULES)


class Program:
    """`hitstay play --json` on a data folder."""

    def __init__(self, folder, table, challenge):
        place = ["--challenge", str(challenge)] if table == CHALLENGE else ["--table", table]

        def play():
            sys.argv = ["hitstay", "play", "--json", *place, *TABLES[table]]
            sys.argv += ["--data-dir", str(folder), "--config", str(folder.parent / "a.toml")]
            app.main.main()

        self.events = []
        self.process = Victim(play)

    def send(self, line):
        self.process.stdin.write(f"{line}\n".encode())

    def answer(self):
        """All that it says before it waits again. Its refusal of a "?" marks the end."""
        self.send("?")
        known = len(self.events)
        for line in self.process.stdout:
            if (event := json.loads(line)).get("move") == "?":
                return self.events[known:]
            self.events.append(event)
        raise AssertionError("It ended by itself.")

    def kill(self):
        """Return what it still had time to say."""
        self.process.kill()
        status, lines, errors = self.process.wait()
        assert status == -signal.SIGKILL, errors
        assert all(line.startswith(_SLOW_UPGRADE) for line in errors.splitlines()), errors
        last_words = [json.loads(line) for line in lines if line.endswith(b"\n")]
        self.events += last_words
        return last_words


class Aim:
    """Learns how long each kind of work takes here, and waits for a random part of it."""

    def __init__(self, random):
        self._random = random
        self._seconds = defaultdict(lambda: deque(maxlen=9))

    def knows(self, work):
        return work in self._seconds

    def learn(self, work, began):
        self._seconds[work].append(time.perf_counter() - began)

    def wait(self, work, share=None):
        share = self._random.uniform(0, 1.1) if share is None else share
        time.sleep(share * median(self._seconds[work]))


class Trial:
    """The kills in one data folder, which is new unless a `release` wrote it."""

    def __init__(self, folder, release, random, aim):
        self._folder, self._release, self._random, self._aim = folder, release, random, aim
        self._is_old = release is not None
        self._challenge = random.randint(1, 1000)
        self._reach = 0.1
        self._scores = {}
        with closing(open_to_read(folder)) as store:
            self.booked, self._tables = _history(store), _tables(store)
            self._bankrolls_at_first = {table: _bankrolls(store, table) for table in TABLES}

    def kill_at(self, table):
        """Return where the kill fell."""
        was_old, line = self._is_old, None
        start = "upgrade" if was_old else "start" if self._folder.exists() else "first start"
        before = self._tables.get(table)
        began, program = time.perf_counter(), Program(self._folder, table, self._challenge)
        try:
            if was_old and self._aim.knows(start):
                # An upgrade happens only once, so each kill falls a little later than the last.
                self._reach += self._random.uniform(0, 0.15)
                self._aim.wait(start, self._reach)
            elif self._aim.knows(start) and self._random.random() < _SHARE_AT[start]:
                self._aim.wait(start)
            else:
                said = program.answer()
                self._aim.learn(start, began)
                if before and before.round:
                    self._check_shown(before.round, said[-1])
                line = self._play_a_little(program, table, said)
                with closing(connect_to_read(self._folder / FILE_NAME)) as db:
                    before = _find(db, table)
                program.send(line)
                self._aim.wait("move")
        finally:
            last_words = program.kill()
        after = self._check(table, before, line, program.events, last_words)
        doing = program.process.doing
        if line is None and was_old:
            return f"upgrade: {self._stage_of_upgrade(doing)}"
        if line is None:
            return "start-up"
        work = "challenge" if table == CHALLENGE else "match" if after.seating.match else "play"
        return f"{work}: " + (
            {WRITING: "inside the transaction", COMMITTING: "inside the commit"}.get(doing)
            or ("after the move was shown" if last_words else None)
            or ("before the transaction" if after == before else "between commit and showing")
        )

    def _stage_of_upgrade(self, doing):
        if not self._is_old:
            return "inside the commit" if doing == COMMITTING else "after it"
        if doing in (WRITING, COMMITTING):
            return "inside the commit" if doing == COMMITTING else "inside the transaction"
        return "opening and backing up"

    def _play_a_little(self, program, table, said):
        """Return a line that is still to be sent."""
        most = 16 if table == CHALLENGE else 6  # Enough to finish challenges in one folder.
        for _ in range(self._random.randint(1, most)):
            began = time.perf_counter()
            program.send(self._choose(table, said))
            said = program.answer()
            self._aim.learn("move", began)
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

    def _check(self, table, before, line, events, last_words):
        """Return the table as it is saved now."""
        assert not list(self._folder.glob("*damaged*"))
        if self._is_old:
            self._check_upgrade()
        with closing(open_to_read(self._folder)) as store:
            audit, history = Archive(store).audit(), _history(store)
            assert (audit.problems, audit.rounds) == ((), len(history))
            self._check_books(history, events)
            earlier, self._tables = self._tables, _tables(store)
            after = self._tables.get(table)
            assert self._tables | {table: after} == earlier | {table: after}
            self._check_table(before, after, line)
            if last_words and last_words[-1]["event"] == "turn":
                self._check_shown(after.round, last_words[-1])
            if after and after.seating.match:
                self._check_match(store, after)
                if after.seating.match.challenge:
                    self._check_challenge(store, after)
        return after

    def _check_upgrade(self):
        """It is as the release left it, or else upgraded with a backup of that."""
        path = self._folder / FILE_NAME
        with closing(connect_to_read(path)) as db:
            self._is_old = not schema.is_current(schema.format_of(db, path))
            if self._is_old:
                assert list(db.iterdump()) == dump(RELEASES[self._release])
            else:
                check_backup(self._folder, self._release)

    def _check_shown(self, round_, turn):
        assert round_, "A hand was shown that is not saved."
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
            assert list(self.booked[-1].events) == expected.events

    def _check_books(self, history, events):
        """The history grew by what was shown, and by at most one more round."""
        shown = [(e["player"], e["result"], e["net"]) for e in events if e["event"] == "settled"]
        known = len(self.booked)
        assert history[:known] == self.booked
        self.booked = history
        booked = [
            (past.id, (seat.name, seat.result, seat.net / 100 if seat.bet else None))
            for past in history[known:]
            for seat in past.seats
        ]
        assert [result for _, result in booked[: len(shown)]] == shown
        assert len({round_id for round_id, _ in booked[len(shown) :]}) <= 1

    def _check_match(self, store, saved):
        """Chips and wins follow the match's rounds, no bankroll moves, and scores enter once."""
        match, start = saved.seating.match, starting_bankroll(saved.rules)
        last = saved.last_round_id or 0
        played = [past for past in self.booked if past.table == saved.name and past.id <= last]
        for player_id, purse in saved.seating.purses.items():
            seats = [seat for past in played for seat in past.seats if seat.player.id == player_id]
            games = purse.tally.wins + purse.tally.losses + purse.tally.ties
            own = seats[len(seats) - games :]
            assert purse.tally.wins == sum(seat.result == "win" for seat in own)
            assert purse.balance == start + sum(seat.net for seat in own)
            is_out = has_betting(saved.rules) and games < match.played
            assert is_out or games == match.played + (player_id in match.had_turn)
        with store.reading() as db:
            entered = db.execute("SELECT seq FROM sqlite_sequence WHERE name = 'scores'").fetchall()
        for player_id, bankroll in _bankrolls(store, saved.name).items():
            assert bankroll == self._bankrolls_at_first[saved.name].get(player_id, (start, 0))
        assert bool(match.scores) <= match.over
        if match.scores and match.scores != self._scores.get(saved.name):
            assert entered == [(max(match.scores.values()),)]
        self._scores[saved.name] = match.scores

    def _check_challenge(self, store, saved):
        """Each round has its fixed cards and is judged once, and only a first try has a score."""
        match, challenge = saved.seating.match, saved.seating.match.challenge
        played = [past for past in self.booked if past.table == CHALLENGE]
        funds, mistakes = starting_bankroll(saved.rules), []
        for number, past in enumerate(played[len(played) - match.played :]):
            dealt = challenges.deal(challenge.number, number, funds).events
            assert list(past.events[: len(dealt)]) == dealt
            mistakes += challenges.mistakes(challenge.number, number, funds, past.events, _chart)
            funds += past.seats[0].net
        assert challenge.mistakes == mistakes
        with store.reading() as db:
            query = "SELECT stars FROM challenge_tries WHERE number = ?"
            tries = [stars for (stars,) in db.execute(query, (challenge.number,))]
            best = scores.best(db, CHALLENGE, saved.rules, match.rounds, challenge.number)
        if not challenge.is_ranked:
            assert (len(best), len(tries), None in tries) == (1, 1, False)
        elif match.over:
            assert [one.score for one in best] == [funds]
            assert tries == [challenges.stars_for(len(mistakes))]
        else:
            assert (best, tries) == ((), [None] * bool(match.played or saved.round))
        if best and not saved.round:
            self._challenge += 1


class _Watched(Random):
    used = False

    def getrandbits(self, bits):
        self.used = True
        return super().getrandbits(bits)


def _history(store):
    return Records(store).history(limit=sys.maxsize)[::-1]


def _bankrolls(store, table):
    """By player, the balance and the net winnings."""
    with store.reading() as db:
        standings = totals.standings(db, Scope(table=table))
    return {one.player.id: (one.balance or 0, one.stats.net) for one in standings}


def _find(db, table):
    return tables.find(db, table, "dice" if "dice" in table else "blackjack")


def _tables(store):
    with store.reading() as db:
        return {table: _find(db, table) for table in TABLES}


def run(scratch, kills, seed):
    """Return where the kills fell, and how many rounds were played."""
    (scratch / "a.toml").write_text(SETTINGS)
    # Like the imports, the first reading of settings is work that no fork need do again.
    Installation(scratch / "a.toml", scratch / "unused").catalog.find("casino")
    gc.freeze()
    random, moments, rounds = Random(seed), Counter(), 0
    aim, turns = Aim(random), cycle(TABLES)
    releases = cycle(each for release in RELEASES for each in (release, None))
    for done, release in zip(range(0, kills, KILLS_A_FOLDER), releases, strict=False):
        folder = old_folder(scratch, "data", release) if release else scratch / "data"
        trial = Trial(folder, release, random, aim)
        rounds -= len(trial.booked)
        for _ in range(min(KILLS_A_FOLDER, kills - done)):
            moments[trial.kill_at(next(turns))] += 1
        rounds += len(trial.booked)
        shutil.rmtree(folder)
    return moments, rounds


def main(kills=10_000, seed=1):
    with tempfile.TemporaryDirectory() as scratch:
        moments, rounds = run(Path(scratch), kills, seed)
    print(f"{moments.total():,} kills over {rounds:,} rounds: nothing lost or booked twice")
    for moment, number in sorted(moments.items()):
        print(f"  {number:5,} {moment}")
    # Kills that miss every write would prove nothing.
    for work in ("play", "match", "challenge", "upgrade"):
        hits = sum(n for moment, n in moments.items() if moment.startswith(f"{work}: inside"))
        judge(f"Kills inside a write, {work}", hits, kills // 200, at_least=True)
    finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
