"""Named timers, on a clock that is passed in."""

from collections.abc import Callable, Hashable
from math import inf


class Timers:
    """Named alarms on a clock passed in. Setting a name again replaces its alarm."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._alarms: dict[Hashable, tuple[float, Callable[[], object]]] = {}

    @property
    def next_deadline(self) -> float:
        return min((due for due, _ in self._alarms.values()), default=inf)

    def set(self, name: Hashable, seconds: float, call: Callable[[], object]) -> None:
        self._alarms[name] = self._clock() + seconds, call

    def is_set(self, name: Hashable) -> bool:
        return name in self._alarms

    def cancel(self, name: Hashable) -> None:
        self._alarms.pop(name, None)

    def tick(self) -> None:
        now = self._clock()
        for name, alarm in list(self._alarms.items()):
            if alarm[0] <= now and self._alarms.get(name) is alarm:
                del self._alarms[name]
                alarm[1]()
