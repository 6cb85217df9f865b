"""The page of Stats with a player's accuracy, and their habits, which each lead to a lesson."""

from functools import partial

from app.coach.habits import Habit
from app.games.rules import Rules
from app.language import N_, _, ngettext, number
from app.ui import screens, theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.records.figures import TableRecord
from app.ui.screens.records.wording import grading_words, rounded, worth
from app.ui.screens.sheets import Figure, draw_empty_sheet, draw_figure, draw_nothing
from app.ui.widgets.basics import Meter, Panel, Text

_ROW_HEIGHT = 74
_ACCURACY = {
    "chart": N_("Accuracy by the chart"),
    "indices": N_("Accuracy by the indices"),
    "exact": N_("Accuracy by exact play"),
}


def draw_habits(page: Page, room: Box, record: TableRecord, host: Host) -> None:
    report, rules = record.report, record.table.rules
    if report.accuracy is None:
        words = _("The coach grades every move, whether it is showing or not.")
        if record.is_being_graded:
            words = grading_words(record)
        draw_empty_sheet(page, room, _("No moves graded yet"), words)
        return
    figures, sheet = page.split(room, [170 if page.is_portrait else 200, FILL], 8)
    page.add(Panel(figures, edge=theme.EDGE))
    _draw_figures(page, figures, record, report.accuracy)
    if not report.habits:
        words = _("Graded by: {standard}", standard=report.standard.title)
        page.add(Panel(sheet, edge=theme.EDGE))
        draw_nothing(page, sheet, _("No mistakes"), words)
        return
    heading, rows = sheet.cut_top(26, 2)
    page.add(Text(heading, _("Costliest habits"), colour=theme.HEADING, bold=True, align="left"))
    shown = report.habits[: int(rows.height // _ROW_HEIGHT)]
    for at, row in enumerate(rows.stack(len(shown), 84, 6)):
        habit = shown[at]
        lesson = partial(_open_lesson, host, record, habit)
        page.row(("habit", at), row, habit.text, lesson, note=_facts(rules, habit))


def _draw_figures(page: Page, box: Box, record: TableRecord, accuracy: float) -> None:
    report = record.report
    across = Box.columns if page.is_portrait else Box.rows
    main, rest = across(box.inset(0, 6), 2, 4)
    figure, meter = main.cut_bottom(10, 4)
    draw_figure(page, figure, Figure(_(_ACCURACY[report.standard.basis]), report.graded.text), 44)
    page.add(Meter(meter.inset(24, 1), accuracy))
    moves, cost = rest.rows(2, 0)
    graded = _("Moves graded so far") if record.is_being_graded else _("Moves graded")
    draw_figure(page, moves, Figure(graded, number(report.decisions)))
    draw_figure(
        page, cost, Figure(_("Mistakes cost"), _cost_words(record.table.rules, report.cost))
    )


def _open_lesson(host: Host, record: TableRecord, habit: Habit) -> None:
    host.go(screens.LessonScreen, record.student, habit.worst)


def _facts(rules: Rules, habit: Habit) -> str:
    times = ngettext("{count} time", "{count} times", habit.times)
    return _("{times}, costing {cost}", times=times, cost=_cost_words(rules, habit.cost))


def _cost_words(rules: Rules, cost: float) -> str:
    return _("next to nothing") if cost and not rounded(rules, cost) else worth(rules, cost)
