"""A drill of one kind of hand, or of the player's own mistakes, by their standard."""

from app.coach.drills import Drill
from app.coach.reviews import MASTERED
from app.coach.standards import CHART
from app.games.situation import Situation
from app.language import _, ngettext, number
from app.play.student import DrillKind, Student
from app.ui.host import Host
from app.ui.screens.table.choices import Choice, Choices
from app.ui.screens.train.hand_drill import HandDrillScreen
from app.ui.screens.train.subjects import SUBJECTS, to_master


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
        if self._standard.counts_at(self.student.rules):
            count = self._standard.system.count(question.unseen)
            figure = number(count.true if count else 0, 1, signed=True)
            lines.append(_("The true count is {count}.", count=figure))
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
