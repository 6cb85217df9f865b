"""The list of drills, and a drill of one kind of hand or of the player's own mistakes."""

from typing import NamedTuple

from app.coach.drills import Drill
from app.coach.reviews import MASTERED
from app.coach.standards import CHART
from app.coach.student import DrillKind, Student
from app.games.situation import Situation
from app.language import _, ngettext
from app.ui import screens
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.paging import Pager
from app.ui.screens.table.choices import Choice, Choices
from app.ui.screens.train.base import SolvedScreen
from app.ui.screens.train.hand_drill import HandDrillScreen
from app.ui.screens.train.pieces import draw_tile
from app.ui.screens.train.subjects import SUBJECTS, to_master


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


class DrillScreen(HandDrillScreen):
    name = "drill"
    _standard = CHART

    def __init__(self, host: Host, student: Student, kind: DrillKind) -> None:
        super().__init__(host, student)
        self.kind = kind

    @property
    def title(self) -> str:
        kind = self.kind
        return _("Your mistakes") if kind == "mistakes" else _(SUBJECTS[kind].title)

    def make_drill(self) -> Drill:
        self._standard = self.student.standard()
        return self.student.drill(self.kind)

    def prompt(self, question: Situation) -> list[str]:
        lines = [_("What is the best move?")]
        count = self._standard.system.count(question.unseen)
        if count and self._standard.counts_at(self.student.rules):
            if count.true is None:
                lines.append(_("The running count is {count}.", count=count.text))
            else:
                lines.append(_("The true count is {count}.", count=count.text))
        if question.hands > 1:
            lines.append(_("This hand comes from a split."))
        if self.kind == "mistakes":
            lines.append(to_master(self.state.left))
        elif self.state.streak > 1:
            lines.append(_("Streak {length}", length=self.state.streak))
        return lines

    def ending(self) -> tuple[str, str, Choices]:
        words = ngettext(
            "You got each one right. They will come back now and then.",
            "You got each one right {count} times in a row. They will come back now and then.",
            MASTERED,
        )
        done = Choice("done", _("DONE"), self.back)
        return _("All mastered"), words, Choices(done, done)
