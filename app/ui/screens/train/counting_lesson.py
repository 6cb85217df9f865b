"""Explains card counting with the player's own system."""

from collections.abc import Iterator

from app.coach.plan import why_no_plan
from app.coach.planner import Planner
from app.coach.printed_plan import unbeatable
from app.coach.student import Student
from app.coach.systems import CountingSystem, count_text
from app.language import _
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.paging import Reading
from app.ui.screens.train.base import SolvedScreen
from app.ui.screens.train.tags import draw_tags


class CountingLessonScreen(SolvedScreen[CountingSystem]):
    """Its advice on bets waits for the table's plan, which is solved while the rest is read."""

    name = "counting-lesson"

    def __init__(self, host: Host, student: Student) -> None:
        super().__init__(host, student)
        self._reading = Reading()
        self._can_be_beaten: bool | None = None

    def load(self) -> CountingSystem:
        return self.student.standard().system

    def loaded(self) -> None:
        planner = Planner(self.student)

        def work() -> bool | None:
            return planner.game().can_be_beaten if planner.work() == 1 else None

        def take(can_be_beaten: bool | None) -> None:
            self._can_be_beaten = can_be_beaten
            self.loaded()

        if self._can_be_beaten is None and not why_no_plan(self.student.rules):
            self.solve(work, take)

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Counting with {system}", system=self.data.title))
        tags, words = room.cut_top(84, 8)
        draw_tags(page, tags, self.data, self.host.preferences.four_colour)
        self._reading.draw(page, words, [(heading, [text]) for heading, text in self._sections()])

    def _sections(self) -> Iterator[tuple[str, str]]:
        system, decks = self.data, self.student.rules.decks
        start = count_text(system.start(1 if decks == "endless" else decks))
        yield (
            _("The running count"),
            _(
                "Start at {start} after a shuffle, and add the tag of each card that you see.",
                start=start,
            ),
        )
        yield (
            _("Why it works"),
            _(
                "A high count means that the shoe is rich in tens and aces. You get more "
                "blackjacks, your doubles win more, and you can stay where the dealer must draw."
            ),
        )
        if system.is_balanced:
            yield (
                _("The true count"),
                _(
                    "Judge the decks left from the discard tray, and divide the running count by "
                    "them. A count of +6 with 3 decks left is a true count of +2."
                ),
            )
        else:
            yield (
                _("No true count"),
                _(
                    "These tags add up to more than 0, so the count drifts up through the shoe. "
                    "That stands in for dividing by the decks left: go by the running count."
                ),
            )
        yield _("What to do with it"), self._advice()

    def _advice(self) -> str:
        if reason := why_no_plan(self.student.rules):
            return reason
        if self._can_be_beaten is None:
            return _("One moment…")
        if not self._can_be_beaten:
            return unbeatable()
        return _(
            "Bet the least while the count is low, and more as it climbs, as your plan "
            "shows. Most of the gain comes from that. The rest comes from indices: counts at which "
            "a move of the chart changes."
        )
