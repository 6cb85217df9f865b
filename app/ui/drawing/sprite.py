"""Widgets that move. A page says only where each one belongs, and it glides there."""

from collections.abc import Hashable
from math import pi, sin
from typing import NamedTuple

from msgspec import Struct

from app.ui.drawing.brush import Widget


class Pose(NamedTuple):
    x: float
    y: float
    scale: float = 1
    angle: float = 0
    """Degrees, clockwise."""
    face: float = 1
    """1 is face up, -1 is face down, and between them the sprite is turning over."""
    opacity: float = 1


class Sprite(NamedTuple):
    """A widget painted around (0, 0). It is the same sprite for as long as its key is."""

    key: Hashable
    widget: Widget
    pose: Pose
    back: Widget | None = None
    enters_from: Pose | None = None
    leaves_to: Pose | None = None
    slowness: float = 1
    """How many times longer than usual it takes to arrive."""
    delay: float = 0
    """How long it waits at `enters_from`, as a multiple of the usual time for a glide."""
    hop: float = 0
    """How far it rises above the straight way, half way along."""
    tumbles: tuple[Widget, ...] = ()
    """Frames of an animation, shown in order while it moves, as of a rolling die. With any,
    it also bounces."""


class Glide(Struct, frozen=True):
    """One movement from pose to pose."""

    start: Pose
    end: Pose
    began: float
    seconds: float
    hop: float = 0
    bounces: bool = False

    def share_at(self, now: float) -> float:
        return 1 if self.is_over(now) else max(0, now - self.began) / (self.seconds or 1)

    def is_over(self, now: float) -> bool:
        return now >= self.began + self.seconds

    def pose_at(self, now: float) -> Pose:
        if self.is_over(now):
            return self.end
        start, end = self.start, self.end
        if now <= self.began:
            return start
        share = (now - self.began) / self.seconds
        eased = 1 - (1 - share) ** 3
        # What is thrown, or is turning over, keeps an even speed. A fade is brief.
        way, height = share if self.hop else eased, 4 * share * (1 - share)
        if self.bounces:
            way, height = 1 - (1 - share) ** 2, abs(sin(3 * pi * share**1.3)) * (1 - share) ** 2
        fade = min(1, 7 * share) if end.opacity > start.opacity else share**4
        return Pose(
            start.x + (end.x - start.x) * way,
            start.y + (end.y - start.y) * way - self.hop * height,
            start.scale + (end.scale - start.scale) * eased,
            start.angle + (end.angle - start.angle) * way,
            start.face + (end.face - start.face) * share,
            start.opacity + (end.opacity - start.opacity) * fade,
        )
