"""The Kivy application: one root widget, and a clock event that sleeps while nothing happens."""

import signal
import sys
import time
from collections import deque
from collections.abc import Callable
from threading import Thread
from typing import Any

from kivy.app import App
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.graphics import opengl
from kivy.uix.widget import Widget

from app.owner.launch import LaunchOptions
from app.ui.shell.presenter import FRAME_SECONDS
from app.ui.shell.touch_app import TouchApp
from app.ui.shell.watchdog import Watchdog
from app.ui.shell.window import is_on_console
from config.key_names import latin
from hardware import service
from hardware.clock import start_until_now
from hardware.fingers import Phase, Touch
from hardware.gamepads import PadEdge
from hardware.input_devices import InputDevices
from hardware.memory import collect_only_young_garbage, release_free_memory, resume_collector

# Buttons and touchscreens end the sleep themselves, but Kivy must ask SDL for the mouse and keys.
POLL_SECONDS = 0.025
DIMMED_POLL_SECONDS = 0.15
TIDY_SECONDS = 10

_MOUSE = "mouse"


class HitstayApp(App):
    title = "Hitstay"

    def __init__(
        self,
        options: LaunchOptions,
        clock: Callable[[], float] = time.monotonic,
        pin_factory: Any = None,
    ) -> None:
        super().__init__()
        self._widget = Widget()
        self.app = TouchApp(options, self._widget.canvas, tuple(Window.size), clock, pin_factory)
        self.sources = Sources(self.app, Window)
        self._frame_began = clock()
        self._is_closed = False
        Window.bind(on_flip=self._note_frame)

    def build(self) -> Any:
        return self._widget

    def load_kv(self, filename: str | None = None) -> bool:
        """There is no style file to look for."""
        return False

    def open_settings(self, *arguments: object) -> bool:
        """F1 would open Kivy's own settings."""
        return False

    def on_start(self) -> None:
        signal.signal(signal.SIGTERM, lambda *_: self.app.exit())
        while self.app.is_running and not self.app.presenter.page.items:
            self.app.mailbox.wait(POLL_SECONDS)
            self.app.step()
        Window.bind(on_flip=self._after_first_frame)

    def on_stop(self) -> None:
        if not self._is_closed:  # Kivy may say so twice.
            self._is_closed = True
            Clock.unschedule(self._turn)
            Window.unbind(on_flip=self._note_frame)
            self.sources.close()
            self.app.close()

    def open_panel(self) -> None:
        """Take the GPIO pins. It is slow, so any thread may call it."""
        app = self.app
        app.device.panel.open()
        app.mailbox.post(app.report_panel)

    def warm(self) -> None:
        app = self.app
        app.presenter.warm(app.preferences.four_colour, app.setup.settings.theme.card_back)

    def _turn(self, elapsed: float = 0) -> None:
        """Sleep until there is something to do, and do it. Kivy then draws what has changed."""
        app = self.app
        app.mailbox.wait(max(0, min(self._next_frame(), app.next_deadline) - app.clock()))
        self._frame_began = app.clock()
        app.step(patience=FRAME_SECONDS)
        self.sources.note_poll()
        if not self._is_pressed:  # A picture would hold up a press.
            self.warm()
        if not app.is_running:
            self.stop()

    @property
    def _is_pressed(self) -> bool:
        return self.app.inputs.presses.next_deadline is not None or self.app.game.is_blocked

    def _next_frame(self) -> float:
        if self.app.presenter.stage.is_moving:
            return self._frame_began + FRAME_SECONDS
        rests = self.app.idleness.dimmed and self.app.presenter.stage.is_warm
        return self.app.clock() + (DIMMED_POLL_SECONDS if rests else POLL_SECONDS)

    def _note_frame(self, window: Any) -> None:
        self.app.note_frame()

    def _after_first_frame(self, window: Any) -> None:
        window.unbind(on_flip=self._after_first_frame)
        if is_on_console():
            # On KMS the first frame is black until another follows, so this one goes out twice.
            window.flip()
            window.dispatch("on_draw")
        self.app.mailbox.post(self._start_the_rest)
        # Kivy's frame limit is off, so this event's sleep sets the pace of its loop.
        Clock.schedule_interval(self._turn, 0)

    def _start_the_rest(self) -> None:
        app = self.app
        service.announce_ready()
        app.stopwatch.start = start_until_now()
        renderer = opengl.glGetString(opengl.GL_RENDERER).decode(errors="replace")
        app.stopwatch.driver = (
            f"{renderer}, {'KMS' if is_on_console() else 'SDL'}, {Window.width}×{Window.height}"
        )
        Watchdog(app.timers, app.game.worker).feed()
        app.timers.set("tidy", TIDY_SECONDS, self._tidy)
        resume_collector()
        collect_only_young_garbage()
        # While the solver runs, a move waits this long after each SQL statement and GL call.
        sys.setswitchinterval(0.0001)
        app.solver.start()
        Thread(target=self.open_panel, name="gpio", daemon=True).start()
        if sys.platform == "linux":
            self.sources.devices.start()
        if app.options.installation.settings.sound.enabled:
            app.device.sounds.start()

    def _tidy(self) -> None:
        """The solver and the synthesiser leave megabytes of freed memory behind."""
        app = self.app
        if is_at_rest := not app.presenter.stage.is_moving and not self._is_pressed:
            release_free_memory()
        app.timers.set("tidy", TIDY_SECONDS if is_at_rest else 0.5, self._tidy)


class Sources:
    """Connects the window, touchscreens and gamepads to the app's `Inputs`, through its mailbox."""

    def __init__(self, app: TouchApp, window: Any) -> None:
        self.devices = InputDevices(self.report, touchscreens=is_on_console())
        self._app = app
        self._window = window
        self._polls: deque[float] = deque([app.clock()], maxlen=2)
        post, inputs = app.mailbox.post, app.inputs
        self._handlers = {
            "on_mouse_down": lambda _, x, y, button, keys: self._mouse("down", x, y, button),
            "on_mouse_move": lambda _, x, y, keys: self._mouse("move", x, y, "left"),
            "on_mouse_up": lambda _, x, y, button, keys: self._mouse("up", x, y, button),
            "on_key_down": lambda _, code, place, *rest: post(inputs.key_down, latin(code, place)),
            "on_key_up": lambda _, code, place: post(
                inputs.key_up, latin(code, place), self._released_at
            ),
            "on_textinput": lambda _, text: post(inputs.text, text),
            "focus": lambda _, focused: focused or post(inputs.keys_lost),
            "on_resize": lambda *_: post(app.presenter.resize, tuple(window.size)),
        }
        window.bind(**self._handlers)

    def report(self, news: Touch | PadEdge, at: float | None = None) -> None:
        """Any thread may call this."""
        take = self._pad_edge if isinstance(news, PadEdge) else self._touch
        self._app.mailbox.post(take, news, at or self._app.clock())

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
        self.devices.close()

    def _mouse(self, phase: Phase, x: float, y: float, button: str) -> None:
        if button == "left":
            width, height = self._window.size
            at = self._released_at if phase == "up" else None
            self.report(Touch(_MOUSE, phase, x / width, y / height), at)

    def _pad_edge(self, edge: PadEdge, at: float) -> None:
        """On a desktop, a gamepad may be in use for another program."""
        if edge.phase != "down" or is_on_console() or self._window.focus:
            self._app.inputs.pad_edge(edge, at)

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
