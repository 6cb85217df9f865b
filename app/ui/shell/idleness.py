"""Left alone, the device shows a demo and then dims. Whoever wakes it is asked who they are."""

from app.play.tables import DEFAULT_TABLE
from app.ui.destinations import Back
from app.ui.destinations.match import ToWalkUp
from app.ui.destinations.owner import ToOwnersMenu, ToSettings
from app.ui.destinations.table import ToDemo
from app.ui.host import Host
from app.ui.shell.stack import ScreenStack
from app.ui.shell.threads import GameThread

_LOCK_SECONDS = 90


class Idleness:
    def __init__(self, host: Host, stack: ScreenStack, game: GameThread) -> None:
        self.dimmed = False
        self._host, self._stack, self._game = host, stack, game
        self.shows_demo = False
        self.start_counting()

    def wake(self) -> bool:
        """Note that somebody is here, and return whether that ended the demo or the dimming."""
        was_asleep = self.shows_demo or self.dimmed
        self._close_demo()
        self.dimmed = False
        self.start_counting()
        return was_asleep

    def screen_changed(self) -> None:
        """However the demo's screen has gone, the next one must play the real game."""
        if self.shows_demo and not isinstance(self._stack.top.request, ToDemo):
            self.shows_demo = False
            self._game.end_demo()

    def start_counting(self) -> None:
        display = self._host.setup.settings.display
        self._host.set_timer("lock", _LOCK_SECONDS, self._lock)
        for name, seconds, call in (
            ("demo", display.demo_after, self._open_demo),
            ("dim", display.dim_after, self._dim),
        ):
            self._host.set_timer(name, seconds, call if seconds else None)

    def _lock(self) -> None:
        """Close the owner's menu, so that the next person needs the PIN again."""
        is_open = any(isinstance(each.request, ToOwnersMenu) for each in self._stack.screens)
        if not (is_open and self._host.setup.has_pin):
            return
        if self._game.is_blocked:
            self._host.set_timer("lock", _LOCK_SECONDS, self._lock)
        else:
            self._host.go(Back(to=ToSettings))

    def _open_demo(self) -> None:
        if self._stack.top.allows_demo and not (self._game.is_blocked or self.dimmed):
            self._lock()
            self._cover_the_game()
            self.shows_demo = True
            self._game.begin_demo()
            self._host.go(ToDemo(DEFAULT_TABLE))

    def _cover_the_game(self) -> None:
        """The question waits under the demo, and the last player's screen under that."""
        if not any(isinstance(screen.request, ToWalkUp) for screen in self._stack.screens):
            self._host.go(ToWalkUp())
        elif not isinstance(self._stack.top.request, ToWalkUp):
            self._host.go(Back(to=ToWalkUp))

    def _close_demo(self) -> None:
        if self.shows_demo:
            self._host.go(Back())

    def _dim(self) -> None:
        self._close_demo()
        self.dimmed = True
