"""Whether simulation, with a shuffle every round, agrees with the exact return of each table."""

import argparse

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
    exact, found = -house_edge(rules), simulate(rules, rounds, 1, lambda done, total: None)
    errors = abs(found.mean - exact) / found.stderr
    print(
        f"{table.name}: exact {exact:+.6f}, {rounds:,} rounds {found.mean:+.6f} "
        f"± {found.stderr:.6f}"
    )
    judge(f"{table.name}, standard errors apart", errors, MOST_ERRORS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    rounds = parser.parse_args().rounds
    for table in Catalog().tables:
        check(table, rounds)
    finish()


if __name__ == "__main__":
    main()
