"""Start-up, memory and idle CPU of the real command, beside a lean empty Kivy app.

For some only, name them: `python -m deploy.tools.benchmarks.app_footprint start table rounds`.
"""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from app.owner.installation import Installation
from app.play.records import Records
from app.play.session import Session
from deploy.tools.benchmarks.verdicts import finish, judge
from tests.ui.xvfb import virtual_display

LEAN = [sys.executable, Path(__file__).with_name("empty_app.py")]
HITSTAY = [Path(sys.executable).with_name("hitstay")]
# Five people would spend four minutes of the run on handing over to each other.
FIVE_SEATS = [*HITSTAY, "--table", "casino", "--bots", "4"]
STARTS, OPENINGS, ROUNDS = 21, 5, 50
STAY = "720", "440"
PRESS_SECONDS = 0.8
PATIENCE_SECONDS = 60
SETTLE_SECONDS, IDLE_SECONDS = 15, 20


class Running(NamedTuple):
    pid: int
    display: str
    log: Path
    start_seconds: float

    def expect(self, screen):
        """A figure taken at any other screen, such as a waiting one, would flatter us."""
        lines = self.log.read_text().splitlines()
        if [line for line in lines if line.startswith("screen: ")][-1:] != [f"screen: {screen}"]:
            sys.exit(f"The app is not at its {screen} screen. It said: {lines}")

    def cpu_seconds(self):
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def megabytes(self):
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGESIZE") / 1e6


@contextmanager
def running(command, folder):
    """Yield the app once it has drawn its first frame."""
    own = Path(mkdtemp(dir=folder))
    # Off screen, the driver would hoard frames that nothing shows, and that would count as ours.
    with (
        virtual_display() as display,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
        (own / "log").open("w") as log,
    ):
        environment = {
            **os.environ,
            "DISPLAY": display,
            "PYTHONDONTWRITEBYTECODE": "",  # An installed copy is compiled, as Kivy is.
            "NOTIFY_SOCKET": str(own / "notify"),
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "HITSTAY_DATA_DIR": str(folder / "data"),
            "HITSTAY_CONFIG": str(folder / "hitstay.toml"),
        }
        listener.bind(environment["NOTIFY_SOCKET"])
        listener.settimeout(60)
        began = time.monotonic()
        with subprocess.Popen(command, env=environment, stderr=log) as process:
            try:
                listener.recv(64)
                yield Running(process.pid, display, own / "log", time.monotonic() - began)
            finally:
                process.terminate()


def installed_in(folder, settings=""):
    """With the coach on, so that numpy and the solver are in the memory figure."""
    folder.mkdir(exist_ok=True)
    (folder / "hitstay.toml").write_text(settings)
    tables = Installation(folder / "hitstay.toml", folder / "data").catalog.tables
    with Session.open(folder / "data", tables) as session:
        session.prefer(coach="always", pace="fast")
    return folder


def start(folder):
    installed_in(folder)
    lean, ours = [], []
    for _ in range(STARTS):
        with running(LEAN, folder) as app:
            lean.append(app.start_seconds)
        with running(HITSTAY, folder) as app:
            app.expect("menu")
            ours.append(app.start_seconds)
    detail = f"{median(ours):.2f} s, beside {median(lean):.2f}"
    judge("Start, beside the lean app", median(ours) / median(lean), 1.15, " times", detail=detail)


def play(app, folder, rounds):
    """Touch the right side, which deals and stays, until enough rounds have been saved."""
    touch = ["xdotool", "mousemove", *STAY, "click", "1"]
    with Records.open(folder / "data") as records:
        for round_ in range(1, rounds + 1):
            give_up = time.monotonic() + PATIENCE_SECONDS
            while records.stats().games < round_:
                if time.monotonic() > give_up:
                    sys.exit(f"Round {round_} never ended. The app said: {app.log.read_text()}")
                subprocess.run(touch, env={**os.environ, "DISPLAY": app.display}, check=True)
                time.sleep(PRESS_SECONDS)


def percents_of_a_core(*apps):
    """Over the same seconds, so that whatever else the machine is doing affects all alike."""
    before = [app.cpu_seconds() for app in apps]
    time.sleep(IDLE_SECONDS)
    used = (app.cpu_seconds() - earlier for app, earlier in zip(apps, before, strict=True))
    return [100 * seconds / IDLE_SECONDS for seconds in used]


def judge_memory(when, ours, lean, target):
    detail = f"{ours:.0f} MB, beside {lean:.0f}"
    judge(f"Memory over the lean app, {when}", ours - lean, target, " MB", detail=detail)


def at_first_frame(folder):
    """It varies by some megabytes, as numpy begins to load at once."""
    with running(FIVE_SEATS, folder) as app:
        memory = app.megabytes()
        app.expect("table")
    return memory


def table(folder):
    dims = installed_in(folder / "dims", "[display]\ndim_after = 1\n")
    opened = median(at_first_frame(installed_in(folder)) for _ in range(OPENINGS))
    with (
        running(FIVE_SEATS, folder) as ours,
        running(LEAN, folder) as lean,
        running(FIVE_SEATS, dims) as dimmed,
    ):
        time.sleep(SETTLE_SECONDS)
        judge_memory("at a table's first frame", opened, lean.megabytes(), 50)
        judge_memory("once all has loaded", ours.megabytes(), lean.megabytes(), None)
        play(ours, folder, 1)
        time.sleep(SETTLE_SECONDS)
        cpu, lean_cpu, dimmed_cpu = percents_of_a_core(ours, lean, dimmed)
        ours.expect("table")
        dimmed.expect("table")
    for what, percent, target in (("Idle", cpu, 1.2), ("Dimmed", dimmed_cpu, 0.4)):
        detail = f"{percent:.2f}% of a core, beside {lean_cpu:.2f}%"
        judge(f"{what}, beside the lean app", percent / lean_cpu, target, " times", detail=detail)


def rounds(folder):
    """The larger of two readings: as the last round ends, and at rest."""
    with running(FIVE_SEATS, installed_in(folder, "[sound]\nspeech = true\n")) as ours:
        play(ours, folder, ROUNDS)
        memory = ours.megabytes()
        with running(LEAN, folder) as lean:
            time.sleep(SETTLE_SECONDS)
            memory, lean_memory = max(memory, ours.megabytes()), lean.megabytes()
        ours.expect("table")
        if "speech: on" not in ours.log.read_text():
            sys.exit("Speech was not on.")
    judge_memory(f"after {ROUNDS} rounds with speech", memory, lean_memory, 70)


if __name__ == "__main__":
    measures = {"start": start, "table": table, "rounds": rounds}
    for name in sys.argv[1:] or measures:
        with TemporaryDirectory() as scratch:
            measures[name](Path(scratch))
    finish()
