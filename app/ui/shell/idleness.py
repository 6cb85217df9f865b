"""Left alone, the device shows a demo and then dims. Whoever wakes it is asked who they are."""

from collections.abc import Callable

from app.language import _
from app.play.tables import DEFAULT_TABLE
from app.ui import screens
from app.ui.host import Host
from app.ui.shell.stack import ScreenStack
from app.ui.shell.threads import GameThread
from app.ui.shell.visitor import Visitor

_LOCK_SECONDS = 90
# Where no demo comes first, a visitor counts as gone after this long.
_LEFT_SECONDS = 300
_ANSWER_SECONDS = 30


class Idleness:
    def __init__(self, host: Host, stack: ScreenStack, game: GameThread, visitor: Visitor) -> None:
        self.dimmed = False
        self._host, self._stack, self._game, self._visitor = host, stack, game, visitor
        self.shows_demo = False
        self.start_counting()

    def wake(self) -> bool:
        """Note that somebody is here, and return whether that ended the demo or the dimming."""
        was_asleep = self.shows_demo or self.dimmed
        self._close_demo()
        self.dimmed = self._stack.is_unlocking = False
        self.start_counting()
        return was_asleep

    def show_demo(self, screen: Callable[[Host, str], object]) -> None:
        self.shows_demo = True
        self._game.begin_demo()
        self._host.go(screen, DEFAULT_TABLE)

    def screen_changed(self) -> None:
        """However the demo's screen has gone, the next one must play the real game."""
        if self.shows_demo and not isinstance(self._stack.top, screens.DemoScreen):
            self.shows_demo = False
            self._game.end_demo()
        visitor, is_known = self._visitor, not self._asks_who_has_come
        has_sat_down = any(screen.seats_the_player for screen in self._stack.screens)
        if (is_known, has_sat_down) != (visitor.is_known, visitor.has_sat_down):
            visitor.is_known, visitor.has_sat_down = is_known, has_sat_down
            visitor.catch_up()

    def start_counting(self) -> None:
        display = self._host.setup.settings.display
        self._host.set_timer("lock", _LOCK_SECONDS, self._lock)
        waits = {
            "left": (max(_LEFT_SECONDS, display.demo_after), self._visitor.leave),
            "demo": (display.demo_after, self._open_demo),
            "dim": (display.dim_after, self._dim),
        }
        # A listener cannot see these coming, so they are all put off until after a question.
        first = min(seconds for seconds, _call in waits.values() if seconds)
        delay = _LEFT_SECONDS + _ANSWER_SECONDS - first if self._host.preferences.speech else 0
        self._host.set_timer("still there", _LEFT_SECONDS, self._ask_listener if delay else None)
        for name, (seconds, call) in waits.items():
            self._host.set_timer(name, seconds + delay, call if seconds else None)

    @property
    def _asks_who_has_come(self) -> bool:
        return any(isinstance(screen, screens.WalkUpScreen) for screen in self._stack.screens)

    def _ask_listener(self) -> None:
        self._host.say(_("Are you still there? Press both buttons to go on."))

    def _lock(self) -> None:
        """Close the keypad and all that it opened, so that the next person needs the PIN again."""
        if not self._host.setup.has_pin:
            return
        if self._game.is_blocked:
            self._host.set_timer("lock", _LOCK_SECONDS, self._lock)
        else:
            self._stack.lock()

    def _open_demo(self) -> None:
        if self._stack.top.allows_demo and not (self._game.is_blocked or self.dimmed):
            self._lock()
            self._visitor.leave()
            self._cover_the_game()
            self.show_demo(screens.DemoScreen)

    def _cover_the_game(self) -> None:
        """The question waits under the demo, and the last player's screen under that."""
        if not self._asks_who_has_come:
            self._host.go(screens.WalkUpScreen)
        elif not isinstance(self._stack.top, screens.WalkUpScreen):
            self._host.back(to=screens.WalkUpScreen)

    def _close_demo(self) -> None:
        if self.shows_demo:
            self._host.back()

    def _dim(self) -> None:
        self._close_demo()
        self._lock()
        self.dimmed = True
