"""Wires the shell's parts together, and is the screens' `Host`."""

import logging
import time
from collections.abc import Callable, Hashable
from functools import cached_property, partial
from math import inf
from typing import TYPE_CHECKING, Any, Concatenate

from app.controls.presses import Guard
from app.owner.launch import LaunchOptions
from app.owner.setup import Setup
from app.owner.speed import Stopwatch
from app.owner.wiring import key_bindings, wiring_of
from app.play.session import Session
from app.ui.drawing.brush import Widget
from app.ui.geometry import Box
from app.ui.host import Arguments, Host, HostStatus, Result, Then
from app.ui.pace import glide_seconds
from app.ui.screens.base import Screen
from app.ui.screens.working import StartingScreen
from app.ui.shell.cabinet import Cabinet
from app.ui.shell.device import Device
from app.ui.shell.faults import Faults
from app.ui.shell.idleness import Idleness
from app.ui.shell.inputs import Inputs
from app.ui.shell.presenter import Presenter
from app.ui.shell.speaking import Speaking
from app.ui.shell.stack import ScreenStack
from app.ui.shell.startup import Startup
from app.ui.shell.threads import GameThread, Grading, Mailbox, Worker
from app.ui.shell.timers import Timers
from app.ui.shell.visitor import Chosen, Visitor
from app.ui.sound.names import SoundName
from app.views.preferences import HOLD_TIMES, Preferences
from app.views.progress import Progress
from config.settings import Settings
from hardware.buttons import Edge
from hardware.patterns import Pattern

if TYPE_CHECKING:
    from app.owner.maintenance import Maintenance

log = logging.getLogger(__name__)


