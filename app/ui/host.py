"""All that a screen can ask of the app around it."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Concatenate, ParamSpec, Protocol, TypeVar

from msgspec import Struct

from app.controls.presses import Guard
from app.owner.launch import LaunchOptions
from app.owner.setup import Setup
from app.owner.speed import Stopwatch
from app.play.session import Mode, Session
from app.ui.drawing.brush import Widget
from app.ui.geometry import Box
from app.ui.sound.names import SoundName
from app.views.preferences import Preferences
from app.views.progress import Progress
from hardware.buttons import ButtonName
from hardware.patterns import Pattern

if TYPE_CHECKING:
    from app.owner.maintenance import Maintenance

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Then = Callable[[Result], object]


class HostStatus(Struct, frozen=True):
    """The state of the app at one moment."""

    now: float
    """In seconds, on a clock that only ever runs forwards."""
    mode: Mode | None
    """None until the game has opened."""
    notices: tuple[str, ...]
    """What the owner should know: faults in the settings, the wiring or the storage."""
    can_go_back: bool
    is_grading: bool
    has_sound: bool
    has_gpio: bool
    held: frozenset[ButtonName]
    """The buttons and keys that are down, whether or not they count."""
    stuck: frozenset[ButtonName]
    quiet_needed: float
    """For how many more seconds nobody may press, before a press counts."""


class Host(Protocol):
    """Jobs run on other threads. Everything else, each `then` included, is on the UI thread."""

    @property
    def options(self) -> LaunchOptions: ...

    @property
    def preferences(self) -> Preferences: ...

    @property
    def setup(self) -> Setup:
        """The owner's set-up in force."""

    @property
    def logo(self) -> bytes | None:
        """The owner's logo as a small PNG. It is read after the first frame."""

    @property
    def stopwatch(self) -> Stopwatch: ...

    @property
    def status(self) -> HostStatus: ...

    def go(
        self,
        screen: Callable[Concatenate["Host", Arguments], object],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> None:
        """Open a screen, given its class and what its `__init__` takes after the host."""

    def back(self, to: type | None = None) -> None:
        """Close the top screen, or all those above the nearest one of the class `to`."""

    def show_demo(self, screen: "Callable[[Host, str], object]") -> None:
        """Open a `DemoScreen`, which plays a game of its own until any press closes it."""

    def exit(self) -> None:
        """End the program."""

    def prefer(self, **changes: object) -> None:
        """Change preferences at once, and save them. See `PERSONAL` for how long they last."""

    def unlock(self) -> None:
        """Say that the PIN has been given. What opens before the next press is `owner_only`."""

    def ask(self, job: Callable[[Session], Result], then: Then[Result], *, blocks: bool) -> None:
        """Read or change the game. While a job that `blocks` is under way, no press acts."""

    def maintain(
        self, job: "Callable[[Maintenance], Result]", then: Then[Result], *, blocks: bool
    ) -> None:
        """Do one of the owner's jobs, even with no game open. Unless it `blocks`, it runs beside
        the game and must only read."""

    def solve(self, job: Callable[[], Result], then: Then[Result]) -> None:
        """Compute odds, on a thread of their own."""

    def follow(self, show: Callable[[int], object]) -> Progress:
        """Make what a long job reports to. `show` is called with each new whole percent."""

    def set_timer(self, name: Hashable, seconds: float, call: Callable[[], object] | None) -> None:
        """Replace the timer of this name. Without a `call`, cancel it.

        It stands still while speech is heard, so nothing moves on or runs out over the voice.
        """

    def guard(self, guard: Guard) -> None:
        """Say that the choices have changed, so that no hasty press answers the new ones."""

    def toast(self, text: str, picture: Callable[[Box], Widget] | None = None) -> None:
        """Say something briefly, over whatever is showing. A picture is given its place."""

    def say(self, text: str) -> None:
        """Say something aloud that is not on the page, if speech is on."""

    def play_sound(self, name: SoundName) -> None: ...

    def flash(self, pattern: Pattern) -> None:
        """Play a pattern on the LED once."""
