"""What the first frame does without. How long it takes is for `app_footprint` to judge."""

import os
import subprocess
import sys

import pytest

_REPORT_AT_THE_FIRST_FRAME = """
import gc, os, sys
from app.main import main
from app.ui.shell.threads import Worker

start = Worker.start

def report(worker):
    if worker._thread.name == "solver":
        print(gc.isenabled(), *sys.modules, flush=True)
        os._exit(0)
    start(worker)

Worker.start = report
main()
"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("start")
    flags = ["--data-dir", folder, "--config", folder / "hitstay.toml"]
    command = [sys.executable, "-c", _REPORT_AT_THE_FIRST_FRAME, *flags]
    environment = {**os.environ, "SDL_VIDEODRIVER": "offscreen"}
    return subprocess.check_output(command, env=environment, text=True, timeout=120).split()


def test_the_collector_runs_again(report):
    assert report[0] == "True"


@pytest.mark.parametrize(
    "module",
    [
        "app.coach.chart",
        "app.owner.maintenance",
        "app.ui.drawing.picture_cache",
        "asyncio",
        "csv",
        "ctypes.util",
        "filetype",
        "gpiozero",
        "kivy.lib.mtdev",
        "numpy",
        "PIL",
        "ssl",
        "zipfile",
    ],
)
def test_what_the_menu_does_not_need_is_not_loaded(report, module):
    assert "kivy.clock" in report
    assert module not in report
