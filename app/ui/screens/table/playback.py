"""Shows a round's events one at a time. They are already saved, so skipping changes nothing."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Sequence
from itertools import count
from typing import NamedTuple

from msgspec import structs

from app.games import events
from app.games.events import DEALER, Event, Settled
from app.games.hand import Hand
from app.games.moves import Move, Turn
from app.games.narration import remark
from app.games.scene import Scene
from app.language import _
from app.ui import screens
from app.ui.host import Host
from app.ui.pace import beat_seconds
from app.ui.screens.base import Screen
from app.ui.screens.table.spoken import event_words
from app.ui.sound.names import SoundName

_serials = count()


class RoundView:
    """A round as far as it has been shown, and which hand is in play."""

    def __init__(self, names: Sequence[str], shown: Iterable[Event] = ()) -> None:
        self.names = names
        self.scene = Scene()
        self.serial = next(_serials)
        """Tells this round's cards from the last one's, which are on their way out."""
        self.is_dealt = False
        """The opening cards are down, so it can be somebody's turn."""
        self.is_changing = False
        """Events are being shown, so there is no state of play to tell yet."""
        self.seat = 0
        """The seat whose turn it is, or last was."""
        self.hand: int | None = 0
        """Its hand in play, or None once the players are done."""
        self._remark = ""
        """The latest thing that needed saying since the last move."""
        self._side_wins: list[str] = []
        """Several can come with one deal, and each is told until the first move."""
        self._before: tuple[int, int, Hand] | None = None
        """A hand as it was before the card that is still on its way, or turning over."""
        for event in shown:
            self.apply(event)
        self.land()

    @property
    def settlements(self) -> list[Settled]:
        return [seat.settled for seat in self.scene.seats if seat.settled]

    @property
    def remarks(self) -> list[str]:
        return [*self._side_wins, self._remark]

    def apply(self, event: Event) -> None:
        self._hold_back_total(event)
        self.scene.apply(event)
        match event:
            case events.SideBetSettled():
                self._side_wins += filter(None, [remark(event, self.scene)])
                return
            case events.Moved(seat, position):
                self._side_wins = []
                self.seat, self.hand, self._remark, self.is_dealt = seat, position, "", True
            case events.Dealt(seat, position):
                if seat != DEALER and self.scene.hand(seat, position).from_split:
                    self.turn_to(seat, position)
                elif seat == DEALER and self._players_are_done():
                    self.hand = None
            case events.HoleShown() | Settled():
                if self.hand is not None and len(self.names) > 1:
                    self._remark = ""  # It was about the last hand alone.
                self.hand = None
        if isinstance(event, events.Dealt) and self._remark == remark(
            events.Shuffled(), self.scene
        ):
            self._remark = ""
        self._remark = remark(event, self.scene) or self._remark

    def look_at(self, turn: Turn) -> None:
        self.turn_to(turn.seat, turn.hand)

    def open_close_up(self, host: Host, seat: int) -> None:
        host.go(
            screens.CloseUpScreen,
            _("Dealer") if seat == DEALER else self.names[seat],
            self.scene,
            seat,
        )

    def land(self) -> None:
        """Note that the latest card has arrived, so that totals include it."""
        self._before = None

    def counted(self, seat: int, position: int) -> Hand:
        """A hand as far as its cards can be read: a total must not give a card away."""
        if self._before and self._before[:2] == (seat, position):
            return self._before[2]
        return self.scene.hand(seat, position)

    def _hold_back_total(self, event: Event) -> None:
        match event:
            case events.Dealt(seat, position):
                self._before = seat, position, _copy(self.scene.hand(seat, position))
            case events.HoleShown():
                self._before = DEALER, 0, _copy(self.scene.dealer)
            case _:
                self.land()

    def turn_to(self, seat: int, position: int) -> None:
        # What was said as one hand ended does not belong under the next.
        if (seat, position) != (self.seat, self.hand) and self.scene.hand(
            self.seat, self.hand or 0
        ).ending:
            self._remark = ""
        self.seat, self.hand, self.is_dealt = seat, position, True

    def _players_are_done(self) -> bool:
        return all(hand.ending for seat in self.scene.seats for hand in seat.hands)


def _copy(hand: Hand) -> Hand:
    return structs.replace(hand, cards=hand.cards.copy())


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
    """Feeds events to a `RoundView` at the player's pace, with their sounds."""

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
        self._view, self._bots = view, bots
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
            if not hurry and self._narrate(step.event) and (seconds := step.beats * beat):
                self.is_playing = self._view.is_changing = True
                self._screen.after(seconds, self._advance, "playback")
                return
        self._screen.cancel("playback")
        self._view.is_changing = False
        self.is_playing, self.riffle = False, 0
        self._done()

    def _narrate(self, event: Event | None) -> bool:
        """Returns whether to dwell on this step: a listener is not kept waiting in silence."""
        view, host = self._view, self._screen.host
        if not host.preferences.speech:
            return True
        words = event_words(event, view.scene, view.names, self._bots) if event else ""
        host.say(words)
        return bool(words)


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
