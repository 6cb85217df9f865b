import subprocess
import sys


def test_nothing_is_lost_or_booked_twice_when_the_program_is_killed():
    """In a process of its own, because it forks. Only the third folder has its upgrade killed."""
    command = [sys.executable, "-m", "deploy.tools.benchmarks.kills", "115", "4"]
    said = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    assert said.startswith("115 kills over")
    assert "upgrade: " in said.partition("Kills inside")[0]
