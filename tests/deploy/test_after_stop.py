"""When a failing game counts as one that cannot start. Stand-ins replace the system's programs."""

import os
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "deploy/package/files/usr/libexec/hitstay/after-stop"
NEVER = None


def shows_fault(folder, result, seconds_running):
    script = SCRIPT.read_text().replace("/run/hitstay-starts", str(folder))
    for program in ("journalctl", "/usr/bin/python3", "/usr/libexec/hitstay/splash"):
        script = script.replace(program, "true")
    if seconds_running is not NEVER:
        (ready := folder / "ready").touch()
        os.utime(ready, (0, ready.stat().st_mtime - seconds_running))
    subprocess.run(["sh", "-c", script], env=os.environ | {"SERVICE_RESULT": result}, check=True)
    return (folder / "fault").exists()


@pytest.mark.parametrize(
    ("endings", "faults"),
    [
        ([("exit-code", NEVER)] * 4, [False, False, True, True]),
        ([("signal", 5)] * 3, [False, False, True]),
        ([("signal", 600)] * 3, [False] * 3),
        ([("timeout", NEVER)], [True]),
        ([("timeout", 600)], [False]),
        ([("timeout", NEVER), ("watchdog", 600)], [True, False]),
        ([("signal", 5)] * 2 + [("success", 5), ("signal", 5)], [False] * 4),
    ],
)
def test_only_a_game_that_keeps_failing_at_its_start_gets_the_fault_screen(
    tmp_path, endings, faults
):
    assert [shows_fault(tmp_path, *ending) for ending in endings] == faults
