"""Whether simulation, with a shuffle every round, agrees with the exact return of each table."""

import argparse
from zlib import crc32

from msgspec import structs

from app.coach.solutions import house_edge
from app.games.rules import BlackjackRules
from app.odds.simulation import simulate
from app.play.tables import Catalog
from deploy.tools.benchmarks.verdicts import finish, judge

ROUNDS = 5_000_000
MOST_ERRORS = 3


def check(table, rounds):
    rules = table.rules
    if isinstance(rules, BlackjackRules):
        rules = structs.replace(rules, penetration=0)
    # With one seed, tables that have as many decks would get the same shuffles and err together.
    seed = crc32(table.name.encode())
    exact, found = -house_edge(rules), simulate(rules, rounds, seed, lambda done, total: None)
    errors = abs(found.mean - exact) / found.stderr
    both = f"{found.mean:+.6f} ± {found.stderr:.6f}, beside the exact {exact:+.6f}"
    judge(f"`{table.name}`", errors, MOST_ERRORS, " errors apart", detail=both)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    rounds = parser.parse_args().rounds
    for table in Catalog().tables:
        check(table, rounds)
    finish()


if __name__ == "__main__":
    main()
