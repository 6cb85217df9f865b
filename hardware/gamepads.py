"""Turns one gamepad's events into buttons that go down and come up, bounce and all."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from hardware import input_events


class PadEdge(NamedTuple):
    """A button is `lost` when its pad has gone while it was down, so it must not count."""

    plug: str
    number: int
    """Counted from 1, as an arcade encoder's sockets are."""
    phase: Literal["down", "up", "lost"]


class PadButtons:
    """Follows an open device. A button that was already down is ignored until it is let go."""

    def __init__(self, plug: str, codes: Sequence[int]) -> None:
        self._plug = plug
        self._numbers = {code: number for number, code in enumerate(codes, 1)}
        self._down: set[int] = set()

    def feed(self, kind: int, code: int, value: int) -> list[PadEdge]:
        number = self._numbers.get(code) if kind == input_events.EV_KEY else None
        if number is None or bool(value) == (number in self._down):
            return []
        self._down ^= {number}
        return [PadEdge(self._plug, number, "down" if value else "up")]

    def lost(self) -> list[PadEdge]:
        return [PadEdge(self._plug, number, "lost") for number in sorted(self._down)]
