"""The steps from a first count to counting at the table, in the order in which to take them."""

from functools import partial
from typing import NamedTuple

from app.coach.counting import CountingKind
from app.coach.plan import why_no_plan
from app.coach.standards import Standard
from app.coach.student import COUNT_CHECK
from app.coach.systems import SYSTEMS, CountingSystem
from app.language import _, number
from app.ui import screens
from app.ui.geometry import FILL, Box
from app.ui.page import Action, Page
from app.ui.screens.choosing import Option
from app.ui.screens.train.base import SolvedScreen
from app.ui.screens.train.counting_felt import COUNTING_SUBJECTS
from app.ui.screens.train.pieces import draw_task
from app.ui.widgets.controls import Switch
from app.views.training import Attainment, Learner

_COMPUTER_PLAYERS = 2
"""How many computer players sit down with a counter who has none."""


class _CountingProgress(NamedTuple):
    learner: Learner
    record: dict[str, Attainment]


class CountingMenuScreen(SolvedScreen[_CountingProgress]):
    name = "counting-menu"

    def load(self) -> _CountingProgress:
        return _CountingProgress(self.student.learner(), self.student.counting_record())

    def draw(self, page: Page) -> None:
        learner, student = self.data.learner, self.student
        room = self.frame(page, _("Card counting")).at_most(900, 720)
        steps, set_up = room.rows([FILL, 130 if page.is_portrait else 60], 12)
        # The last step, play at the table, fills two cells.
        lesson, *drills, table, end = steps.grid(2, 6) if page.is_portrait else steps.grid(3, 4, 8)
        plan = drills.pop(list(COUNTING_SUBJECTS).index("bet"))
        page.button(
            "lesson", lesson, _("How to count"), self.opens(screens.CountingLessonScreen, student),
            style="plain" if self.data.record else "primary",
        )  # fmt: skip
        for box, kind in zip(drills, COUNTING_SUBJECTS, strict=True):
            if kind == "bet":
                action, note = self._after_plan(
                    self.opens(screens.PlanScreen, student), _("What to bet, and the risk")
                )
                page.button("plan", plan, _("Your plan"), action, note=note)
            self._draw_drill(page, box, kind)
        self._draw_table(page, table._replace(width=end.right - table.x))
        system, tags = page.split(set_up, 2)
        title = Standard.of(learner).system.title
        page.row("system", system, title, self._offer_systems, note=_("Counting system"))
        page.add(Switch(tags, _("Show the tags"), learner.shows_tags))
        page.target(
            "tags", tags, partial(self._choose, self.reload, shows_tags=not learner.shows_tags)
        )

    def _draw_drill(self, page: Page, box: Box, kind: CountingKind) -> None:
        subject, student = COUNTING_SUBJECTS[kind], self.student
        record, note = self.data.record.get(kind, Attainment()), _(subject.meaning)
        action: Action | None = self.opens(screens.CountingScreen, student, kind)
        if kind == "bet":
            action, note = self._after_plan(action, note)
        if kind == "indices":
            action = self.opens(
                screens.SolvingScreen, student, self.opens(screens.IndicesScreen, student)
            )
            if student.rules.decks == "endless":
                action, note = None, _("This table has no count")
        if kind in ("tray", "true") and not Standard.of(self.data.learner).system.is_balanced:
            action, note = None, _("This system needs none")
        if record.best_seconds is not None:
            note = _("Your best: {seconds} s", seconds=number(record.best_seconds, 1))
        draw_task(page, kind, box, _(subject.title), action, bool(record.passes), note)

    def _after_plan(self, then: Action | None, note: str) -> tuple[Action | None, str]:
        """The action and the note of a button that needs the plan solved."""
        rules = self.student.rules
        if why_no_plan(rules):
            return None, _("This table has no count") if rules.betting else _("Nobody bets here")
        return self.opens(screens.SolvingScreen, self.student, then, plan=True), note

    def _draw_table(self, page: Page, box: Box) -> None:
        rules, checks = self.student.rules, self.data.record.get(COUNT_CHECK)
        action: Action | None = partial(self._choose, self._play, checks_count=True)
        note = _("Play, and be asked the count")
        if rules.decks == "endless" or not rules.penetration:
            action, note = None, _("This table has no count")
        elif self.student.is_guest:
            action, note = None, _("Only under your own name")
        elif checks:
            note = _("Right {right} of {asked} times", right=checks.passes, asked=checks.tries)
        page.button("table", box, _("At the table"), action, note=note)

    def _play(self) -> None:
        self.host.prefer(show_count=False, bots=self.host.preferences.bots or _COMPUTER_PLAYERS)
        self.host.go(screens.BlackjackScreen, self.student.table.name)

    def _choose(self, then: Action, **changes: object) -> None:
        student = self.student
        self.host.ask(lambda session: student.choose(**changes), lambda chosen: then(), blocks=True)

    def _offer_systems(self) -> None:
        current = Standard.of(self.data.learner).system
        options = [
            Option(
                each.title,
                _describe(each),
                partial(self._choose, self.back, system=each.name),
                each == current,
            )
            for each in SYSTEMS.values()
        ]
        self.host.go(screens.ChooserScreen, _("Counting system"), options)


def _describe(system: CountingSystem) -> str:
    if not system.is_balanced:
        return _("No true count: easiest")
    if system.has_halves:
        return _("Tags in halves: hardest")
    return (
        _("Tags of 1: easier")
        if system.level == 1
        else _("Tags up to {level}: harder", level=system.level)
    )
