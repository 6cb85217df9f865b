"""Card counting at the table: the player's own system, and asking for the count now and then."""

from operator import add
from random import SystemRandom

from app.coach.plan import PlacedBet
from app.coach.standards import Standard
from app.coach.student import Student
from app.coach.systems import CountingSystem
from app.games.cards import count_values
from app.games.events import Dealt, HoleShown, Seated, Settled
from app.games.money import WHOLE
from app.play.session import Session
from app.play.state import TableState
from app.ui import screens
from app.ui.screens.base import Screen
from app.views.training import Learner

_ROUNDS_BETWEEN = range(5, 10)


class CountChecks:
    """Asks the first seated player for the running count every few rounds, if they want that."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._chance = screen, SystemRandom()
        self._learner = Learner()
        self._student: Student | None = None
        self._rounds_to_go = self._chance.choice(_ROUNDS_BETWEEN)

    @property
    def system(self) -> CountingSystem:
        return Standard.of(self._learner).system

    def follow(self, state: TableState) -> None:
        """Read the choices of whoever is sitting now."""

        def read(session: Session) -> tuple[Student, Learner]:
            student = Student(session.grades, state.seats[0].player, state.table, self._chance)
            return student, student.learner()

        def take(found: tuple[Student, Learner]) -> None:
            self._student, self._learner = found

        self._screen.ask(read, take)

    def note_deal(self) -> None:
        self._rounds_to_go -= 1

    def ask_if_due(self, state: TableState) -> bool:
        """Between rounds, ask for the count if it is time to. Returns whether it asked."""
        host, shoe = self._screen.host, state.shoe
        is_wanted = self._learner.checks_count and not (host.preferences.show_count or state.match)
        if self._rounds_to_go > 0 or not (is_wanted and self._student and shoe) or shoe.shuffle_due:
            return False
        self._rounds_to_go = self._chance.choice(_ROUNDS_BETWEEN)
        last_bet = _last_bet(state, self.system)
        host.go(screens.CountCheckScreen, self._student, shoe.unseen, self.system, last_bet)
        return True


def _last_bet(state: TableState, system: CountingSystem) -> PlacedBet | None:
    """The first player's bet on the round that is just over, if they had one."""
    last, player = state.round, state.seats[0].player
    if not (last and state.shoe and last.rules.betting and player in last.players):
        return None
    cards = [event.card for event in last.events if isinstance(event, Dealt | HoleShown)]
    count = system.count([*map(add, state.shoe.unseen, count_values(cards))])
    assert count is not None
    own = [seat for seat, each in enumerate(last.players) if each == player]
    bet = next(each.bet for each in last.events if isinstance(each, Seated) and each.seat in own)
    net = sum(each.net for each in last.events if isinstance(each, Settled) and each.seat in own)
    return PlacedBet(bet // WHOLE, count, (state.seats[0].balance - net) // WHOLE)
