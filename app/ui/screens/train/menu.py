"""The way into the course, the chart, the drills and card counting, for one table."""

from functools import partial
from random import SystemRandom
from typing import NamedTuple, get_args

from app.coach.gradebook import Gradebook
from app.coach.standards import Standard
from app.coach.student import CourseProgress, Student, scratch_book
from app.games.explain import summary
from app.games.rules import BlackjackRules
from app.language import N_, _, ngettext
from app.play import challenges
from app.play.session import Session
from app.play.tables import DEFAULT_TABLE, Catalog, Table
from app.ui import screens, theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import DataScreen
from app.ui.screens.choosing import Option
from app.ui.screens.train.pieces import draw_tile
from app.ui.screens.train.subjects import next_step, to_master
from app.ui.widgets.basics import Meter
from app.views.players import Player
from app.views.training import Basis

_RECOUNT_SECONDS = 0.5
_BASES: dict[Basis, str] = {
    "chart": N_("One move for each hand. Start here."),
    "indices": N_("The chart, but the count changes some moves."),
    "exact": N_("The best move for the very cards that are left."),
}


class _Offer(NamedTuple):
    student: Student
    standard: Standard
    tables: list[Table]
    in_force: Table


class _Survey(NamedTuple):
    student: Student
    course: CourseProgress
    weak_spots: int
    reviews_due: int


class TrainScreen(DataScreen[_Offer]):
    name = "train"
    seats_the_player = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._chance = SystemRandom()
        self._picked: str | None = None
        self._survey: _Survey | None = None
        self._guests_book: tuple[Gradebook, Player] | None = None

    def load(self, session: Session) -> _Offer:
        overview = session.overview()
        tables = [
            table
            for table in overview.tables
            if isinstance(table.rules, BlackjackRules) and table != challenges.TABLE
        ]
        tables = tables or [Catalog().find(DEFAULT_TABLE)]
        in_force = next((table for table in tables if table.name == self._picked), None)
        in_force = in_force or overview.last_table
        if in_force is None or in_force not in tables:
            in_force = _last_played(session, overview.player, tables)
        book, player = session.grades, overview.player
        if overview.guest:
            book, player = self._guests_book = self._guests_book or scratch_book(book)
        student = Student(book, player, in_force, self._chance, bool(overview.guest))
        return _Offer(student, student.standard(), tables, in_force)

    def loaded(self) -> None:
        self._student = self.data.student
        if self._survey and self._survey.student != self._student:
            self._survey = None
        self._survey_progress()

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Train")).at_most(900, 720)
        course, others, set_up = room.rows([124, FILL, 146 if page.is_portrait else 72], 12)
        self._draw_course(page, course)
        self._draw_others(page, others)
        table, standard = page.split(set_up, 2)
        page.row(
            "table", table, self._student.table.shown_title, self._offer_tables,
            note=_("The table to train for"), elide=True,
        )  # fmt: skip
        title, note = self.data.standard.title, _("What you are graded by")
        page.row("standard", standard, title, self._offer_standards, note=note)

    def _draw_course(self, page: Page, box: Box) -> None:
        course = self._survey.course if self._survey else None
        is_begun = course and (course.passed or course.exam.passes)
        note = (
            next_step(course) if course and is_begun else _("From your first hand to a real casino")
        )
        action, colours = (
            self.opens(screens.CourseScreen, self._student),
            self.host.preferences.four_colour,
        )
        draw_tile(
            page, "course", box, (_("Course"), note), action, ("AS", "KH"), colours, "primary"
        )
        if course and course.passed:
            meter = box.inset(16, 8).at_most(height=6, anchor="bottom")
            page.add(Meter(meter, len(course.passed) / len(course.lessons)))

    def _draw_others(self, page: Page, room: Box) -> None:
        student, survey = self._student, self._survey
        weak, due = (survey.weak_spots, survey.reviews_due) if survey else (0, 0)
        owed = to_master(weak) if survey else ""
        if due and not weak:
            owed = ngettext("{count} to review", "{count} to review", due)
        mistakes = (
            self._once_solved(self.opens(screens.DrillScreen, student, "mistakes"))
            if weak or due
            else None
        )
        entries = [
            ("mistakes", _("Your mistakes"), owed, mistakes),
            (
                "drills",
                _("Drills"),
                _("One kind of hand at a time"),
                self.opens(screens.DrillListScreen, student),
            ),
            (
                "chart",
                _("Strategy chart"),
                _("The best move, at a glance"),
                self.opens(screens.ChartScreen, student),
            ),
            (
                "counting",
                _("Card counting"),
                _("From tags to the casino"),
                self.opens(screens.CountingMenuScreen, student),
            ),
        ]
        boxes = room.rows(4) if page.is_portrait else room.grid(2, 2)
        for box, (key, label, note, action) in zip(boxes, entries, strict=True):
            page.button(key, box, label, action, note=note, size=theme.LARGE)

    def _once_solved(self, then: Action) -> Action:
        counts = self.data.standard.counts_at(self._student.rules)
        return self.opens(screens.SolvingScreen, self._student, then) if counts else then

    def _survey_progress(self) -> None:
        student = self._student

        def survey() -> _Survey:
            weak = len(student.weak_spots())
            return _Survey(student, student.course(), weak, student.reviews_due())

        def take(survey: _Survey) -> None:
            self._survey = survey
            if self.host.status.is_grading:
                self.after(_RECOUNT_SECONDS, self._survey_progress)

        self.solve(survey, take)

    def _offer_tables(self) -> None:
        def pick(table: Table) -> None:
            self._picked, self.focus = table.name, None
            self.back()

        current = self.data.in_force
        options = [
            Option(table.shown_title, summary(table.rules), partial(pick, table), table == current)
            for table in self.data.tables
        ]
        if self.settings.tables.players_own:
            edit = self.opens(screens.RuleEditorScreen, current, pick, as_new=True)
            options.append(
                Option(_("Your own casino"), _("Set its rules, and see the house edge"), edit)
            )
        self.host.go(screens.ChooserScreen, _("Train for which table?"), options)

    def _offer_standards(self) -> None:
        student, current = self._student, self.data.standard

        def pick(standard: Standard) -> None:
            def close(chosen: object) -> None:
                self.host.back(to=TrainScreen)
                if standard.counts_at(student.rules):
                    self.host.go(screens.SolvingScreen, student, None)

            self.host.ask(lambda session: student.choose(basis=standard.basis), close, blocks=True)

        options = [
            Option(each.title, _(_BASES[each.basis]), partial(pick, each), each == current)
            for each in (Standard(basis, current.system) for basis in get_args(Basis))
        ]
        self.host.go(screens.ChooserScreen, _("What are you learning?"), options)


def _last_played(session: Session, player: Player, tables: list[Table]) -> Table:
    """The table of the player's latest round among these, or else the default one."""

    def recency(table: Table) -> tuple[int, bool]:
        latest = session.records.history(player.id, table.name, limit=1)
        return latest[0].id if latest else 0, table.name == DEFAULT_TABLE

    return max(tables, key=recency)
