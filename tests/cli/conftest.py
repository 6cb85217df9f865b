import io
import json
import sys
from dataclasses import dataclass

import pytest

from app.cli.root import run
from app.play.session import Session
from tests.play.stacking import Stacked


@dataclass
class Outcome:
    status: int
    out: str
    err: str
    launched: object

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    def events(self, kind=None):
        assert self.status == 0, self.err
        events = [json.loads(line) for line in self.out.splitlines()]
        return [event for event in events if kind in (None, event["event"])]

    @property
    def refusal(self):
        """The one line that bad input must get."""
        assert (self.status, self.out, self.launched) == (2, "", None), self.err
        (line,) = self.err.splitlines()
        return line


@pytest.fixture
def hitstay(capsys, monkeypatch):
    """Runs a command line in this process; the touch app is only asked for."""

    def invoke(*arguments, stdin=""):
        typed = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        launches = []
        status = run(launches.append, [str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr(), launches[0] if launches else None)

    return invoke


@pytest.fixture
def settings(tmp_path, monkeypatch):
    """The path of the settings file that commands will read."""
    path = tmp_path / "hitstay.toml"
    monkeypatch.setenv("HITSTAY_CONFIG", str(path))
    return path


@pytest.fixture
def stack(monkeypatch):
    """Stacks the next shuffle and the dice of saved games, which no flag can do."""
    real_open = Session.open

    def arrange(cards="", dice=""):
        def opened(data_dir, tables, **options):
            return real_open(data_dir, tables, Stacked(cards, dice=dice), **options)

        monkeypatch.setattr(Session, "open", opened)

    return arrange
