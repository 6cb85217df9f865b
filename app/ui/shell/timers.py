"""Named timers, on a clock that is passed in."""

from collections.abc import Callable, Hashable
from math import inf

from msgspec import Struct


class _Alarm(Struct, frozen=True):
    due: float
    call: Callable[[], object]
    pauses: bool


class Timers:
    """Setting a name again replaces its alarm. Those that pause stand still while `is_paused`."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._alarms: dict[Hashable, _Alarm] = {}
        self._paused_at: float | None = None
        self._paused_for = 0.0

    @property
    def is_paused(self) -> bool:
        return self._paused_at is not None

    @is_paused.setter
    def is_paused(self, is_paused: bool) -> None:
        now = self._clock()
        if self._paused_at is not None:
            self._paused_for += now - self._paused_at
        self._paused_at = now if is_paused else None

    @property
    def next_deadline(self) -> float:
        return min(map(self._deadline, self._alarms.values()), default=inf)

    def set(
        self, name: Hashable, seconds: float, call: Callable[[], object], *, pauses: bool = False
    ) -> None:
        now = self._clock()
        if pauses:
            now = (now if self._paused_at is None else self._paused_at) - self._paused_for
        self._alarms[name] = _Alarm(now + seconds, call, pauses)

    def is_set(self, name: Hashable) -> bool:
        return name in self._alarms

    def cancel(self, name: Hashable) -> None:
        self._alarms.pop(name, None)

    def tick(self) -> None:
        now = self._clock()
        for name, alarm in list(self._alarms.items()):
            if self._deadline(alarm) <= now and self._alarms.get(name) is alarm:
                del self._alarms[name]
                alarm.call()

    def _deadline(self, alarm: _Alarm) -> float:
        if not alarm.pauses:
            return alarm.due
        return inf if self.is_paused else alarm.due + self._paused_for
