"""How fast the game runs on this very device, for the self-test and the diagnostics."""

from collections import deque
from collections.abc import Callable, Iterator
from math import ceil

from app.language import _, number
from app.owner.findings import Finding
from hardware import board
from hardware.clock import Start

SLOW_FRAME = 1 / 30
SLOW_PRESS = 0.15
_PRESSES_KEPT = 50
# A game that began later than this after the kernel was started by hand, or started again.
_BOOT_SECONDS = 180


class Stopwatch:
    """Times the start, the frames of a test deal, and each move of real play.

    The UI thread feeds it. What it has measured is replaced whole, so any thread may read that.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self.frames: tuple[float, ...] = ()
        """The seconds from each frame to the next, while cards moved in the last test deal."""
        self.presses: tuple[float, ...] = ()
        """The seconds from the end of a press until its move had been saved and was drawn."""
        self.start: Start | None = None
        self.driver = ""
        self._clock = clock
        self._deal: deque[float] = deque(maxlen=0)
        self._moved_at: float | None = None
        self._released_at = 0.0
        self._pressed_at: float | None = None
        self._has_cards = False

    def begin_deal(self) -> None:
        """The press that asked for it is no move, so it is not timed."""
        self._deal, self._pressed_at, self._moved_at = deque(), None, None

    def end_deal(self, *, is_complete: bool) -> None:
        if is_complete:
            self.frames = tuple(self._deal)
        self._deal = deque(maxlen=0)

    def note_release(self, at: float | None) -> None:
        self._released_at = self._clock() if at is None else at

    def note_action(self) -> None:
        """The last release has made something happen."""
        self._pressed_at, self._has_cards = self._released_at, False

    def note_cards(self) -> None:
        """A deal or a move has been saved, and its cards are on their way to the screen."""
        self._has_cards = True

    def note_frame(self, *, is_moving: bool, is_up_to_date: bool) -> None:
        now = self._clock()
        if self._moved_at is not None:
            self._deal.append(now - self._moved_at)
        self._moved_at = now if is_moving else None
        if is_up_to_date and self._pressed_at is not None:
            if self._has_cards:
                self.presses = (*self.presses, now - self._pressed_at)[-_PRESSES_KEPT:]
            self._pressed_at = None


def speed_findings(stopwatch: Stopwatch) -> Iterator[Finding]:
    """The frames come first, because the self-test has room for one line."""
    yield from (_frames(stopwatch.frames), _presses(stopwatch.presses))
    if start := stopwatch.start:
        found = _(
            "The game took {seconds} s to start.", seconds=number(start.ready - start.began, 1)
        )
        if start.began < _BOOT_SECONDS:
            found = _(
                "The game showed {boot} s into the boot, and took {seconds} s of that.",
                boot=number(start.ready, 1),
                seconds=number(start.ready - start.began, 1),
            )
        yield Finding("speed", "ok", found)
    if stopwatch.driver:
        yield _driver(stopwatch.driver)


def _frames(frames: tuple[float, ...]) -> Finding:
    if not frames:
        advice = _(
            "Choose Speed in the self-test. Cards must glide: not Instant or Reduced motion."
        )
        return Finding("speed", "note", _("No deal has been timed."), advice)
    mean = sum(frames) / len(frames)
    found = _(
        "{mean} ms a frame in a five-seat deal. The slowest of {frames} took {worst} ms.",
        mean=_ms(mean),
        frames=number(len(frames)),
        worst=_ms(max(frames)),
    )
    if mean > SLOW_FRAME:
        advice = _("Cards will stutter. Check the heat and the supply, or use a smaller display.")
        return Finding("speed", "note", found, advice)
    return Finding("speed", "ok", found)


def _presses(presses: tuple[float, ...]) -> Finding:
    if not presses:
        return Finding("speed", "ok", _("No press has been timed. Play a few hands first."))
    median = sorted(presses)[ceil(len(presses) / 2) - 1]
    found = _(
        "{median} ms from a press to its card. The slowest of {presses} took {worst} ms.",
        median=_ms(median),
        presses=number(len(presses)),
        worst=_ms(max(presses)),
    )
    if median > SLOW_PRESS:
        return Finding("speed", "note", found, _("Each move is saved first. Try a faster SD card."))
    return Finding("speed", "ok", found)


def _driver(driver: str) -> Finding:
    found = _("Drawn by {driver}.", driver=driver)
    if board.pi_model() and any(name in driver for name in ("llvmpipe", "softpipe")):
        advice = _("The GPU is not in use. Check for dtoverlay=vc4-kms-v3d in config.txt.")
        return Finding("display", "fault", found, advice)
    return Finding("display", "ok", found)


def _ms(seconds: float) -> str:
    return number(round(seconds * 1000))
