"""Explains card counting with the player's own system."""

from app.coach.student import Student
from app.coach.systems import CountingSystem
from app.language import _
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.paging import Reading
from app.ui.screens.train.base import SolvedScreen
from app.ui.screens.train.tags import draw_tags


class CountingLessonScreen(SolvedScreen[CountingSystem]):
    name = "counting-lesson"

    def __init__(self, host: Host, student: Student) -> None:
        super().__init__(host, student)
        self._reading = Reading()

    def load(self) -> CountingSystem:
        return self.student.standard().system

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Counting with {system}", system=self.data.title))
        tags, words = room.cut_top(84, 8)
        draw_tags(page, tags, self.data, self.host.preferences.four_colour)
        sections = [
            (
                _("The running count"),
                _("Start at 0 after a shuffle, and add the tag of each card that you see."),
            ),
            (
                _("Why it works"),
                _(
                    "A high count means that the shoe is rich in high cards. They bring you "
                    "blackjacks and good doubles, and they bust the dealer."
                ),
            ),
            (
                _("The true count"),
                _(
                    "Judge the decks left from the discard tray, and divide the running count by "
                    "them. A count of +6 with 3 decks left is a true count of +2."
                ),
            ),
            (
                _("What to do with it"),
                _(
                    "Bet the least while the true count is low, and more as it climbs. Most of "
                    "the gain comes from that. The rest comes from indices: true counts at which "
                    "a move of the chart changes."
                ),
            ),
        ]
        self._reading.draw(page, words, [(heading, [text]) for heading, text in sections])
