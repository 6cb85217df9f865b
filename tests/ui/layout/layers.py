"""A page as a pile of layers, each where it comes to rest."""

from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from app.ui.art.cards import CARD, INDEX, JUMBO_INDEX, MINI_CARD, CardBack, CardFace, MiniCard
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.widgets.basics import Panel
from tests.ui.layout.measuring import measure

_OUTLINES = {CardFace: CARD, CardBack: CARD, MiniCard: MINI_CARD}
_INDICES = {CardFace: INDEX, MiniCard: MINI_CARD.inset(3)}
# The shares of a font's size that lie empty above its capitals, and below its descenders.
_HEADROOM, _FOOTROOM = 0.18, 0.05
_STILL = Pose(0, 0)


class Shape(NamedTuple):
    """A polygon on the page."""

    box: Box
    corners: list

    @classmethod
    def of(cls, points, pose=_STILL):
        corners = points if pose == _STILL else [place(point, pose) for point in points]
        xs, ys = zip(*corners, strict=True)
        return cls(Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), corners)

    def contains(self, point):
        if not self.box.contains(point):
            return False
        (x, y), (last_x, last_y), inside = point, self.corners[-1], False
        for next_x, next_y in self.corners:
            if (next_y > y) != (last_y > y):
                inside ^= x < last_x + (next_x - last_x) * (y - last_y) / (next_y - last_y)
            last_x, last_y = next_x, next_y
        return inside


class Layer(NamedTuple):
    widget: object
    pose: Pose
    lines: list
    """With their size, and the box around their ink, as they are on the page."""
    solids: list
    """The shapes that hide what lies under them."""

    @property
    def is_card(self):
        return type(self.widget) in _OUTLINES

    @property
    def index(self):
        """The part of a card that must show, in the card's own units."""
        return JUMBO_INDEX if getattr(self.widget, "jumbo", 0) else _INDICES.get(type(self.widget))


def layers_of(layout):
    """Bottom first, without what a toast covers."""
    toasts = [item.box for item in layout.overlays if isinstance(item, Panel)]
    with layout.display.speaking():
        under, over = (
            [_layer(*at_rest(item), layout.display) for item in dict.fromkeys(items)]
            for items in (layout.page.items, layout.overlays)
        )
    under = [layer for layer in under if getattr(layer.pose, "opacity", 1)]
    if toasts:
        under = [_clear_of(toasts, layer) for layer in under]
    return [*under, *(layer._replace(solids=[]) for layer in over)]


def overlap(one, other, by=0):
    x, y, width, height = one
    left, top, across, down = other
    if y >= top + down or top >= y + height or x >= left + across or left >= x + width:
        return False  # Most are far apart, and this is the quickest way to tell.
    return (
        min(x + width, left + across) - max(x, left) > by
        and min(y + height, top + down) - max(y, top) > by
    )


def place(point, pose):
    along, across = pose.scale * cos(radians(pose.angle)), pose.scale * sin(radians(pose.angle))
    x, y = point
    return pose.x + x * along - y * across, pose.y + x * across + y * along


def corners_of(box):
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def at_rest(item):
    if not isinstance(item, Sprite):
        return item, _STILL
    is_face_down = item.back and item.pose.face < 0
    return item.back if is_face_down else item.widget, item.pose._replace(face=1)


@lru_cache(16384)
def _layer(widget, pose, display):
    if outline := _OUTLINES.get(type(widget)):
        return Layer(widget, pose, [], [Shape.of(corners_of(outline), pose)])
    painting, outlines = measure(widget, display)
    lines = [
        line._replace(box=_ink_box(line, pose), size=line.size * pose.scale)
        for line in painting.lines
    ]
    return Layer(widget, pose, lines, [Shape.of(outline, pose) for outline in outlines])


def _clear_of(toasts, layer):
    lines = [line for line in layer.lines if not any(overlap(line.box, box) for box in toasts)]
    return layer._replace(lines=lines)


def _ink_box(line, pose):
    above, below = _HEADROOM * line.size, _FOOTROOM * line.size
    return Shape.of(corners_of(line.box.band(above, line.box.height - above - below)), pose).box
