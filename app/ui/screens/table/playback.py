"""Shows events one at a time. They are already saved, so skipping them changes nothing."""

from collections import deque
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from app.games import events
from app.games.events import DEALER, Event
from app.games.moves import Move
from app.ui.pace import beat_seconds
from app.ui.screens.base import Screen
from app.ui.screens.table.view import RoundView
from app.ui.sound.names import SoundName

_RIFFLES = 4
_THINKING = 1.6
_TURNED = 0.7
"""The beats after which a card has turned far enough to be read."""


class _Step(NamedTuple):
    event: Event | None
    beats: float
    sound: SoundName | None = None
    riffle: int = 0
    waits: bool = False
    """It needs a press before it is shown."""
    turns_to: tuple[int, int] | None = None
    """The seat and the hand of a computer player that is about to move."""


class Playback:
    def __init__(self, screen: Screen, done: Callable[[], object]) -> None:
        self.is_playing = False
        self.riffle = 0
        """Counts the passes of a shuffle while one is showing."""
        self._screen = screen
        self._done = done
        self._steps: deque[_Step] = deque()

    @property
    def is_waiting(self) -> bool:
        """Stopped until the player asks for the dealer's next card."""
        return bool(self._steps) and not self.is_playing

    @property
    def unshown(self) -> list[Event]:
        return [step.event for step in self._steps if step.event]

    def play(
        self, view: RoundView, new: Iterable[Event], step_dealer: bool, bots: Container[int]
    ) -> None:
        self._view = view
        dealer_is_playing = False
        for event in new:
            draws = isinstance(event, events.Dealt) and event.seat == DEALER
            steps = _steps_of(event)
            steps[0] = steps[0]._replace(waits=step_dealer and dealer_is_playing and draws)
            if isinstance(event, events.Moved) and event.seat in bots:
                steps.insert(0, _Step(None, _THINKING, turns_to=(event.seat, event.hand)))
            self._steps += steps
            dealer_is_playing |= isinstance(event, events.HoleShown)
        self._advance()

    def resume(self) -> None:
        self._steps[0] = self._steps[0]._replace(waits=False)
        self._advance()

    def skip(self) -> None:
        self._advance(hurry=True)

    def stop(self) -> None:
        self._steps.clear()
        self.is_playing, self.riffle = False, 0

    def _advance(self, hurry: bool = False) -> None:
        beat = beat_seconds(self._screen.host.preferences)
        while self._steps and not self._steps[0].waits:
            step = self._steps.popleft()
            self.riffle = step.riffle
            if step.event:
                self._view.apply(step.event)
            else:
                self._view.land()
            if step.turns_to:
                self._view.turn_to(*step.turns_to)
            if step.sound and not hurry:
                self._screen.host.play_sound(step.sound)
            if not hurry and (seconds := step.beats * beat):
                self.is_playing = True
                self._screen.after(seconds, self._advance, "playback")
                return
        self._screen.cancel("playback")
        self.is_playing, self.riffle = False, 0
        self._done()


def _steps_of(event: Event) -> list[_Step]:
    match event:
        case events.Shuffled():
            passes = [_Step(None, 0.9, riffle=at) for at in range(2, _RIFFLES + 1)]
            return [_Step(event, 0.9, "shuffle", 1), *passes]
        case events.Dealt():
            return [_Step(event, _TURNED, "card"), _Step(None, 1 - _TURNED)]
        case events.HoleDealt():
            return [_Step(event, 1, "card")]
        case events.HoleShown():
            return [_Step(event, _TURNED, "flip"), _Step(None, 1.4 - _TURNED)]
        case events.Seated(bet=stake) | events.Moved(stake=stake) if stake:
            return [_Step(event, 1 if _is_split(event) else 0.4, "chip")]
        case events.SideBetSettled(side_bet=side_bet):
            return [_Step(event, 3, "chips") if side_bet.net > 0 else _Step(event, 0.4, "sweep")]
        case events.Peeked() | events.AceDropped() | events.Ended(seat=events.DEALER):
            return [_Step(event, 1)]
        case events.Ended(ending="bust" | "doubled" | "21" | "limit" | "split ace" | "charlie"):
            # The player did not choose to stop here, and needs a moment to see the hand.
            return [_Step(event, 2)]
    return [_Step(event, 0)]


def _is_split(event: Event) -> bool:
    return isinstance(event, events.Moved) and event.move == Move.SPLIT
