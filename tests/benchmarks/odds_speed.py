"""The solver and the simulator in CPU time, taking turns with the baselines if they are given.

--solver is a command that prints the seconds of CPU that possibly-wrong/blackjack takes for six
decks with resplits. --simulator is blackjack-gui's `blackjack` program.
"""

import argparse
import os
import resource
import shlex
import subprocess
import time
from itertools import combinations_with_replacement
from statistics import median

from msgspec import structs

from app.coach.systems import HI_LO
from app.odds import dealer, tree
from app.odds.decision import evaluate
from app.odds.full_shoe import FullShoe
from app.odds.question import AMPLE_BETS, pose
from app.odds.simulation import simulate
from app.play import solutions
from app.play.tables import Catalog
from app.store.cache import Cache
from tests.benchmarks.verdicts import finish, judge

TURNS = 5
ROUNDS = 100_000
CASINO = Catalog().find("casino").rules


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def from_cold(work, *arguments):
    """Without the lists of hands that an earlier solve would have left behind."""
    dealer.dealer_of.cache_clear()
    tree._tree.cache_clear()
    return seconds(work, *arguments)


def first_hands():
    """Two-card hands have the most cards to come, so the slowest decision is one of them."""
    return [
        (table.rules, pose(table.rules, cards, upcard if table.rules.has_upcard else None))
        for table in map(Catalog().find, ("casino", "proteus", "chaser", "pocket"))
        for cards in combinations_with_replacement(tree.CARDS, 2)
        for upcard in (tree.CARDS if table.rules.has_upcard else "-")
    ]


def short_splits():
    """Hands that must share the last bets have more cases to tell apart."""
    return [
        (CASINO, structs.replace(hand, funds=bets * hand.bet))
        for hand in (pose(CASINO, card * 2, upcard) for card in "2346" for upcard in tree.CARDS)
        for bets in range(2, AMPLE_BETS)
    ]


def slowest(questions):
    slow = sorted(questions, key=lambda question: seconds(evaluate, *question))[-30:]
    return max(slow, key=lambda question: min(seconds(evaluate, *question) for _ in range(3)))


def their_solve(command):
    return float(subprocess.run(shlex.split(command), capture_output=True, check=True).stdout)


def their_rounds_a_second(program):
    def cpu(rounds):
        flags = f"--cli --ai --n-games {rounds} --stack 100000000 --loglevel INFO".split()
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([program, *flags], capture_output=True, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return ROUNDS / (cpu(ROUNDS + 1) - cpu(1))


def our_rounds_a_second():
    """The solve that finds best play is included."""
    return ROUNDS / seconds(simulate, CASINO, ROUNDS, 1, lambda done, total: None)


def indices_seconds():
    """With the chart that they start from, and nothing cached."""
    solutions.chart.cache_clear()
    solutions.indices.cache_clear()
    return from_cold(solutions.indices(CASINO, HI_LO).finish, Cache())


def compare(name, unit, ours, theirs, target, at_least=False):
    turns = [(ours(), theirs and theirs()) for _ in range(TURNS)]
    beside = f"{median(their for _, their in turns):,.1f}" if theirs else "no baseline"
    print(f"{name}: {median(our for our, _ in turns):,.1f} {unit}, beside {beside}")
    if theirs:
        ratio = median(our / their for our, their in turns)
        judge(f"{name}, times the baseline", ratio, target, at_least=at_least)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solver")
    parser.add_argument("--simulator")
    given = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    solver = given.solver and (lambda: 1000 * their_solve(given.solver))
    simulator = given.simulator and (lambda: their_rounds_a_second(given.simulator))

    def against_solver(name, target, timer, *work):
        compare(name, "ms", lambda: 1000 * timer(*work), solver, target)

    rules, hand = slowest(first_hands())
    print(f"The slowest decision is {','.join(hand.cards)} against {hand.upcard}.")
    against_solver("Slowest decision", 0.1, seconds, evaluate, rules, hand)
    against_solver("The same from cold", 0.1, from_cold, evaluate, rules, hand)
    against_solver("Slowest on a short bankroll", 0.1, seconds, evaluate, *slowest(short_splits()))
    against_solver("House edge from cold", 1.5, from_cold, FullShoe, CASINO)
    compare("Indices", "s", indices_seconds, lambda: from_cold(FullShoe, CASINO), 30)
    compare("Simulation", "rounds/s", our_rounds_a_second, simulator, 0.5, at_least=True)
    finish()


if __name__ == "__main__":
    main()
