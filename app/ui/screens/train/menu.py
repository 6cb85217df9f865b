from functools import partial
from random import SystemRandom
from typing import NamedTuple

from app.coach.spots import Kind
from app.games.explain import summary
from app.games.rules import BlackjackRules
from app.language import _, ngettext
from app.play import coaching
from app.play.session import Session
from app.play.tables import DEFAULT_TABLE, Catalog, Table
from app.ui import theme
from app.ui.art.cards import CardFace
from app.ui.destinations.dialogs import Option, ToChooser
from app.ui.destinations.train import Course, ToChart, ToCountingLesson, ToDrill, ToTrain
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.train.subjects import SUBJECTS
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.icons import Glyph
from app.views.players import Player

_RECOUNT_SECONDS = 0.5


class _Offer(NamedTuple):
    player: Player
    tables: list[Table]
    in_force: Table
    coach: coaching.Coach


class _Syllabus(NamedTuple):
    course: Course
    kinds: tuple[Kind, ...]
    weak_spots: int


class TrainScreen(DataScreen[ToTrain, _Offer]):
    name = "train"

    def __init__(self, host: Host, request: ToTrain) -> None:
        super().__init__(host, request)
        self._chance = SystemRandom()
        self._picked: Table | None = None
        self._syllabus: _Syllabus | None = None

    def load(self, session: Session) -> _Offer:
        overview = session.overview()
        tables = [table for table in overview.tables if isinstance(table.rules, BlackjackRules)]
        tables = tables or [Catalog().find(DEFAULT_TABLE)]
        in_force = overview.last_table
        if in_force is None or in_force not in tables:
            in_force = _last_played(session, overview.player, tables)
        return _Offer(
            overview.player, tables, in_force, coaching.Coach(session.grades, self._chance)
        )

    def loaded(self) -> None:
        table = self._picked or self.data.in_force
        self._course = Course(self.data.player, table, self.data.coach, self._chance)
        if self._syllabus and self._syllabus.course.table != table:
            self._syllabus = None
        self._survey()

    def draw(self, page: Page) -> None:
        table, rest = self.frame(page, _("Train")).cut_top(64, 12)
        study, drills = rest.cut_top(96, 12)
        self._draw_study(page, study)
        if self._syllabus:
            kinds = self._syllabus.kinds
            for box, kind in zip(drills.columns(len(kinds), 12), kinds, strict=True):
                self._draw_drill(page, box, kind)
        else:
            page.add(
                Panel(drills), Text(drills, _("Working out the best play…"), colour=theme.MUTED)
            )
        self._draw_table(page, table)

    def _survey(self) -> None:
        course = self._course

        def survey() -> _Syllabus:
            return _Syllabus(course, coaching.chart(course.rules).kinds, len(course.weak_spots()))

        def take(syllabus: _Syllabus) -> None:
            self._syllabus = syllabus
            if self.host.status.is_grading:
                self.after(_RECOUNT_SECONDS, self._survey)

        self.solve(survey, take)

    def _draw_study(self, page: Page, row: Box) -> None:
        course, size = self._course, theme.LARGE
        chart, mistakes, counting = row.columns(3, 12)
        page.button(
            "chart",
            chart,
            _("Strategy chart"),
            self.opens(ToChart(course)),
            note=_("The best move, at a glance"),
            style="primary",
            size=size,
        )
        weak = self._syllabus.weak_spots if self._syllabus else None
        page.button(
            "mistakes",
            mistakes,
            _("Your mistakes"),
            partial(self._drill, "mistakes") if weak else None,
            note="" if weak is None else _to_master(weak),
            size=size,
        )
        page.button(
            "counting",
            counting,
            _("Card counting"),
            self.opens(ToCountingLesson(course.chance)),
            note=_("Learn the Hi-Lo count"),
            size=size,
        )

    def _draw_drill(self, page: Page, box: Box, kind: Kind) -> None:
        subject, x, y = SUBJECTS[kind], box.centre[0], box.y + 72
        page.add(Panel(box, edge=theme.EDGE))
        for side, card in zip((-1, 1), subject.example, strict=True):
            face = CardFace(card, self.host.preferences.four_colour)
            page.add(Sprite((kind, side, x), face, Pose(x + 24 * side, y, 0.72, 7 * side)))
        page.add(
            Text(box.band(136, 32), _(subject.drill), theme.LARGE, bold=True),
            Text(box.band(168, 22), _(subject.meaning), theme.SMALL, theme.MUTED),
        )
        page.target(kind, box, partial(self._drill, kind))

    def _draw_table(self, page: Page, box: Box) -> None:
        table = self._course.table
        words, change = box.inset(20, 6).cut_right(160)
        title, facts = words.cut_top(30, 0)
        can_change = len(self.data.tables) > 1
        page.add(
            Panel(box, edge=theme.EDGE if can_change else None),
            Text(title, table.title, theme.LARGE - 2, bold=True, align="left", elide=True),
            Text(facts, summary(table.rules), 17, theme.MUTED, align="left"),
        )
        if can_change:
            label, arrow = change.cut_right(16)
            page.add(
                Text(label, _("Change table"), colour=theme.GOLD, align="right"),
                Glyph(*arrow.centre, "next", colour=theme.GOLD),
            )
            page.target("change-table", box, self._offer_tables)

    def _drill(self, kind: coaching.DrillKind) -> None:
        self.host.go(ToDrill(self._course, kind))

    def _offer_tables(self) -> None:
        current = self._course.table

        def pick(table: Table) -> None:
            self._picked, self.focus = table, None
            self.back()

        options = [
            Option(table.title, summary(table.rules), partial(pick, table), table == current)
            for table in self.data.tables
        ]
        self.host.go(ToChooser(_("Train for which table?"), options))


def _to_master(count: int) -> str:
    return (
        ngettext("{count} to master", "{count} to master", count) if count else _("None to master")
    )


def _last_played(session: Session, player: Player, tables: list[Table]) -> Table:
    """The table of the player's latest round among these, or else the default one."""

    def recency(table: Table) -> tuple[int, bool]:
        latest = session.records.history(player.id, table.name, limit=1)
        return latest[0].id if latest else 0, table.name == DEFAULT_TABLE

    return max(tables, key=recency)
