"""100,000 random inputs through every screen. Give a seed, and a number, for another run."""

import signal
import sys
from itertools import product
from tempfile import TemporaryDirectory

from deploy.tools.benchmarks.verdicts import finish, judge
from tests.ui.every_screen import every_screen
from tests.ui.monkey.places import ORIENTATIONS
from tests.ui.monkey.run import WAYS, let_loose


def main(seed=1, inputs=100_000):
    places = set(product((screen.name for screen in every_screen()), ORIENTATIONS))
    with TemporaryDirectory() as folder, let_loose(folder, seed) as monkey:
        for done in range(1, inputs + 1):
            monkey.act()
            if done % 10_000 == 0:
                print(f"{done:,} inputs, {len(monkey.screens)} of {len(places)} places", flush=True)
        monkey.audit()
    print(f"Seed {seed}: no exception in {inputs:,} inputs, and the books balanced at each audit.")
    print(f"It found the menu again all {monkey.escapes.total():,} times that it tried.")
    print("Inputs:", ", ".join(f"{name} {count:,}" for name, count in monkey.done.most_common()))
    rarest = sorted(places, key=lambda place: (monkey.screens[place], place))[:10]
    print("Rarest:", ", ".join(f"{' in '.join(each)} {monkey.screens[each]}" for each in rarest))
    _judge_all("Screens reached in both orientations", places, monkey.screens)
    # These last only as long as a job, so there is no way home to look for.
    standing = (
        place for place in places if place[0] not in ("starting", "working", "start-challenge")
    )
    exits = {(*place, way) for place in standing for way in WAYS}
    _judge_all("Screens left in both, by touch and by buttons", exits, monkey.escapes)
    finish()


def _judge_all(what, wanted, counts):
    """Each of `wanted` begins with the name of a screen."""
    missed = sorted(each for each in wanted if not counts[each])
    names = {each[0] for each in wanted}
    judge(what, len(names - {each[0] for each in missed}), len(names), at_least=True)
    if missed:
        print("Missed:", ", ".join(map(" ".join, missed)))


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # SDL took it, for a loop that never runs here.
    main(*map(int, sys.argv[1:]))
