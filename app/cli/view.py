"""What the terminal game needs of a way to show itself."""

from typing import Protocol

from app.cli.terminal_bets import TerminalBets
from app.games.events import Event
from app.play.state import SeatState, TableState
from app.views.matches import MatchPlace, MatchState


class View(Protocol):
    def opened(self, state: TableState, practice: bool) -> None: ...

    def played(self, state: TableState, events: tuple[Event, ...]) -> None:
        """`events` are the newest of the state's round; there are none on resuming."""

    def to_call(self, state: TableState, seat: SeatState) -> None:
        """The dice wait for one of several people to call."""

    def rolled(self, state: TableState) -> None: ...

    def standings(self, state: TableState, match: MatchState) -> None:
        """A match has begun, been resumed, moved on or ended."""

    def named(self, place: MatchPlace, name: str) -> None: ...

    def bets_set(self, state: TableState, bets: TerminalBets) -> None: ...

    def broke(self, state: TableState, seat: SeatState) -> None: ...

    def started_afresh(self, state: TableState, seat: SeatState) -> None: ...

    def refused(self, move: str, reason: str) -> None: ...

    def explain(self, state: TableState) -> None: ...

    def prompt(self, state: TableState, choices: list[str]) -> None:
        """Input is about to be read. Between rounds, the first choice is what Enter means."""