class TouchApp:
    """Everything here belongs to the UI thread. See `Host` for what its methods promise."""

    def __init__(
        self,
        options: LaunchOptions,
        canvas: Any,
        size: tuple[int, int],
        clock: Callable[[], float] = time.monotonic,
        pin_factory: Any = None,
    ) -> None:
        installation = options.installation
        self.options, self.clock = options, clock
        self.is_running = True
        self.stopwatch = Stopwatch(clock)

        self.mailbox, self.timers = Mailbox(), Timers(clock)
        self.game = GameThread(options, self.mailbox, self.fail)
        self.solver = Worker("solver", self.mailbox)
        """Started after the first frame, because its jobs import numpy."""
        self.cabinet = Cabinet(installation, self.solver, self._follow_setup)
        self.visitor = Visitor(self.game, self._follow_preferences)
        self.preferences = Preferences()
        self.device = Device(installation.settings, self._post_edge, clock, pin_factory)
        rotation = installation.settings.display.rotation
        pictures = None if options.practice else installation.data_dir / "cache" / "pictures"
        self.presenter = Presenter(canvas, size, rotation, self.timers, pictures)
        self.stack = ScreenStack(self._arrive)
        self.startup = Startup(self, self.game, self._adopt)
        self.faults = Faults(self, self.stack, self.presenter, self.startup)
        self.grading = Grading(self.game.running, self.solver)
        self.idleness = Idleness(self, self.stack, self.game, self.visitor)
        parts = self.stack, self.presenter, self.game, self.device
        self.speaking = Speaking(self, *parts, self.timers, self.mailbox)
        self.inputs = Inputs(
            clock, *parts, self.idleness, self.startup, self.speaking, self.stopwatch
        )
        self._follow_setup(self.setup.settings)
        self.go(StartingScreen)

    @cached_property
    def maintenance(self) -> "Maintenance":
        """The owner's jobs are loaded with the first of them, as most starts need none."""
        from app.owner.maintenance import Maintenance

        installation, device = self.options.installation, self.device
        return Maintenance(
            installation,
            self.game.running,
            device.panel,
            device.sound_state,
            self.clock,
            self.stopwatch,
        )

    # The host

    @property
    def setup(self) -> Setup:
        return self.cabinet.setup

    @property
    def logo(self) -> bytes | None:
        return self.cabinet.logo.png

    @property
    def status(self) -> HostStatus:
        return HostStatus(
            now=self.clock(),
            mode=self.game.running.mode,
            notices=(*self.cabinet.notices, *self.faults.notices),
            can_go_back=len(self.stack.screens) > 1,
            is_grading=self.grading.is_busy,
            has_sound=self.device.sound_state().works,
            has_gpio=self.device.panel.connected,
            held=self.inputs.held,
            stuck=self.inputs.stuck_buttons,
            quiet_needed=self.inputs.presses.quiet_needed,
        )

    def go(
        self,
        screen: Callable[Concatenate[Host, Arguments], object],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> None:
        opened = screen(self, *args, **kwargs)
        assert isinstance(opened, Screen)
        self.stack.open(opened)

    def back(self, to: type | None = None) -> None:
        self.stack.close(to)

    def show_demo(self, screen: Callable[[Host, str], object]) -> None:
        self.idleness.show_demo(screen)

    def exit(self) -> None:
        self.is_running = False

    def prefer(self, **changes: object) -> None:
        self.visitor.prefer(changes)

    def unlock(self) -> None:
        self.stack.is_unlocking = True

    def ask(self, job: Callable[[Session], Result], then: Then[Result], *, blocks: bool) -> None:
        def conclude(result: Result) -> None:
            self.grading.is_due |= blocks
            then(result)

        self.game.run(lambda: job(self.game.session), self._refreshing(conclude), blocks=blocks)
        if blocks and not self.idleness.shows_demo:
            self.visitor.catch_up()

    def maintain(
        self, job: "Callable[[Maintenance], Result]", then: Then[Result], *, blocks: bool
    ) -> None:
        if blocks:
            self.game.run(partial(job, self.maintenance), self._refreshing(then), blocks=True)
            self.visitor.catch_up()
        else:
            self.solve(partial(job, self.maintenance), then)

    def solve(self, job: Callable[[], Result], then: Then[Result]) -> None:
        self.solver.submit(job, self._refreshing(then), self._refreshing(self.faults.skip))

    def follow(self, show: Callable[[int], object]) -> Progress:
        shown: int | None = None

        def report(share: float) -> None:
            nonlocal shown
            self.game.worker.steps += self.game.is_blocked  # Or it is the solver that reports.
            if (percent := int(share * 100)) != shown:
                shown = percent
                self.mailbox.post(self._refreshing(show), percent)

        return report

    def set_timer(self, name: Hashable, seconds: float, call: Callable[[], object] | None) -> None:
        if call is None:
            self.timers.cancel(name)
        else:
            self.timers.set(name, seconds, self._refreshing(call), pauses=True)

    def guard(self, guard: Guard) -> None:
        self.inputs.presses.change(guard)
        if guard is not Guard.RESULT:  # A result is told without its question.
            self.speaking.narrator.note_new_choices()

    def say(self, text: str) -> None:
        self.speaking.narrator.say(text)

    def toast(self, text: str, picture: Callable[[Box], Widget] | None = None) -> None:
        self.presenter.toast(text, picture)

    def play_sound(self, name: SoundName) -> None:
        if not self.idleness.shows_demo:  # An empty room stays quiet.
            self.device.sounds.play(name)

    def flash(self, pattern: Pattern) -> None:
        self.device.flash(pattern)

    # The loop

    @property
    def next_deadline(self) -> float:
        """When `step` next has something to do, unless input or mail comes first."""
        return min(self.timers.next_deadline, self.inputs.presses.next_deadline or inf)

    def step(self, patience: float = 0) -> None:
        """Take in all that has happened, and bring the stage up to date.

        A move gets `patience` seconds to be saved, so that no needless frame holds up its card.
        """
        try:
            was_blocked = self.game.is_blocked
            self.mailbox.deliver()
            self.inputs.presses.tick()
            self.timers.tick()
            if not was_blocked:
                self.mailbox.deliver_while(lambda: self.game.is_blocked, patience)
            self._present()
        except Exception as error:
            self.fail(error)
            self.mailbox.post(self.presenter.refresh)  # The next step comes at once.

    def note_frame(self) -> None:
        """Call this as each frame goes to the display."""
        is_behind = self.game.is_blocked or self.timers.is_set("staging")
        self.stopwatch.note_frame(
            is_moving=self.presenter.stage.is_moving, is_up_to_date=not is_behind
        )

    def fail(self, error: Exception) -> None:
        self.faults.fail(error)

    def report_panel(self) -> None:
        self.faults.notify(*map(str, self.device.panel.faults))

    def close(self) -> None:
        self.solver.close(1)
        self.game.close()
        self.device.close()
        self.cabinet.close()

    def _post_edge(self, edge: Edge) -> None:
        self.mailbox.post(self.inputs.edge, edge)

    def _adopt(self, chosen: Chosen, notices: tuple[str, ...]) -> None:
        self.cabinet.catch_up()
        self.visitor.arrive(chosen)
        self.faults.notify(*notices)

    def _follow_preferences(self) -> None:
        earlier, self.preferences = self.preferences, self.visitor.preferences(self.setup)
        if self.preferences != earlier:
            self.cabinet.use_language(self.preferences.language)
            if self.preferences.speech and not earlier.speech:
                self.idleness.start_counting()
            self.inputs.presses.hold_seconds = HOLD_TIMES[self.preferences.hold]
            self.presenter.use_large_text(self.preferences.large_text)
            self.presenter.refresh()

    def _follow_setup(self, earlier: Settings) -> None:
        settings, panel = self.setup.settings, self.device.panel
        self._follow_preferences()
        self.device.use(settings)
        self.presenter.use_felt(settings.theme.felt)
        self.inputs.keys = key_bindings(settings.keys)
        if settings.display != earlier.display:
            self.idleness.start_counting()
        if settings.display.rotation != earlier.display.rotation:
            self.presenter.rotate(settings.display.rotation)
        if (wiring := wiring_of(settings)) != wiring_of(earlier):
            self.solve(lambda: panel.rewire(wiring), lambda _: self.report_panel())
        self.presenter.refresh()

    def _refreshing(self, call: Callable[..., object]) -> Callable[..., None]:
        """Make a call after which the page is drawn again."""

        def refresh_and_call(*arguments: object) -> None:
            self.cabinet.catch_up()
            self.presenter.refresh()
            call(*arguments)

        return refresh_and_call

    def _arrive(self) -> None:
        screen = self.stack.top
        log.info("screen: %s", screen.name)
        self.idleness.screen_changed()
        self.guard(screen.arrival_guard)
        self.presenter.refresh()
        screen.activate()
        if isinstance(screen, StartingScreen):
            self.startup.begin(screen.reopen, screen.gauge.report)

    def _present(self) -> None:
        screen = self.stack.top
        if self.presenter.draw(screen):
            self.device.rest_on(screen.led)
            self.device.panel.lamps.light(self.inputs.lit_buttons)
            self.device.follow(self.preferences, self.idleness.dimmed, self.idleness.shows_demo)
        self.presenter.fill(self.inputs.presses.filled)
        self.presenter.show(self.clock(), glide_seconds(self.preferences), self.device.veil)
        presses = self.inputs.presses
        self.speaking.follow(is_pressing=presses.is_pressing, shows_demo=self.idleness.shows_demo)
        presses.taps_pairs = self.speaking.is_on
        # The solver would take turns with the frames of a deal.
        if self.grading.is_due and not self.presenter.stage.is_moving:
            self.grading.catch_up()
