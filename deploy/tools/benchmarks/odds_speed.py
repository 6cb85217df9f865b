"""The solver and the simulator in CPU time on one core, taking turns with their baselines.

It fails without the baselines. docs/performance.md says how to put them in ~/.cache/hitstay,
or in the folder that BASELINES names.

For some only, name them: `python -m deploy.tools.benchmarks.odds_speed edges simulation`.
"""

import gc
import os
import random
import resource
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from statistics import median

from msgspec import structs

from app.coach import solutions
from app.coach.systems import HI_LO
from app.games.cards import ACE, DECK, VALUE, count_values
from app.games.moves import INSURANCE_MOVES
from app.games.rules import BlackjackRules
from app.odds.decision import evaluate
from app.odds.full_shoe import FullShoe
from app.odds.outlook import TooFewCardsError
from app.odds.question import AMPLE_BETS, situation_of
from app.odds.simulation import simulate
from app.odds.strategy import upcards_of
from app.odds.tree import CARDS
from app.play.tables import Catalog
from app.store.cache import Cache
from deploy.tools.benchmarks.baselines import require
from deploy.tools.benchmarks.verdicts import finish, judge

TURNS = 5
ROUNDS = 100_000
SOLVER, SIMULATOR = require("solver"), require("simulator/bin/blackjack")
TABLES = [table for table in Catalog().tables if isinstance(table.rules, BlackjackRules)]
CASINO = Catalog().find("casino")


def seconds(work, *arguments):
    """With every cache of the solver emptied first. A refusal is an answer, and counts."""
    for name, module in list(sys.modules.items()):
        if name.startswith("app.odds"):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
    start = time.process_time()
    with suppress(TooFewCardsError):
        work(*arguments)
    return time.process_time() - start


def first_decisions():
    """Pairs, and the lowest hands that are none, have the most cards to come."""
    for table in TABLES:
        for cards in ["A2", "23", *(card * 2 for card in CARDS)]:
            for upcard in upcards_of(table.rules):
                for hand in on_each_bankroll(table.rules, situation_of(table.rules, cards, upcard)):
                    yield table, hand


def on_each_bankroll(rules, hand):
    """Split hands that must share the last bets have more cases to tell apart."""
    splits = hand.cards[0] == hand.cards[1] and rules.max_hands > 1
    for bets in range(1, AMPLE_BETS + 1) if splits else [AMPLE_BETS]:
        yield (short := structs.replace(hand, funds=bets * hand.bet))
        if rules.insurance and VALUE[hand.upcard] == ACE:
            yield structs.replace(short, moves=INSURANCE_MOVES)


def last_pairs():
    """Each pair against each upcard, before 8 to 20 unseen cards of a shuffled shoe."""
    chance = random.Random(1)
    # A wider search found this one, whose chance of running out is too near the limit to guess.
    near_the_limit = (3, 3, 1, 3, 1, 2, 0, 2, 0, 3)
    yield CASINO, structs.replace(situation_of(CASINO.rules, "44", "T"), unseen=near_the_limit)
    for size in (8, 12, 14, 16, 18, 20):
        for card in CARDS:
            for upcard in CARDS:
                unseen = count_values(chance.sample(DECK * CASINO.rules.decks, size))
                yield (
                    CASINO,
                    structs.replace(situation_of(CASINO.rules, card * 2, upcard), unseen=unseen),
                )


def slowest(questions):
    def once(question):
        table, hand = question
        return seconds(evaluate, table.rules, hand)

    slow = sorted(questions, key=once)[-20:]
    table, hand = max(slow, key=lambda question: min(once(question) for _ in range(3)))
    print(f"The slowest is at {table.name}: {hand}")
    return table.rules, hand


def their_milliseconds():
    printed = subprocess.run([SOLVER], capture_output=True, check=True).stdout
    taken, player_ev = map(float, printed.split())
    if abs(player_ev - FullShoe(CASINO.rules).player_ev) > 1e-8:
        sys.exit(f"{SOLVER} found {player_ev}, so it does not solve the casino table.")
    return 1000 * taken


def their_rounds_a_second():
    def cpu(rounds):
        flags = f"--cli --ai --n-games {rounds} --stack 100000000 --loglevel INFO".split()
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([SIMULATOR, *flags], capture_output=True, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return ROUNDS / (cpu(ROUNDS + 1) - cpu(1))


def our_rounds_a_second():
    """The solve that finds best play is included."""
    return ROUNDS / seconds(simulate, CASINO.rules, ROUNDS, 1, lambda done, total: None)


def indices_seconds():
    """With the chart that they start from, and nothing cached."""
    solutions.chart.cache_clear()
    solutions.indices.cache_clear()
    return seconds(solutions.indices(CASINO.rules, HI_LO).finish, Cache())


def plan_seconds():
    """Likewise."""
    solutions.chart.cache_clear()
    solutions.count_odds.cache_clear()
    return seconds(solutions.count_odds(CASINO.rules, HI_LO, False).finish, Cache())


def compare(name, unit, ours, theirs, target, at_least=False, where=""):
    gc.collect()
    turns = [(ours(), theirs()) for _ in range(TURNS)]
    our, their = (f"{x:,.{2 * (x < 10)}f}" for x in map(median, zip(*turns, strict=True)))
    ratios = [our / their for our, their in turns]
    print("Each turn:", *(f"{ratio:.3g}" for ratio in ratios))
    detail = f"{our} {unit}{where}, beside {their}"
    judge(name, median(ratios), target, " times", at_least=at_least, detail=detail)


def against_solver(name, target, *work, where=""):
    compare(name, "ms", lambda: 1000 * seconds(*work), their_milliseconds, target, where=where)


def decisions():
    against_solver("The slowest decision", 0.04, evaluate, *slowest(first_decisions()))
    against_solver("The slowest pair in the last 20 cards", 0.5, evaluate, *slowest(last_pairs()))


def edges():
    edge = max(TABLES, key=lambda table: min(seconds(FullShoe, table.rules) for _ in range(3)))
    against_solver("The house edge of `casino`", 0.3, FullShoe, CASINO.rules)
    against_solver("The slowest house edge", 0.3, FullShoe, edge.rules, where=f" at `{edge.name}`")


def counting():
    edge_seconds = partial(seconds, FullShoe, CASINO.rules)
    compare("Hi-Lo's indices, beside our house edge", "s", indices_seconds, edge_seconds, 30)
    compare("Hi-Lo's plan, beside its indices", "s", plan_seconds, indices_seconds, 1)


def simulation():
    compare("`simulate`", "rounds a second", our_rounds_a_second, their_rounds_a_second, 1.5, True)


if __name__ == "__main__":
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    measures = {measure.__name__: measure for measure in (decisions, edges, counting, simulation)}
    for name in sys.argv[1:] or measures:
        measures[name]()
    finish()
