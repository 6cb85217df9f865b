"""A page as a pile of paintings, each where it comes to rest."""

from dataclasses import dataclass
from math import cos, radians, sin

from app.ui.drawing.brush import Painting
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.widgets.basics import Panel
from app.ui.widgets.cards import CARD, MINI_CARD, CardBack, CardFace, MiniCard

_CARDS = {CardFace: CARD, CardBack: CARD, MiniCard: MINI_CARD}
# The shares of a font's size that lie empty above its capitals, and below its descenders.
_HEADROOM, _FOOTROOM = 0.18, 0.05


@dataclass(eq=False)
class Layer:
    painting: Painting
    """Without the text that is meant to be covered."""
    pose: Pose

    @property
    def lines_in_view(self):
        """With their size, and the box around their ink, as they are on the page."""
        return [
            line._replace(box=_ink_box(line, self.pose), size=line.size * self.pose.scale)
            for line in self.painting.lines
        ]


def layers_of(machine):
    """Bottom first. A card may cover another card's index, and a toast may cover anything."""
    over = machine.app.presenter.overlays()  # Without the veil, which lowers contrast on purpose.
    toasts = [item.box for item in over if isinstance(item, Panel)]
    cards, layers = [], []
    for item in reversed(dict.fromkeys([*machine.page.items, *over])):
        widget, pose = _at_rest(item)
        outline = _CARDS.get(type(widget))
        covers = (cards if outline else []) + ([] if item in over else toasts)
        painting = machine.stage.paint(widget)
        lines = [
            line
            for line in painting.lines
            if not any(overlap(_ink_box(line, pose), cover) for cover in covers)
        ]
        layers.append(Layer(painting._replace(lines=lines), pose))
        if outline:
            cards.append(_placed(outline, pose))
    return layers[::-1]


def overlap(one, other, by=0):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > by and min(one.bottom, other.bottom) - max(one.y, other.y) > by


def _at_rest(item):
    if not isinstance(item, Sprite):
        return item, Pose(0, 0)
    is_face_down = item.back and item.pose.face < 0
    return item.back if is_face_down else item.widget, item.pose._replace(face=1)


def _ink_box(line, pose):
    above, below = _HEADROOM * line.size, _FOOTROOM * line.size
    return _placed(line.box.band(above, line.box.height - above - below), pose)


def _placed(box, pose):
    """The upright box around a box that has been scaled, turned and moved."""
    along, across = pose.scale * cos(radians(pose.angle)), pose.scale * sin(radians(pose.angle))
    x, y = box.centre
    return Box.around(
        pose.x + x * along - y * across,
        pose.y + x * across + y * along,
        box.width * abs(along) + box.height * abs(across),
        box.width * abs(across) + box.height * abs(along),
    )
