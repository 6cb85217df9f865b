"""The touch app: a stack of screens, the session behind them, and one step of the loop."""

import logging
import time
from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any, TypeVar

from msgspec import structs

from app.games.errors import RefusedError
from app.owner.launch import LaunchOptions
from app.play.session import Session
from app.store.errors import RecoveredError, StorageError
from app.ui import screens
from app.ui.drawing.stage import Stage
from app.ui.drawing.viewport import Viewport
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.shell.device import Device
from app.ui.shell.grading import Grading
from app.ui.shell.idleness import Idleness
from app.ui.shell.inputs import Inputs
from app.ui.shell.overlays import overlays
from app.ui.shell.threads import Mailbox, Worker
from app.ui.shell.timers import Timers
from app.views.preferences import Preferences

log = logging.getLogger(__name__)

Result = TypeVar("Result")

BEAT_SECONDS = {"relaxed": 0.55, "normal": 0.34, "fast": 0.12, "instant": 0.0}
"""How long one card takes at each pace."""


class TouchApp:
    """Everything here belongs to the UI thread, except `session`, which belongs to `worker`."""

    session: Session

    def __init__(
        self,
        options: LaunchOptions,
        canvas: Any,
        size: tuple[int, int],
        clock: Callable[[], float] = time.monotonic,
        pin_factory: Any = None,
    ) -> None:
        self.options, self.installation, self.clock = options, options.installation, clock
        self.preferences = Preferences()
        settings_file = self.installation.file.path.name
        self.notices = [f"{settings_file}: {notice}" for notice in self.installation.notices]
        """What the owner should know: faults in the settings, the wiring or the storage."""
        self.toast_text = ""
        self.is_running = True
        self.is_open = False
        """Whether there is a session yet."""
        self.mailbox = Mailbox()
        self.worker = Worker("game", self.mailbox)
        self.solver = Worker("solver", self.mailbox)
        """Started after the first frame, because its jobs import numpy."""
        self.worker.start()
        self.timers = Timers(clock)
        self.inputs = Inputs(self)
        on_edge = partial(self.mailbox.post, self.inputs.edge)
        self.device = Device(self.installation.settings, on_edge, clock, pin_factory)
        self.idleness = Idleness(self)
        self.grading = Grading(self)
        self.stack: list[Screen] = []
        self._canvas = canvas
        self._rotation: int | str = self.installation.settings.display.rotation
        self._acting = 0
        self._drawn: Screen | None = None
        self._needs_page = self._needs_overlays = False
        self.resize(size)
        self.go("starting")

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    @property
    def beat(self) -> float:
        return BEAT_SECONDS[self.preferences.pace]

    @property
    def takes_presses(self) -> bool:
        """False while a change is being saved, or the page is not yet the top screen's."""
        return not self._acting and self._drawn is self.screen

    @property
    def shows_first_hint(self) -> bool:
        return self.is_open and self.screen.teaches and not self.preferences.hint_seen

    @property
    def next_deadline(self) -> float:
        """When `step` next has something to do, unless input or mail comes first."""
        return min(self.timers.next_deadline, self.inputs.presses.next_deadline or inf)

    def step(self) -> None:
        try:
            self.mailbox.deliver()
            self.inputs.presses.tick()
            self.timers.tick()
            self._render()
        except Exception as error:
            self.fail(error)
            self._render()

    def open(self, screen: Screen, keep: int | None = None) -> None:
        """Put a screen on top of the others, or of only the lowest `keep` of them."""
        if self.stack:
            self.screen.deactivate()
        self.stack = self.stack[:keep]
        self.stack.append(screen)
        self._arrive()

    def go(self, name: str, *arguments: Any, keep: int | None = None) -> Screen:
        """Open a screen by its name in `screens.SCREENS`."""
        screen = screens.load(name)(self, *arguments)
        self.open(screen, keep)
        return screen

    def back(self, to: Screen | None = None) -> None:
        """Close the top screen, or all those above `to`. The first screen stays."""
        keep = self.stack.index(to) + 1 if to else max(1, len(self.stack) - 1)
        if keep < len(self.stack):
            self.screen.deactivate()
            del self.stack[keep:]
            self._arrive()

    def start_over(self, name: str = "menu", *arguments: Any) -> None:
        """Drop every screen, and all that they had read."""
        self.go(name, *arguments, keep=0)

    def refresh(self) -> None:
        """Have the screen draw its page again before the next frame."""
        self._needs_page = True

    def relight(self) -> None:
        self._needs_overlays = True

    def resize(self, size: tuple[int, int]) -> None:
        viewport = Viewport(size, self._rotation)
        # "auto" is for the panel: a window that is dragged taller must not turn on its side.
        self._rotation = viewport.rotation
        self.stage = Stage(self._canvas, viewport)
        self.page = Page(self.stage.viewport, self.stage.lettering)
        self._drawn = None
        self.refresh()

    def toast(self, text: str) -> None:
        """Say something briefly, over whatever is showing."""
        self.toast_text = text
        self.relight()
        if text:
            self.timers.set("toast", 2.5 + len(text) / 25, partial(self.toast, ""))

    def notify(self, *notices: str) -> None:
        for notice in notices:
            if notice not in self.notices:
                log.warning("%s", notice)
                self.notices.append(notice)
                self.refresh()

    def prefer(self, **changes: Any) -> None:
        """Change preferences at once. If they cannot be saved, the player is told."""
        self.preferences = structs.replace(self.preferences, **changes)
        self.worker.submit(lambda: self.session.prefer(**changes), lambda _: None, self.fail)
        self.refresh()

    def act(self, job: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """Run a job that changes something. No press acts until it is done."""

        def conclude(call: Callable[[Any], object], outcome: object) -> None:
            self._acting -= 1
            self.refresh()
            call(outcome)

        self._acting += 1
        self.worker.submit(job, partial(conclude, then), partial(conclude, self.fail))

    def fail(self, error: Exception) -> None:
        """Tell the player what went wrong. The saved state is always good to go on from."""
        if isinstance(error, RefusedError):
            self.screen.refused(str(error))
        elif isinstance(error, RecoveredError):
            self.notify(str(error))
            self.start_over("starting")
        elif isinstance(error, StorageError):
            log.error("%s", error)
            self.start_over("storage", str(error))
        elif self.screen.name == "error":
            raise error
        else:
            log.error("Unexpected error on the %s screen", self.screen.name, exc_info=error)
            self.start_over("error", error)

    def close(self) -> None:
        self.solver.close(1)
        if self.is_open:
            self.worker.submit(self.session.close, lambda _: None, self.fail)
        self.worker.close(5)
        self.device.close()

    def _arrive(self) -> None:
        log.info("screen: %s", self.screen.name)
        self.inputs.presses.change(self.screen.arrival_guard)
        self.screen.activate()
        self.refresh()

    def _render(self) -> None:
        now = self.clock()
        if self._needs_page and (page := self.screen.render()):
            self.page, self._drawn = page, self.screen
            self._needs_page, self._needs_overlays = False, True
            self.device.rest_on(self.screen.led)
            self.device.follow(self.preferences, self.idleness.dimmed)
        if self._needs_overlays:
            self._needs_overlays = False
            glide = 0 if self.preferences.reduced_motion else self.beat
            self.stage.show([*self.page.items, *overlays(self)], now, glide)
        self.stage.advance(now)
