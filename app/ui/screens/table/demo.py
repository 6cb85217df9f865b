"""The attract show: a game that plays itself while nobody is there, in a session of its own."""

from collections.abc import Sequence
from functools import partial

from app.coach import coaching
from app.coach.advice import Advice
from app.games.money import is_broke, smallest_bet
from app.games.moves import Move
from app.games.rules import MAX_SEATS
from app.language import _
from app.owner.maintenance import Maintenance
from app.play.session import Session
from app.play.state import TableState
from app.ui import theme
from app.ui.page import Page
from app.ui.screens.match.scores import draw_scores
from app.ui.screens.sitting_down import score_to_beat
from app.ui.screens.table import panels
from app.ui.screens.table.blackjack import BlackjackScreen
from app.ui.screens.table.choices import Choices, TopBar
from app.ui.screens.table.panels import GROUND
from app.ui.screens.table.places import SeatPlace
from app.ui.screens.table.plan import TablePlan
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.buttons import Button
from app.views.matches import ScoreList
from app.views.seats import Bet
from hardware.patterns import Pattern

_THINKING_SECONDS = 1.6
_BETWEEN_ROUNDS_SECONDS = 3.0
_SCORES_SECONDS = 6.0
_ROUNDS_BETWEEN_SCORES = 2
_STAKE = 5
"""Times the smallest bet, for a stack worth looking at."""


class DemoScreen(BlackjackScreen):
    name = "demo"
    keeps = None
    _score_lists: Sequence[ScoreList] = ()
    _scores: ScoreList | None = None
    _challenge: ScoreList | None = None
    _rounds = 0

    @property
    def led(self) -> Pattern:
        return Pattern.IDLE

    @property
    def _dare(self) -> str:
        """The challenge that a guest is offered, and its score to beat."""
        if not self._challenge:
            return ""
        best = next(iter(self._challenge.scores), None)
        return f"{self._challenge.shown_title} · {score_to_beat(best)}"

    def load(self, session: Session) -> TableState:
        return session.sit(self.table_name, bots=0)

    def loaded(self) -> None:
        self.shown = self.data
        self.maintain(Maintenance.high_scores, self._take_scores)
        self._next_round()

    def choices(self) -> Choices:
        return super().choices()._replace(lines=())

    def offer_empty_seats(self, page: Page, plan: TablePlan, taken: Sequence[SeatPlace]) -> None:
        """Offer no seats, because any press only ends the show."""

    def draw_felt(self, page: Page, plan: TablePlan) -> None:
        if self._scores:
            room = page.box.band(plan.title.bottom + 8, plan.left.y - plan.title.bottom - 20)
            sheet = room.inset(12, 0).at_most(440, 380)
            page.add(Panel(sheet, theme.SHEET))  # The felt's print would show through.
            draw_scores(page, sheet, self._scores)
        else:
            super().draw_felt(page, plan)

    def draw_controls(self, page: Page, plan: TablePlan, choices: Choices) -> None:
        name = self.settings.device.name
        title = plan.title.at_most(page.lettering.width(name, 30, True) + 28, anchor="left")
        page.add(
            Panel(title, GROUND, theme.EDGE),
            Text(title.inset(12, 0), name, 30, theme.HEADING, bold=True, elide=True),
        )
        panels.draw_purse(page, plan.purse, TopBar(_("Demo"), note=_("Play money only")))
        for side in (plan.left, plan.right):
            page.add(Button(side, _("PLAY"), _("touch or press"), "ivory", theme.HUGE - 2))
        if not (self.view and self.view.settlements):
            call, dare = plan.message.inset(6, 3).cut_bottom(22 if self._dare else 0, 0)
            page.add(
                Panel(plan.message, theme.BAR, theme.HEADING),
                Text(call, _("Touch to play"), 28, theme.HEADING, bold=True),
                Text(dare, self._dare, theme.SMALL, elide=True),
            )

    def caught_up(self) -> None:
        turn, situation = self.data.turn, self.data.situation
        if self.view and turn and situation:
            self.view.look_at(turn)
            self.solve(partial(coaching.advise, self.rules, situation), self._follow)
        else:
            super().caught_up()
            self.after(_BETWEEN_ROUNDS_SECONDS, self._after_the_round)

    def _take_scores(self, lists: Sequence[ScoreList]) -> None:
        self._challenge, self._score_lists = lists[0], [each for each in lists if each.scores]

    def _follow(self, advice: Advice) -> None:
        self.after(_THINKING_SECONDS, partial(self.play, advice.best or Move.STAY))

    def _after_the_round(self) -> None:
        self._rounds += 1
        turn, rest = divmod(self._rounds, _ROUNDS_BETWEEN_SCORES)
        if rest or not self._score_lists:
            self._next_round()
        else:
            self.view, self._scores = None, self._score_lists[(turn - 1) % len(self._score_lists)]
            self.after(_SCORES_SECONDS, self._next_round)

    def _next_round(self) -> None:
        seat, least = self.data.seats[0], smallest_bet(self.rules)
        stake = _STAKE * least if seat.balance >= _STAKE * least else least
        self._scores, deal = None, partial(self.deal, {seat.player.id: [Bet(stake)]})
        if is_broke(self.rules, seat.balance):
            self.act(lambda session: session.start_afresh(seat.player.id), lambda update: deal())
        else:
            deal()


class SpeedTestScreen(DemoScreen):
    """The self-test's one deal to a full table, whose frames are timed."""

    name = "speed-test"

    def load(self, session: Session) -> TableState:
        return session.sit(self.table_name, bots=MAX_SEATS - 1)

    def loaded(self) -> None:
        self.shown = self.data
        self.host.stopwatch.begin_deal()
        self._next_round()

    def deactivate(self) -> None:
        super().deactivate()
        self.host.stopwatch.end_deal(is_complete=False)

    def draw_controls(self, page: Page, plan: TablePlan, choices: Choices) -> None:
        page.add(
            Panel(plan.message, theme.BAR, theme.HEADING),
            Text(plan.message, _("Timing a deal…"), theme.LARGE, theme.HEADING, bold=True),
        )

    def caught_up(self) -> None:
        self.host.stopwatch.end_deal(is_complete=True)
        self.back()
