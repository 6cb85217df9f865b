"""The recorded figures, which figures.json holds, and the tables of docs/performance.md.

`make bench RECORD=1` writes both. Only `noise` is set by hand. After any other change to
figures.json, run this module to bring the tables up to date.
"""

import re
from pathlib import Path

import msgspec

FIGURES = Path(__file__).with_name("figures.json")
PAGE = Path(__file__).parents[3] / "docs/performance.md"

_TABLE = re.compile(r"^\| Measured by `(\w+)` .*\n(?:\|.*\n)*", re.MULTILINE)


class Figure(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    value: int | float
    unit: str = ""
    target: int | float | None = None
    at_least: bool = False
    """More is better."""
    detail: str = ""
    """What the value was worked out from, such as the two sides of a ratio."""
    noise: int | float | None = None
    """How far the value moves from run to run, in its own unit."""

    def is_worse_than(self, limit: float) -> bool:
        # Written so that a value that is not a number is worse than any.
        return not (self.value >= limit if self.at_least else self.value <= limit)

    @property
    def is_miss(self) -> bool:
        return self.target is not None and self.is_worse_than(self.target)

    @property
    def bound(self) -> str:
        if self.target is None:
            return ""
        return f"{'at least' if self.at_least else 'at most'} {self.show(self.target)}"

    def show(self, number: float) -> str:
        return (f"{number:,.0f}" if abs(number) >= 1000 else f"{number:.3g}") + self.unit


Figures = dict[str, dict[str, Figure]]
"""By benchmark, and then by what was measured."""


def load() -> Figures:
    return msgspec.json.decode(FIGURES.read_bytes(), type=Figures)


def save(figures: Figures) -> None:
    FIGURES.write_bytes(msgspec.json.format(msgspec.json.encode(figures), indent=2) + b"\n")
    PAGE.write_text(with_tables(PAGE.read_text("utf-8"), figures), "utf-8")


def with_tables(page: str, figures: Figures) -> str:
    """The page, with each table that is headed "Measured by `benchmark`" filled in."""
    return _TABLE.sub(lambda found: table(found[1], figures.get(found[1], {})), page)


def table(benchmark: str, figures: dict[str, Figure]) -> str:
    rows = [f"| Measured by `{benchmark}` | Figure | From | Target | Noise |", "|---" * 5 + "|"]
    for what, one in figures.items():
        value = one.show(one.value) + ": **a miss**" * one.is_miss
        noise = "" if one.noise is None else f"{one.noise:g}"
        rows.append(f"| {what} | {value} | {one.detail} | {one.bound} | {noise} |")
    return "\n".join(rows) + "\n"


if __name__ == "__main__":
    save(load())
