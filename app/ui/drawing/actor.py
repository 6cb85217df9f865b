"""A sprite on the canvas."""

from collections.abc import Callable

from kivy.graphics import Canvas, InstructionGroup, PopMatrix, PushMatrix, Rotate, Scale, Translate

from app.ui.drawing.brush import Painting, Widget
from app.ui.drawing.sprite import Glide, Pose, Sprite

# A sprite that shrinks to nothing still needs some texels on the way.
_LEAST_ZOOM = 0.1
_TUMBLING_SHARE = 0.8


class Actor:
    def __init__(self, sprite: Sprite, paint: Callable[[Widget], Painting], scale: float) -> None:
        self.sprite = sprite
        self.pose = sprite.enters_from or sprite.pose
        self.glide: Glide | None = None
        self.group = Canvas()
        self.painting = Painting(None, [])
        self._paint, self._scale = paint, scale
        self._delay = sprite.delay
        self._showing: Widget | None = None
        self._zoom = 0.0
        """The size that its pictures were chosen for."""
        self._opacity = 1.0
        self._tumble = 0
        self._move, self._turn, self._size = Translate(), Rotate(), Scale(1)
        self._body = InstructionGroup()
        for step in (PushMatrix(), self._move, self._turn, self._size, self._body, PopMatrix()):
            self.group.add(step)

    def head_for(self, pose: Pose, now: float, seconds: float) -> None:
        if pose != (self.glide.end if self.glide else self.pose):
            sprite, began = self.sprite, now + seconds * self._delay
            lasts = seconds * sprite.slowness
            self.glide = Glide(self.pose, pose, began, lasts, sprite.hop, bool(sprite.tumbles))
        elif self.glide is None and self._side() != self._showing:
            self._strike(pose)
        self._delay = 0

    def advance(self, now: float) -> None:
        if glide := self.glide:
            if glide.is_over(now):
                self.glide = None
            # The last of the way it slides, right side up.
            self._tumble = int(len(self.sprite.tumbles) * glide.share_at(now) / _TUMBLING_SHARE)
            self._strike(glide.pose_at(now))

    def _side(self) -> Widget | None:
        if not self.pose.opacity:
            return None
        if self.glide and self._tumble < len(self.sprite.tumbles):
            return self.sprite.tumbles[self._tumble]
        return self.sprite.back if self.sprite.back and self.pose.face < 0 else self.sprite.widget

    def _strike(self, pose: Pose) -> None:
        self.pose = pose
        self._move.xy = pose.x, pose.y
        self._turn.angle = pose.angle
        self._size.xyz = pose.scale * abs(pose.face), pose.scale, 1
        if pose.opacity != self._opacity:
            self._opacity = self.group.opacity = pose.opacity
        # A picture that grows is exchanged at once, and one that shrinks when it has arrived.
        zoom = max(self.sprite.pose.scale, self._zoom if self.glide else 0, _LEAST_ZOOM)
        side = self._side()
        if side != self._showing or (zoom != self._zoom and self.painting.pictures):
            self._showing, self._zoom = side, zoom
            self._body.clear()
            if side is not None:
                self.painting = self._paint(side)
                self._body.add(self.painting.instructions(self._scale, zoom))
