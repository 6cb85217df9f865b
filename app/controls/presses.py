"""Decides which presses count, so that one intention is one action.

A *source* is whatever goes down and up: a button, a key, a finger. A *target* is what it
means: a side, or something on the screen. At most one press is *live*, that is, lit and able
to act. Every other press is only followed until it ends.

A live press ends as a *tap*, a *hold* or a *confirmation*. To confirm, it must stay down, alone
and unbroken, until it has filled, and then be let go. So nothing that bounces, jams or is left
lying on the screen can confirm.

Two buttons that are down together, or two fingers, are a *pair*, which is how speech is worked.
"""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from math import inf
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

HOLD_SECONDS = 0.6
CONFIRM_EXTRA_SECONDS = 0.9
"""How much longer than a hold a confirmation takes to fill."""
PAIR_HOLD_SECONDS = 2.0
STUCK_SECONDS = 5.0
PROMPT_GUARD_SECONDS = 0.3
ARRIVAL_GUARD_SECONDS = 0.5
RESULT_QUIET_SECONDS = 0.7
HANDOVER_QUIET_SECONDS = 1.0
# Contacts bounce and long wires pick up spikes, so a level must last to be believed. Closing
# is believed sooner, because the player is waiting for the highlight. Each bounce starts the
# wait again, so it need only outlast one gap, not the whole of the bouncing.
CLOSE_SECONDS = 0.005
OPEN_SECONDS = 0.012
# A press is lit before it is believed, once it has outlasted a spike. That does nothing else.
LIGHT_SECONDS = 0.001
# A quick tap acts sooner if its button has never been seen to open for this long and close again.
CLEAN_OPEN_SECONDS = 0.002
QUICK_TAP_SECONDS = 0.25
# A USB encoder's keys bounce too, but are read only once a frame, and without their times. So a
# key closes at once, and opens when the next reading has not closed it again.
KEY_OPEN_SECONDS = 0.03

Target = TypeVar("Target")
Target_contra = TypeVar("Target_contra", contravariant=True)


class Side(Enum):
    """The two choices that every moment has."""

    LEFT = auto()
    RIGHT = auto()


class Guard(Enum):
    """How long new presses are ignored after a change.

    Each ignored press starts the wait again, so a run of quick ones is ignored until it pauses.
    """

    NONE = auto()
    """Not at all: a menu."""
    PROMPT = auto()
    """For a moment: a new hand, seat or question, or the end of an animation."""
    ARRIVAL = auto()
    """For as long as a double tap can take: a table that has just opened, or woken."""
    RESULT = auto()
    """Until the player has stopped pressing, so that mashing cannot place the next bet."""
    HANDOVER = auto()
    """Until the last player has stopped pressing, and the next has seen whose turn it is."""


_MOMENTS = {Guard.PROMPT: PROMPT_GUARD_SECONDS, Guard.ARRIVAL: ARRIVAL_GUARD_SECONDS}
_QUIETS = {Guard.RESULT: RESULT_QUIET_SECONDS, Guard.HANDOVER: HANDOVER_QUIET_SECONDS}


class Listener(Protocol[Target_contra]):
    """Hears what the presses amount to. Any of these may call `Presses.change`."""

    def intercept(self) -> bool:
        """Asked as each press begins. True spends the press, as on waking the screen."""

    def would_intercept(self) -> bool:
        """What `intercept` would answer. Nothing is woken or skipped."""

    def has_let_go(self, source: Hashable) -> bool:
        """Read a button afresh, as its release may have been lost. False if that is unknown."""

    def highlight(self, target: Target_contra | None) -> None: ...

    def tap(self, target: Target_contra) -> None: ...

    def hold(self, target: Target_contra) -> None: ...

    def confirm(self, target: Target_contra) -> None: ...

    def tap_pair(self) -> None: ...

    def hold_pair(self) -> None: ...

    def stuck(self, source: Hashable, is_stuck: bool) -> None: ...


class _Press(Struct, Generic[Target]):
    source: Hashable
    target: Target | None
    began: float
    holds: bool
    confirms: bool
    bounces: bool
    kind: Hashable
    steady_since: float
    """When the contact last closed."""
    is_key: bool = False
    believed: bool = False
    opened: float | None = None
    """When the contact opened, while that could still be bounce."""
    open_by: float = inf
    """When that opening will be believed."""
    early_at: float = inf
    """When to light it, or to act on its release, without waiting out the debouncing."""
    is_hasty: bool = False
    """It began during a guard's moment."""
    breaks_quiet: bool = False
    stuck: bool = False


