"""The indices that a player is taught, the most valuable first."""

from typing import NamedTuple

from app.coach.indices import TAUGHT, Index
from app.coach.rules_of_thumb import index_rule
from app.coach.spots import spot_title
from app.coach.student import Student
from app.coach.systems import count_text
from app.language import _
from app.ui import screens, theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.dialogs import Answer, draw_answers
from app.ui.screens.paging import Pager
from app.ui.screens.train.base import SolvedScreen
from app.ui.widgets.basics import Panel, Text


class _TaughtIndices(NamedTuple):
    system: str
    goes_by: str
    indices: tuple[Index, ...]


class IndicesScreen(SolvedScreen[_TaughtIndices]):
    name = "indices"

    def __init__(self, host: Host, student: Student) -> None:
        super().__init__(host, student)
        self._pager = Pager()

    def load(self) -> _TaughtIndices:
        student = self.student
        system = student.standard().system
        goes_by = (
            _("Each is a true count.") if system.is_balanced else _("Each is a running count.")
        )
        return _TaughtIndices(system.title, goes_by, student.indices()[:TAUGHT])

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("{system} indices", system=self.data.system))
        drill = self.opens(screens.CountingScreen, self.student, "indices")
        note, room = room.cut_top(22, 4)
        page.add(Text(note, self.data.goes_by, theme.SMALL, theme.MUTED))
        room = draw_answers(page, room, [Answer("drill", _("Test me"), drill, "primary")], 48)
        self._pager.fill(page, room, self.data.indices, self._draw_index, height=84, width=330)

    def _draw_index(self, page: Page, box: Box, index: Index) -> None:
        figure, words = box.inset(6, 1).columns([46, FILL], 4)
        needed = page.text_height(index_rule(index), words.width, theme.SMALL)
        title, rule = words.at_most(height=needed + 23).rows([22, FILL], 0)
        page.add(
            Panel(box),
            Text(figure, count_text(index.rounded), theme.LARGE, theme.HEADING, bold=True),
            Text(title, spot_title(index.spot), 18, bold=True, align="left"),
            Text(rule, index_rule(index), theme.SMALL, theme.MUTED, align="left", top=True),
        )
