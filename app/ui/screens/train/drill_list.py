"""The drills that a table and a standard offer."""

from typing import NamedTuple

from app.language import _
from app.play.student import DrillKind, Student
from app.ui import screens
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.paging import Pager
from app.ui.screens.train.base import SolvedScreen
from app.ui.screens.train.subjects import SUBJECTS
from app.ui.screens.train.tiles import draw_tile


class _OfferedDrills(NamedTuple):
    kinds: tuple[DrillKind, ...]
    counts: bool


class DrillListScreen(SolvedScreen[_OfferedDrills]):
    name = "drills"

    def __init__(self, host: Host, student: Student) -> None:
        super().__init__(host, student)
        self._pager = Pager()

    def load(self) -> _OfferedDrills:
        student = self.student
        counts = student.standard().counts_at(student.rules)
        kinds: tuple[DrillKind, ...] = (*student.chart().kinds, "mixed")
        return _OfferedDrills((*kinds, "indices") if counts else kinds, counts)

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Drills"))
        self._pager.fill(page, room, self.data.kinds, self._draw_drill, height=112, width=330)

    def _draw_drill(self, page: Page, box: Box, kind: DrillKind) -> None:
        subject, student = SUBJECTS[kind], self.student
        drill = self.opens(screens.DrillScreen, student, kind)
        action = self.opens(screens.SolvingScreen, student, drill) if self.data.counts else drill
        words, colours = (_(subject.title), _(subject.meaning)), self.host.preferences.four_colour
        draw_tile(page, kind, box, words, action, subject.example, colours)
