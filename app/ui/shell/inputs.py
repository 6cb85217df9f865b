"""Turns touches, keys, buttons and gamepads into presses, and those into the page's actions.

A button's way: `Inputs.edge` hands its going down and up to `Presses`, which calls back `tap`,
`hold` or `confirm`, and `_act_on` calls the action of the page's `Target`.
"""

from collections.abc import Callable, Hashable
from functools import partial

from app.controls.presses import Guard, Presses, Side
from app.language import _, ngettext
from app.owner.assigning import Control
from app.owner.speed import Stopwatch
from app.owner.wiring import KeyBinding, pad_bindings
from app.ui.cabinet_buttons import HOLD, target_of, usable_buttons
from app.ui.geometry import Box, Point
from app.ui.page import Page
from app.ui.shell.device import Device
from app.ui.shell.idleness import Idleness
from app.ui.shell.presenter import Presenter
from app.ui.shell.speaking import Speaking
from app.ui.shell.stack import ScreenStack
from app.ui.shell.startup import Startup
from app.ui.shell.threads import GameThread
from hardware.buttons import BUTTON_NAMES, ButtonName, Edge, button_label
from hardware.gamepads import PadEdge

_BACKSPACE, _ENTER, _KEYPAD_ENTER = 8, 13, 271
_EDITING = {_BACKSPACE: "\b", _ENTER: "\n", _KEYPAD_ENTER: "\n"}
_PRINTABLE = range(ord(" "), ord("~") + 1)
_NUMERIC = tuple(map(ord, "0123456789-.,"))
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
        speaking: Speaking,
        stopwatch: Stopwatch,
    ) -> None:
        self.presses: Presses[Hashable] = Presses(clock, self)
        self.keys: dict[int, KeyBinding] = {}
        """By key code."""
        self._stack, self._presenter, self._game = stack, presenter, game
        self._device, self._idleness, self._startup = device, idleness, startup
        self._speaking, self._stopwatch = speaking, stopwatch
        self._is_by_touch = False
        self._held: dict[Hashable, ButtonName] = {}
        self._fingers: dict[Hashable, Box] = {}
        self._last_key = 0
        self._acted_on: Page | None = None

    @property
    def is_listening(self) -> bool:
        """False while a change is being saved, or the page is not yet the top screen's."""
        return not self._game.is_blocked and self._presenter.drawn is self._stack.top

    @property
    def held(self) -> frozenset[ButtonName]:
        return frozenset(self._held.values())

    @property
    def stuck_buttons(self) -> frozenset[ButtonName]:
        return frozenset(self._held[each] for each in self.presses.stuck if each in self._held)

    @property
    def lit_buttons(self) -> frozenset[ButtonName]:
        """Those whose lamps should be lit. On test, a lamp goes out while its button is down."""
        if self._idleness.shows_demo or self._idleness.dimmed:
            return frozenset()
        usable = usable_buttons(self._presenter.page)
        return usable - self.held if self._stack.top.shows_held_buttons else usable

    def touch_down(self, finger: Hashable, point: Point, at: float | None = None) -> None:
        page, self._is_by_touch = self._presenter.page, True
        if self._speaking.by_halves:
            self._down(finger, "hit" if point[0] < page.box.centre[0] else "stay", at, "finger")
            return
        target = page.target_at(point)
        # A side can be held for the menu even while a tap on it would do nothing.
        holds = bool(target and isinstance(target.key, Side))
        key = target.key if target and (target.action or holds) else None
        if target:
            self._fingers[finger] = target.box.inset(-_SLACK)
        confirms = page.needs_hold(key)
        self.presses.down(finger, key, at, holds=holds, confirms=confirms, kind="finger")

    def touch_move(self, finger: Hashable, point: Point) -> None:
        if finger in self._fingers and not self._fingers[finger].contains(point):
            self.touch_lost(finger)

    def touch_up(self, finger: Hashable, at: float | None = None) -> None:
        self._fingers.pop(finger, None)
        self._up(finger, at)

    def touch_lost(self, finger: Hashable) -> None:
        self._fingers.pop(finger, None)
        self.presses.cancel(finger)

    def key_down(self, code: int) -> None:
        self._last_key = code
        typing, binding = self._stack.top.takes_text, self.keys.get(code)
        typed = _PRINTABLE if self._stack.top.takes_letters else _NUMERIC
        is_text = typing and (code in typed or code in _EDITING)
        if self._stack.top.takes_controls:
            self.presses.down(("key", code), Control("keys", code), holds=False, is_key=True)
        elif binding and (binding.is_remapped or not is_text):
            self._press(("key", code), binding.button)
        elif typing and code in _EDITING:
            self.text(_EDITING[code])
            if binding:  # Or its repeats would press something on the next screen.
                self.presses.down(("key", code), None, is_key=True)
        elif not typing:
            self._wake()

    def key_up(self, code: int, at: float | None = None) -> None:
        self._set_held(("key", code), None)
        self._up(("key", code), at)

    def keys_lost(self) -> None:
        """The window has lost the keyboard, so no release will come."""
        for code in self.keys:
            self._set_held(("key", code), None)
            self.presses.cancel(("key", code))

    def text(self, text: str) -> None:
        # The window also reports the letter of a key that is being used as a button.
        if len(text) == 1 and ("key", self._last_key) in self._held:
            return
        if self._stack.top.takes_text and not self._wake() and self.is_listening:
            self._speaking.note_action()
            self._stack.top.type(text)
            self._presenter.refresh()

    def edge(self, edge: Edge) -> None:
        if not edge.pressed:
            self._set_held(edge.button, None)
            self._up(edge.button, edge.at)
        elif isinstance(edge.button, int):
            spare = None if edge.at_start else Control("buttons", edge.button)
            self.presses.down(edge.button, spare, edge.at, holds=False, bounces=True)
        elif edge.at_start:
            self._set_held(edge.button, edge.button)
            self.presses.down(edge.button, None, edge.at, bounces=True)
        elif self._stack.top.takes_controls:
            pin = self._device.panel.wiring.buttons.get(edge.button)
            wired = None if pin is None else Control("buttons", pin)
            self.presses.down(edge.button, wired, edge.at, holds=False, bounces=True)
        else:
            if edge.button in self._held and self.presses.filled is not None:
                self.presses.cancel(edge.button)  # Its release was lost: this is a second press.
            self._press(edge.button, edge.button, edge.at, bounces=True)

    def pad_edge(self, edge: PadEdge, at: float | None = None) -> None:
        source, top = (edge.plug, edge.number), self._stack.top
        if edge.phase == "up":
            self._set_held(source, None)
            self.presses.up(source, at)
        elif edge.phase == "lost":
            self._set_held(source, None)
            self.presses.cancel(source)
        elif top.takes_controls:
            self.presses.down(source, Control("pad", edge.number), at, holds=False, bounces=True)
        elif button := pad_bindings(top.settings.pad).get(edge.number):
            self._press(source, button, at, bounces=True)
        else:
            self._wake()

    def _press(
        self, source: Hashable, button: ButtonName, at: float | None = None, bounces: bool = False
    ) -> None:
        self._set_held(source, button)
        self._is_by_touch = False
        self._down(source, button, at, "side" if button in ("hit", "stay") else None, bounces)

    def _down(
        self,
        source: Hashable,
        button: ButtonName,
        at: float | None,
        kind: Hashable,
        bounces: bool = False,
    ) -> None:
        page, focus = self._presenter.page, self._stack.top.focus
        target, holds = target_of(button, page), button in ("hit", "stay")
        if target is Side.RIGHT and page.shows_focus and page.needs_hold(focus):
            target = focus
        confirms = page.needs_hold(target)
        is_key = source == ("key", self._last_key)
        self.presses.down(
            source, target, at,
            holds=holds, confirms=confirms, bounces=bounces, is_key=is_key, kind=kind,
        )  # fmt: skip

    def _up(self, source: Hashable, at: float | None) -> None:
        self._stopwatch.note_release(at)
        self.presses.up(source, at)

    def would_intercept(self) -> bool:
        return self._idleness.shows_demo or self._idleness.dimmed or self._stack.top.is_animating

    def intercept(self) -> bool:
        self._speaking.narrator.note_press()
        is_spent = self.would_intercept()
        if not self._wake() and is_spent:
            self._stack.top.skip_animation()
            self._presenter.refresh()
        return is_spent

    def has_let_go(self, source: Hashable) -> bool:
        button = next((name for name in BUTTON_NAMES if name == source), None)
        if button is None or self._device.panel.is_pressed(button) is not False:
            return False
        self._set_held(button, None)
        return True

    def highlight(self, target: Hashable) -> None:
        self._presenter.light(target)

    def tap(self, target: Hashable) -> None:
        if target is HOLD:
            self.hold(target)
        elif isinstance(target, Control):
            if self.is_listening:
                self._act(partial(self._stack.top.take_control, target), ticks=True)
        elif self._presenter.page.needs_hold(target):
            self._presenter.toast(_("Hold it down until it is full, then let go."))
        else:
            self._act_on(target)

    def confirm(self, target: Hashable) -> None:
        self._act_on(target)

    def hold(self, target: Hashable) -> None:
        if self._is_page_up_to_date() and (action := self._presenter.page.on_hold):
            self._act(action, ticks=True)

    def tap_pair(self) -> None:
        self._speaking.both_tapped(self._is_by_touch)

    def hold_pair(self) -> None:
        self._speaking.both_held(self._is_by_touch)

    def stuck(self, source: Hashable, is_stuck: bool) -> None:
        self._presenter.warning = _stuck_message(self.stuck_buttons)
        self._presenter.refresh()

    def _act_on(self, key: Hashable) -> None:
        if not self._is_page_up_to_date():
            return
        page = self._presenter.page
        if (target := page.targets.get(key)) and target.action:
            if target.by_buttons:
                self._stack.top.focus = key
            self._act(target.action, ticks=page.shows_focus)

    def _is_page_up_to_date(self) -> bool:
        """Two presses can come in one frame, and the first may have ended what the page offers."""
        presenter = self._presenter
        if self.is_listening and presenter.page is self._acted_on:
            presenter.draw(self._stack.top)
            presenter.refresh()  # The frame still has to follow it.
        return self.is_listening and presenter.page is not self._acted_on

    def _act(self, action: Callable[[], object], ticks: bool) -> None:
        self._acted_on = self._presenter.page
        self._startup.note_press()
        self._stopwatch.note_action()
        self._speaking.note_action()
        self._presenter.toast("")  # It was about the last press, and covers the way back.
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

    def _set_held(self, source: Hashable, button: ButtonName | None) -> None:
        if button:
            self._held[source] = button
        else:
            self._held.pop(source, None)
        if self._stack.top.shows_held_buttons:
            self._presenter.refresh()


def _stuck_message(buttons: frozenset[ButtonName]) -> str:
    if not buttons:
        return ""
    return ngettext(
        "The {names} button is stuck down, and ignored until released.",
        "The {names} buttons are stuck down, and ignored until released.",
        len(buttons),
        names=", ".join(button_label(one) for one in BUTTON_NAMES if one in buttons),
    )
