"""Turns touches, keys and button edges into presses, and presses into what the page says."""

from collections.abc import Callable, Hashable

from app.controls.presses import Guard, Presses, Side
from app.language import _
from app.ui.geometry import Box, Point
from app.ui.shell.device import Device
from app.ui.shell.game_thread import GameThread
from app.ui.shell.idleness import Idleness
from app.ui.shell.presenter import Presenter
from app.ui.shell.stack import ScreenStack
from app.ui.shell.startup import Startup
from hardware.buttons import ButtonName, Edge

_BACKSPACE, _ENTER, _ESCAPE, _RIGHT_ARROW, _LEFT_ARROW = 8, 13, 27, 275, 276
_ARROWS = {_LEFT_ARROW: Side.LEFT, _RIGHT_ARROW: Side.RIGHT}
_LETTERS = {ord("h"): Side.LEFT, ord("s"): Side.RIGHT}
_TYPED = {_BACKSPACE: "\b", _ENTER: "\n"}
_BUTTONS: dict[ButtonName, Side] = {"hit": Side.LEFT, "stay": Side.RIGHT}
# The Escape key is a press of its own, which means what a hold means.
_BACK = object()
# A finger may roll this far off its target and still count.
_SLACK = 24


class Inputs:
    """The app's listener to the press logic. Everything here runs on the UI thread."""

    def __init__(
        self,
        clock: Callable[[], float],
        stack: ScreenStack,
        presenter: Presenter,
        game: GameThread,
        device: Device,
        idleness: Idleness,
        startup: Startup,
    ) -> None:
        self.presses: Presses[Hashable] = Presses(clock, self)
        self._stack, self._presenter, self._game = stack, presenter, game
        self._device, self._idleness, self._startup = device, idleness, startup
        self._held: dict[Hashable, Side] = {}
        self._fingers: dict[Hashable, Box] = {}

    @property
    def is_listening(self) -> bool:
        """False while a change is being saved, or the page is not yet the top screen's."""
        return not self._game.is_blocked and self._presenter.drawn is self._stack.top

    @property
    def held(self) -> frozenset[Side]:
        return frozenset(self._held.values())

    @property
    def stuck_sides(self) -> frozenset[Side]:
        return frozenset(self._held[each] for each in self.presses.stuck if each in self._held)

    def touch_down(self, finger: Hashable, point: Point, at: float | None = None) -> None:
        target = self._presenter.page.target_at(point)
        # A side can be held for the menu even while a tap on it would do nothing.
        holds = bool(target and isinstance(target.key, Side))
        key = target.key if target and (target.action or holds) else None
        if target:
            self._fingers[finger] = target.box.inset(-_SLACK)
        self.presses.down(finger, key, at, holds=holds)

    def touch_move(self, finger: Hashable, point: Point) -> None:
        if finger in self._fingers and not self._fingers[finger].contains(point):
            self.touch_lost(finger)

    def touch_up(self, finger: Hashable, at: float | None = None) -> None:
        self._fingers.pop(finger, None)
        self.presses.up(finger, at)

    def touch_lost(self, finger: Hashable) -> None:
        self._fingers.pop(finger, None)
        self.presses.cancel(finger)

    def key_down(self, code: int) -> None:
        typing = self._stack.top.takes_text
        if side := _ARROWS.get(code) or (None if typing else _LETTERS.get(code)):
            self._set_held(("key", code), side)
            self.presses.down(("key", code), side)
        elif code == _ESCAPE:
            self.presses.down(("key", code), _BACK, holds=False)
        elif typing and code in _TYPED:
            self.text(_TYPED[code])
        elif not typing:
            self._wake()

    def key_up(self, code: int, at: float | None = None) -> None:
        self._set_held(("key", code), None)
        self.presses.up(("key", code), at)

    def keys_lost(self) -> None:
        """The window has lost the keyboard, so no release will come."""
        for code in (*_ARROWS, *_LETTERS, _ESCAPE):
            self._set_held(("key", code), None)
            self.presses.cancel(("key", code))

    def text(self, text: str) -> None:
        if self._stack.top.takes_text and not self._wake() and self.is_listening:
            self._stack.top.type(text)
            self._presenter.refresh()

    def edge(self, edge: Edge) -> None:
        side = _BUTTONS[edge.button]
        self._set_held(edge.button, side if edge.pressed else None)
        if edge.pressed:
            self.presses.down(edge.button, None if edge.at_start else side, edge.at, bounces=True)
        else:
            self.presses.up(edge.button, edge.at)

    def intercept(self) -> bool:
        is_spent = self._wake() or self._stack.top.intercept()
        if is_spent:
            self._presenter.refresh()
        return is_spent

    def has_let_go(self, source: Hashable) -> bool:
        button = next((name for name in _BUTTONS if name == source), None)
        if button is None or self._device.panel.is_pressed(button) is not False:
            return False
        self._set_held(button, None)
        return True

    def highlight(self, target: Hashable) -> None:
        self._presenter.light(target)

    def tap(self, target: Hashable) -> None:
        page = self._presenter.page
        if target is _BACK:
            self.hold(target)
        elif self.is_listening and (found := page.targets.get(target)) and found.action:
            if found.by_buttons:
                self._stack.top.focus = target
            self._act(found.action, ticks=page.shows_focus)

    def hold(self, target: Hashable) -> None:
        if self.is_listening and (action := self._presenter.page.on_hold):
            self._act(action, ticks=True)

    def stuck(self, source: Hashable, is_stuck: bool) -> None:
        self._presenter.warning = _stuck_message(self.stuck_sides)
        self._presenter.refresh()

    def _act(self, action: Callable[[], object], ticks: bool) -> None:
        self._startup.is_landing = False
        if ticks:
            self._device.sounds.play("tick")
        self._presenter.refresh()
        action()

    def _wake(self) -> bool:
        """The press that wakes the screen does nothing else, and nor do those on its heels."""
        if was_asleep := self._idleness.wake():
            self.presses.change(Guard.ARRIVAL)
            self._presenter.refresh()
        return was_asleep

    def _set_held(self, source: Hashable, side: Side | None) -> None:
        if side:
            self._held[source] = side
        else:
            self._held.pop(source, None)
        if self._stack.top.shows_held_buttons:
            self._presenter.refresh()


def _stuck_message(sides: frozenset[Side]) -> str:
    if len(sides) > 1:
        return _("Both buttons are stuck down, and ignored until released.")
    if Side.LEFT in sides:
        return _("The HIT button is stuck down, and ignored until released.")
    return _("The STAY button is stuck down, and ignored until released.") if sides else ""
