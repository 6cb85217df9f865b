"""How a benchmark is judged and recorded. Nothing is timed here."""

import sys
from math import nan

import pytest

from deploy.tools.benchmarks import figures, verdicts
from deploy.tools.benchmarks.figures import Figure

RECORDED = {
    "Start": Figure(2.0, " s", 1, noise=0.25),
    "Rate": Figure(10, target=5, at_least=True, noise=1),
    "Redraws": Figure(0, target=0),
}


@pytest.fixture
def bench(tmp_path, monkeypatch):
    """Runs a benchmark that finds the given values, and returns its exit status."""
    monkeypatch.setattr(figures, "FIGURES", tmp_path / "figures.json")
    monkeypatch.setattr(figures, "PAGE", tmp_path / "performance.md")
    monkeypatch.delenv("RECORD", raising=False)
    figures.PAGE.write_text("Before\n\n| Measured by `sample` |\n\nAfter\n")
    figures.save({"sample": RECORDED, "other": RECORDED})

    def run(*arguments, **values):
        monkeypatch.setattr(sys, "argv", ["benchmarks/sample.py", *arguments])
        monkeypatch.setattr(verdicts, "_measured", {})
        for what, value in values.items():
            like = RECORDED.get(what, Figure(0, target=3))
            verdicts.judge(what, value, like.target, like.unit, at_least=like.at_least)
        with pytest.raises(SystemExit) as ended:
            verdicts.finish()
        return ended.value.code

    return run


def test_a_known_miss_is_shown_and_does_not_fail(bench, capsys):
    assert bench(Start=2.2) == 0
    said = capsys.readouterr().out
    assert said == "Start: 2.2 s; target at most 1 s, MISSED; recorded 2 s, noise 0.25\n"


@pytest.mark.parametrize(
    ("what", "passes", "fails"),
    [("Start", 2.25, 2.3), ("Start", 0.1, nan), ("Rate", 9, 8.9), ("Redraws", 0, 1), ("New", 3, 4)],
)
def test_a_figure_is_held_to_its_record_and_noise_or_else_its_target(bench, what, passes, fails):
    assert bench(**{what: passes}) == 0
    assert bench(**{what: fails}) == f"FAILED: {what}"
    assert figures.load()["sample"] == RECORDED


def test_recording_keeps_the_noise_and_rewrites_the_table(bench, monkeypatch):
    monkeypatch.setenv("RECORD", "1")
    assert bench(Start=3.0) == 0
    assert figures.load() == {
        "sample": {"Start": Figure(3.0, " s", 1, noise=0.25)},
        "other": RECORDED,
    }
    assert figures.PAGE.read_text() == (
        "Before\n\n"
        "| Measured by `sample` | Figure | From | Target | Noise |\n"
        "|---|---|---|---|---|\n"
        "| Start | 3 s: **a miss** |  | at most 1 s | 0.25 |\n"
        "\nAfter\n"
    )


def test_recording_a_part_keeps_the_rest(bench, monkeypatch):
    monkeypatch.setenv("RECORD", "1")
    bench("rate", Rate=12)
    assert [one.value for one in figures.load()["sample"].values()] == [2, 12, 0]
