"""Whole rounds with known results, through the real command. The rows are model-written."""

import csv
from pathlib import Path

import pytest

REFERENCE = Path(__file__).parent.parent / "reference"
ROWS = [
    row
    for name in ("rounds.csv", "corner_rounds.csv", "more_rounds.csv")
    for row in csv.DictReader((REFERENCE / name).read_text().splitlines())
]


@pytest.fixture(params=ROWS, ids=lambda row: row["case"])
def row(request):
    return request.param


def play(hitstay, row, *flags):
    arguments = ["--table", row["table"], *row["options"].split(), "--cards", row["cards"], *flags]
    return hitstay("play", *arguments, stdin="\n".join(row["moves"].split()))


def test_as_json(hitstay, row):
    played = play(hitstay, row, "--json")
    settled, results = played.events("settled"), row["results"].split()
    nets = [float(net) for net in row["nets"].split()] or [None]
    assert [event["seat"] for event in settled] == list(range(1, len(results) + 1))
    assert [event["result"] for event in settled] == results
    assert [event["net"] for event in settled] == nets
    assert len(played.events("refused")) == int(row["refused"])


def test_as_text(hitstay, row):
    played = play(hitstay, row)
    verdicts = [
        line for line in played.out.splitlines() if line.startswith("Player") and ":" in line
    ]
    assert (played.status, len(verdicts)) == (0, len(row["results"].split()))
    assert len(played.err.splitlines()) == int(row["refused"])