class Presses(Generic[Target]):
    """The press logic, for use from one thread.

    Give each edge the time when it happened (`at`), and hand over all waiting edges before each
    `tick`: then a stall never turns a tap into a hold.
    """

    def __init__(self, clock: Callable[[], float], listener: Listener[Target]) -> None:
        self.hold_seconds = HOLD_SECONDS
        self.taps_pairs = False
        """A short pair is a gesture. Otherwise two fingers on one target are a clumsy tap."""
        self._clock = clock
        self._listener = listener
        self._presses: dict[Hashable, _Press[Target]] = {}
        self._live: _Press[Target] | None = None
        self._pair: tuple[_Press[Target], _Press[Target]] | None = None
        self._is_clean: dict[Hashable, bool] = {}
        """Known of a contact once it has been pressed. One that fails is never trusted again."""
        self._guarded_until = -inf
        self._quiet_until = -inf
        self._quiet_seconds = RESULT_QUIET_SECONDS

    @property
    def stuck(self) -> frozenset[Hashable]:
        """The sources that have been down for so long that they are being ignored."""
        return frozenset(press.source for press in self._presses.values() if press.stuck)

    @property
    def is_pressing(self) -> bool:
        return any(not press.stuck for press in self._presses.values())

    @property
    def filled(self) -> float | None:
        """How full the confirmation in hand is, from 0 to 1, or None if there is none."""
        press = self._live
        return self._fullness(press, self._clock()) if press and press.confirms else None

    @property
    def quiet_needed(self) -> float:
        """For how many more seconds nobody may press, after a result, before a press counts."""
        if any(press.breaks_quiet and not press.stuck for press in self._presses.values()):
            return self._quiet_seconds
        return max(0.0, self._quiet_until - self._clock())

    @property
    def next_deadline(self) -> float | None:
        """When `tick` next has work to do, or None if only a new edge can bring any."""
        deadline = min(map(self._deadline, self._presses.values()), default=inf)
        return None if deadline == inf else deadline

    def down(
        self,
        source: Hashable,
        target: Target | None,
        at: float | None = None,
        *,
        holds: bool = True,
        confirms: bool = False,
        bounces: bool = False,
        is_key: bool = False,
        kind: Hashable = None,
    ) -> None:
        """Begin a press. A source that is already down, like a repeating key, begins nothing.

        A press with no target never acts. With `holds` false, a slow press is still a tap.
        One that `confirms` is never a hold, and is a tap until it has filled.
        A source that `bounces` is a bare contact. It is debounced, as is one that `is_key`.
        Two of one `kind` can pair.
        """
        now = self._catch_up(at)
        if press := self._presses.get(source):
            if press.opened is not None:
                if now - press.opened >= CLEAN_OPEN_SECONDS:
                    self._is_clean[source] = False
                if self._fullness(press, press.opened) < 1:
                    press.steady_since = now
                press.opened, press.early_at = None, inf
            return
        press = _Press(source, target, now, holds and not confirms, confirms, bounces, kind, now)
        self._presses[source], press.is_key = press, is_key
        if not bounces:
            self._begin(press)
        elif not confirms:
            press.early_at = now + LIGHT_SECONDS

    def up(self, source: Hashable, at: float | None = None) -> None:
        now = self._catch_up(at)
        press = self._presses.get(source)
        if press is None:
            return
        if not press.believed:
            del self._presses[source]
            if press is self._live:
                self._spend()
        elif not (press.bounces or press.is_key):
            self._end(press, now)
        elif press.opened is None:
            press.opened = now
            press.open_by = self._clock() + KEY_OPEN_SECONDS if press.is_key else now + OPEN_SECONDS
            is_quick = now - press.began < QUICK_TAP_SECONDS
            if press.bounces and is_quick and self._is_clean.get(source):
                press.early_at = now + CLEAN_OPEN_SECONDS

    def cancel(self, source: Hashable) -> None:
        """End a press without acting, as when a finger slides off its target."""
        if press := self._presses.get(source):
            if press is self._live:
                self._spend()
            self._pair = None
            self._end(press, self._clock())

    def change(self, guard: Guard = Guard.NONE) -> None:
        """Say that the choices have changed: no press begun before now will act.

        A guard that is still running is never shortened.
        """
        now = self._clock()
        self._guarded_until = max(self._guarded_until, now + _MOMENTS.get(guard, 0))
        if guard in _QUIETS:
            self._quiet_seconds = _QUIETS[guard]
            self._quiet_until = max(self._quiet_until, now + self._quiet_seconds)
            for press in self._presses.values():
                press.breaks_quiet = True
        self._spend()

    def tick(self) -> None:
        self._catch_up(None)

    def _catch_up(self, at: float | None) -> float:
        """Do, in order, all that has fallen due by `at` or else by now; return that time."""
        now = self._clock() if at is None else at
        while self._presses:
            press = min(self._presses.values(), key=self._deadline)
            if self._deadline(press) > now:
                break
            # The pin tells only of the present, not of a time that a late edge is catching up with.
            if at is None and self._has_lost_its_release(press):
                press.steady_since = now  # Nobody knows for how long it was down.
                self._end(press, now)
            else:
                self._fall_due(press)
        return now

    def _has_lost_its_release(self, press: _Press[Target]) -> bool:
        is_down = press.believed and press.opened is None
        return press.bounces and is_down and self._listener.has_let_go(press.source)

    def _fullness(self, press: _Press[Target], at: float) -> float:
        return min(1, (at - press.steady_since) / (self.hold_seconds + CONFIRM_EXTRA_SECONDS))

    def _deadline(self, press: _Press[Target]) -> float:
        if not press.believed:
            return min(press.early_at, press.began + CLOSE_SECONDS)
        if press.opened is not None:
            return min(press.early_at, press.open_by)
        if self._pair:
            if press is self._pair[1]:
                return press.began + PAIR_HOLD_SECONDS
        elif press is self._live and press.holds:
            return press.began + self.hold_seconds
        return inf if press.stuck else press.began + STUCK_SECONDS

    def _fall_due(self, press: _Press[Target]) -> None:
        if press.early_at != inf:
            press.early_at = inf
            self._anticipate(press)
        elif not press.believed:
            self._begin(press)
        elif press.opened is not None:
            self._is_clean.setdefault(press.source, True)
            self._end(press, press.opened)
        elif self._pair and press is self._pair[1]:
            self._pair = None
            self._spend()
            self._listener.hold_pair()
        elif press is self._live and press.holds and not self._pair:
            self._act(self._listener.hold)
        else:
            press.stuck = True
            self._pair = None
            if press is self._live:
                self._spend()
            self._listener.stuck(press.source, True)

    def _anticipate(self, press: _Press[Target]) -> None:
        """Only a press that is alone. It is still followed, so a late bounce begins no other."""
        if any(other is not press and not other.stuck for other in self._presses.values()):
            return
        if press.believed:
            if press is self._live:
                self._act(self._listener.tap)
            return
        guarded = press.began < max(self._quiet_until, self._guarded_until)
        if press.target is not None and not guarded and not self._listener.would_intercept():
            self._live = press
            self._listener.highlight(press.target)

    def _begin(self, press: _Press[Target]) -> None:
        if self._live and not self._live.believed:
            self._spend()  # It was only lit.
        others = [other for other in self._presses.values() if other.believed and not other.stuck]
        press.believed = True
        if press.began < self._quiet_until or any(other.breaks_quiet for other in others):
            press.breaks_quiet = True
        press.is_hasty = press.began < self._guarded_until
        intercepted = self._listener.intercept()
        if others:
            is_pair = press.kind is not None and [other.kind for other in others] == [press.kind]
            self._pair = (others[0], press) if is_pair else None
            if is_pair and self.taps_pairs:
                self._spend()
            # Two different choices at once are no choice. The same one twice still acts once.
            if self._live and (self._live.target != press.target or self._live.confirms):
                self._spend()
            return
        guarded = press.breaks_quiet or press.is_hasty
        if press.target is not None and not intercepted and not guarded:
            self._live = press
            self._listener.highlight(press.target)

    def _end(self, press: _Press[Target], at: float) -> None:
        del self._presses[press.source]
        if self._pair and any(press is each for each in self._pair):
            self._pair = None
            if self.taps_pairs:
                self._listener.tap_pair()
        if press.stuck:
            self._listener.stuck(press.source, False)
        elif press.breaks_quiet:
            self._quiet_until = max(self._quiet_until, at + self._quiet_seconds)
        elif press.is_hasty:
            self._guarded_until = max(self._guarded_until, at + PROMPT_GUARD_SECONDS)
        elif press is self._live:
            is_full = press.confirms and self._fullness(press, at) == 1
            self._act(self._listener.confirm if is_full else self._listener.tap)

    def _act(self, action: Callable[[Target], None]) -> None:
        target = self._spend()
        if target is not None:
            action(target)

    def _spend(self) -> Target | None:
        """Put out the live press, if there is one, and return its target."""
        press, self._live = self._live, None
        if press is None:
            return None
        self._listener.highlight(None)
        return press.target
