"""What Train calls its drills, and other words that its screens share."""

from typing import NamedTuple

from app.coach.student import CourseProgress, DrillKind
from app.games.cards import Card
from app.language import N_, _, ngettext, number


class Subject(NamedTuple):
    """A drill's title, explanation and example. Pass its words to `_` when they are shown."""

    title: str
    meaning: str
    example: tuple[Card, ...] = ()


SUBJECTS: dict[DrillKind, Subject] = {
    "hard": Subject(N_("Hard totals"), N_("No ace that can drop to 1"), ("TS", "6H")),
    "soft": Subject(N_("Soft totals"), N_("An ace counts 11, for now"), ("AD", "7C")),
    "pair": Subject(N_("Pairs"), N_("To split or not to split"), ("8C", "8H")),
    "ace": Subject(N_("Aces"), N_("Fix it as 1 or as 11"), ("7D", "AS")),
    "mixed": Subject(N_("The whole chart"), N_("Any hand at all"), ("KH", "4C")),
    "indices": Subject(N_("Index plays"), N_("Hands that the count changes"), ("QS", "JD")),
}


def to_master(count: int) -> str:
    if not count:
        return _("None to master")
    return ngettext("{count} to master", "{count} to master", count)


def next_step(progress: CourseProgress) -> str:
    if lesson := progress.next_lesson:
        return progress.place_of(lesson)
    return _("Exam passed") if progress.exam.passes else _("Only the exam is left")


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def short_number(value: float) -> str:
    return number(value, 0 if value == int(value) else 1)
