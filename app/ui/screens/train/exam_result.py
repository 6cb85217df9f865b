"""How the exam went, and what its errors would cost at the table."""

from app.coach.exam import ExamError, ExamResult
from app.coach.spots import spot_title
from app.coach.words import last_time
from app.controls.presses import Guard
from app.games.money import format_money, smallest_bet
from app.language import _, number
from app.play.student import Student
from app.ui import screens, theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.dialogs import Answer, draw_answers
from app.ui.screens.paging import Pager
from app.ui.screens.records.wording import worth
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.controls import Mark


class ExamResultScreen(Screen):
    name = "exam-result"
    arrival_guard = Guard.RESULT

    def __init__(self, host: Host, student: Student, result: ExamResult) -> None:
        super().__init__(host)
        self.student = student
        self._pager, self._result, self._rules = Pager(), result, student.rules
        host.play_sound("fanfare" if result.is_passed else "loss")

    def draw(self, page: Page) -> None:
        result = self._result
        answers = [Answer("done", _("Done"), self.back)]
        if result.errors:
            answers.insert(0, Answer("mistakes", _("Drill your mistakes"), self._drill, "primary"))
        room = draw_answers(page, self.frame(page, _("Exam")).at_most(760), answers, 56)
        sheet, rest = room.cut_top(170 if page.is_portrait else 116, 8)
        sheet = sheet if result.errors else room.at_most(height=200)
        badge, words = sheet.inset(14, 6).cut_left(56, 14)
        heading, body = words.at_most(height=160).rows([36, FILL], 0)
        page.add(
            Panel(sheet, theme.SHEET, theme.EDGE),
            Mark(*badge.centre, "ok" if result.is_passed else "fault", 26),
            Text(heading, self._verdict, theme.LARGE, theme.HEADING, bold=True, align="left"),
            Text(body, self._cost, 18, align="left"),
        )
        self._pager.fill(
            page, rest, result.errors, self._draw_error, height=76 if page.is_portrait else 60
        )

    @property
    def _verdict(self) -> str:
        result = self._result
        score = {"right": result.right, "hands": result.hands}
        if result.is_passed:
            return _("Passed: {right} of {hands}", **score)
        if result.answered < result.hands:
            return _("Out of time: {right} of {hands}", **score)
        return _("Not yet: {right} of {hands}", **score)

    @property
    def _cost(self) -> str:
        rules, cost = self._rules, self._result.cost
        if not self._result.errors:
            return _("You made no errors, so they cost you nothing.")
        if not rules.betting:
            return _("These errors would lose {games} games per 100 hands.", games=number(cost, 2))
        return _(
            "Betting {bet}, these errors would cost {amount} per 100 hands.",
            bet=format_money(rules, smallest_bet(rules)),
            amount=self._price(cost),
        )

    def _price(self, cost: float) -> str:
        return worth(self._rules, cost * (smallest_bet(self._rules) or 1))

    def _draw_error(self, page: Page, box: Box, error: ExamError) -> None:
        above, below = box.inset(14, 4).at_most(height=70).rows([26, FILL], 0)
        spot, price = above.cut_right(120)
        page.add(
            Panel(box),
            Text(spot, spot_title(error.spot), 18, bold=True, align="left"),
            Text(price, self._price(error.cost), 18, theme.BAD, bold=True, align="right"),
            Text(below, last_time(error.best, error.move), theme.SMALL, theme.MUTED, align="left"),
        )

    def _drill(self) -> None:
        self.back()
        self.host.go(screens.DrillScreen, self.student, "mistakes")
