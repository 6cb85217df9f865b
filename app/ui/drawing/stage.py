"""Shows pages on a Kivy canvas, painting only what is new and gliding what has moved."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from kivy.graphics import (
    Callback,
    Canvas,
    Color,
    InstructionGroup,
    PopMatrix,
    PushMatrix,
    Rectangle,
    Rotate,
    Scale,
    Translate,
)
from kivy.graphics import opengl as gl
from msgspec import Struct

from app.ui.drawing.atlas import atlas_for
from app.ui.drawing.backdrop import Scenery, backdrop_for
from app.ui.drawing.brush import Brush, Painting, Widget
from app.ui.drawing.lettering import Lettering
from app.ui.drawing.sprite import Glide, Pose, Sprite
from app.ui.drawing.viewport import Viewport

# A sprite that shrinks to nothing still needs some texels on the way.
_LEAST_ZOOM = 0.1
_TUMBLING_SHARE = 0.8


class Actor:
    """A sprite on the canvas: where it is now, and where it is heading."""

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


# Enough for every card and chip, and a few pages besides.
_KEPT_PAINTINGS = 256


class _Still(Struct, frozen=True):
    """A widget on the canvas that does not move."""

    painting: Painting
    group: Any


def _blending(switch: Callable[[int], None]) -> Any:
    return Callback(lambda _: switch(gl.GL_BLEND))


class Stage:
    def __init__(
        self, canvas: Any, viewport: Viewport, cloth: Scenery, large_text: bool = False
    ) -> None:
        self.viewport = viewport
        self.lettering = Lettering(viewport.scale, large_text)
        self.paint = lru_cache(_KEPT_PAINTINGS)(self._paint)
        self._canvas = canvas
        self._still: dict[Widget, _Still] = {}
        self._actors: dict[Hashable, Actor] = {}
        self._leaving: list[Actor] = []
        self._order: list[Any] = []
        self._layer = InstructionGroup()
        self._warming: Iterator[None] | None = None
        display = viewport.display
        self.cloth = self._scenery = cloth
        """What lies behind a page that brings no scenery of its own."""
        self._atlas = atlas_for(viewport.scale)
        self._backdrop = backdrop_for(display, viewport.scale)
        felt = Rectangle(texture=self._backdrop.texture, pos=display[:2], size=display[2:])
        canvas.clear()
        canvas.add(Callback(lambda _: self.render_art()))
        # The felt is opaque and covers every pixel, so blending it would waste the most time.
        opaque = _blending(gl.glDisable), felt, _blending(gl.glEnable)
        for step in (
            PushMatrix(),
            viewport.transform(),
            Color(),
            *opaque,
            self._layer,
            PopMatrix(),
        ):
            canvas.add(step)

    @property
    def is_moving(self) -> bool:
        return bool(self._leaving) or any(actor.glide for actor in self._actors.values())

    @property
    def is_warm(self) -> bool:
        return self._warming is None

    def prepare(self, widgets: Iterable[tuple[Widget, float]], cache: Path | None) -> None:
        """Say which widgets `warm` should get the pictures of, each at a scale, and the folder
        that keeps them between starts."""
        from app.ui.drawing.picture_cache import PictureCache  # The first frame does without it.

        scale = self.viewport.scale
        wanted = (
            (stamp.picture, scale * zoom * stamp.scale)
            for widget, zoom in widgets
            for stamp in self.paint(widget).pictures
        )
        self._warming = self._atlas.preload(wanted, PictureCache(cache, scale))

    def warm(self) -> None:
        """Take one short step with the pictures prepared for, so that no busy frame has to."""
        if self._warming and next(self._warming, "done"):
            self._warming = None

    def show(self, items: Sequence[Widget | Sprite], now: float, seconds: float) -> None:
        """Draw these, the last on top. A sprite takes `seconds` to reach a new place."""
        still: dict[Widget, _Still] = {}
        actors: dict[Hashable, Actor] = {}
        order = []
        scenery = self.cloth
        for item in items:
            shown: Actor | _Still
            if isinstance(item, Sprite):
                shown = actors[item.key] = self._actor_for(item, now, seconds)
            elif item not in still:
                shown = still[item] = self._still.get(item) or self._set_down(item)
            else:
                continue
            order.append(shown.group)
            scenery = shown.painting.backdrop or scenery
        for actor in self._actors.values():
            if seconds and actor.sprite.leaves_to:
                actor.head_for(actor.sprite.leaves_to, now, seconds)
                self._leaving.append(actor)
        self._still, self._actors = still, actors
        if scenery != self._scenery:
            self._scenery = scenery
            self._canvas.ask_update()
        self._arrange(order + [actor.group for actor in self._leaving])

    def advance(self, now: float) -> None:
        """Bring every glide up to this time."""
        for actor in (*self._actors.values(), *self._leaving):
            if actor.glide:
                actor.advance(now)
        for actor in [actor for actor in self._leaving if actor.glide is None]:
            self._leaving.remove(actor)
            self._order.remove(actor.group)
            self._layer.remove(actor.group)

    def render_art(self) -> None:
        """Artwork is rendered as a frame begins, so a page that is never seen costs nothing."""
        self._atlas.render()
        self._backdrop.render(self._scenery)

    def _actor_for(self, sprite: Sprite, now: float, seconds: float) -> Actor:
        actor = self._actors.pop(sprite.key, None)
        if actor is None or actor.sprite != sprite:
            actor = actor or Actor(sprite, self.paint, self.viewport.scale)
            actor.sprite = sprite
            actor.head_for(sprite.pose, now, seconds)
        return actor

    def _set_down(self, widget: Widget) -> _Still:
        painting = self.paint(widget)
        return _Still(painting, painting.instructions(self.viewport.scale))

    def _arrange(self, order: list[Any]) -> None:
        if order != self._order:
            self._order = order
            self._layer.clear()
            for group in order:
                self._layer.add(group)

    def _paint(self, widget: Widget) -> Painting:
        brush = Brush(self.lettering)
        widget.paint(brush)
        return brush.finish()
