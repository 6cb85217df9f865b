"""Start-up, idle CPU and memory of the real command, in turns with an empty Kivy app."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from app.owner.installation import Installation
from app.play.session import Session
from tests.benchmarks.verdicts import finish, judge
from tests.ui.xvfb import virtual_display

EMPTY = [sys.executable, Path(__file__).with_name("empty_app.py")]
LEAN = [*EMPTY, "--lean"]
HITSTAY = [Path(sys.executable).with_name("hitstay")]
STARTS = 15
SETTLE_SECONDS, IDLE_SECONDS = 15, 20


@contextmanager
def running(command, folder):
    """Yield the process once it has drawn its first frame, and how long that took."""
    address = folder / "notify"
    address.unlink(missing_ok=True)
    environment = {
        **os.environ,
        "PYTHONDONTWRITEBYTECODE": "",  # An installed copy is compiled, as Kivy is.
        "NOTIFY_SOCKET": str(address),
        "SDL_VIDEODRIVER": "x11",
        "SDL_AUDIODRIVER": "dummy",
        "HITSTAY_DATA_DIR": str(folder / "data"),
        "HITSTAY_CONFIG": str(folder / "hitstay.toml"),
    }
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(str(address))
        listener.settimeout(60)
        began = time.monotonic()
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
            try:
                listener.recv(64)
                yield process, time.monotonic() - began
            finally:
                process.terminate()


def start_seconds(command, folder):
    with running(command, folder) as (_, seconds):
        return seconds


def at_rest(command, folder):
    """The percentage of a core that it uses, and its resident megabytes."""

    def nanoseconds():
        threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    with running(command, folder) as (process, _):
        time.sleep(SETTLE_SECONDS)
        before = nanoseconds()
        time.sleep(IDLE_SECONDS)
        pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
        return (nanoseconds() - before) / IDLE_SECONDS / 1e7, pages * os.sysconf(
            "SC_PAGESIZE"
        ) / 1e6


def leave_a_hand_waiting(folder):
    """With the coach on, so that numpy and the solver are in the memory figure."""
    with Session.open(
        folder / "data", Installation(folder / "hitstay.toml", folder).catalog.tables
    ) as session:
        session.prefer(coach="always")
        state = session.sit("casino")
        while not state.turn:
            state = session.deal({state.seats[0].player.id: 500}).state


def main():
    # Off screen, the driver would hoard frames that nothing shows, and that would count as ours.
    with TemporaryDirectory() as name, virtual_display() as display:
        os.environ["DISPLAY"] = display
        folder = Path(name)
        settings = folder / "hitstay.toml"
        settings.write_text("")
        turns = [
            [start_seconds(each, folder) for each in (EMPTY, LEAN, HITSTAY)] for _ in range(STARTS)
        ]
        empty, lean, ours = map(median, zip(*turns, strict=True))
        print(f"Start to first frame: {ours:.3f} s, empty app {empty:.3f} s, lean {lean:.3f} s")
        judge("Start, against the empty app", ours / empty, 1.3, "×")

        leave_a_hand_waiting(folder)
        empty_cpu, empty_memory = at_rest(EMPTY, folder)
        _, lean_memory = at_rest(LEAN, folder)
        cpu, memory = at_rest(HITSTAY, folder)
        settings.write_text("[display]\ndim_after = 1\n")
        dimmed_cpu, _ = at_rest(HITSTAY, folder)
    judge("Idle at the table", cpu, empty_cpu, "% of a core")
    judge("Dimmed", dimmed_cpu, empty_cpu / 2, "% of a core")
    print(f"Memory: {memory:.0f} MB, empty app {empty_memory:.0f} MB, lean {lean_memory:.0f} MB")
    judge("Memory over the empty app", memory - empty_memory, 50, " MB")
    finish()


if __name__ == "__main__":
    main()
