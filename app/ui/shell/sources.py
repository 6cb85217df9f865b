"""Connects the window and the touchscreens to the app's inputs, through its mailbox."""

from collections import deque
from typing import Any

from app.ui.shell.touch_app import TouchApp
from hardware.fingers import Phase, Touch
from hardware.touchscreens import Touchscreens

_MOUSE = "mouse"


class Sources:
    def __init__(self, app: TouchApp, window: Any) -> None:
        self.touchscreens = Touchscreens(self.report)
        self._app = app
        self._window = window
        self._polls: deque[float] = deque([app.clock()], maxlen=2)
        post, inputs = app.mailbox.post, app.inputs
        self._handlers = {
            "on_mouse_down": lambda _, x, y, button, keys: self._mouse("down", x, y, button),
            "on_mouse_move": lambda _, x, y, keys: self._mouse("move", x, y, "left"),
            "on_mouse_up": lambda _, x, y, button, keys: self._mouse("up", x, y, button),
            "on_key_down": lambda _, code, *rest: post(inputs.key_down, code),
            "on_key_up": lambda _, code, *rest: post(inputs.key_up, code, self._released_at),
            "on_textinput": lambda _, text: post(inputs.text, text),
            "focus": lambda _, focused: focused or post(inputs.keys_lost),
            "on_resize": lambda *_: post(app.presenter.resize, tuple(window.size)),
        }
        window.bind(**self._handlers)

    def report(self, touch: Touch, at: float | None = None) -> None:
        """Any thread may call this."""
        self._app.mailbox.post(self._touch, touch, at or self._app.clock())

    def note_poll(self) -> None:
        """Call this once a frame, before Kivy draws and then takes SDL's events."""
        self._polls.append(self._app.clock())

    @property
    def _released_at(self) -> float:
        """SDL's events carry no time, so a release is dated to the frame before: a slow frame
        must not turn a tap into a hold."""
        return self._polls[0]

    def close(self) -> None:
        self._window.unbind(**self._handlers)
        self.touchscreens.close()

    def _mouse(self, phase: Phase, x: float, y: float, button: str) -> None:
        if button == "left":
            width, height = self._window.size
            at = self._released_at if phase == "up" else None
            self.report(Touch(_MOUSE, phase, x / width, y / height), at)

    def _touch(self, touch: Touch, at: float) -> None:
        inputs = self._app.inputs
        point = self._app.presenter.stage.viewport.to_page(touch.x, touch.y)
        match touch.phase:
            case "down":
                inputs.touch_down(touch.source, point, at)
            case "move":
                inputs.touch_move(touch.source, point)
            case "up":
                inputs.touch_up(touch.source, at)
            case "lost":
                inputs.touch_lost(touch.source)
