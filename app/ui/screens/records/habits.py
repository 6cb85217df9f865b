"""The page of Stats with the coach's grades."""

from app.coach.words import last_time, percent
from app.games.rules import Rules
from app.language import _, ngettext, number
from app.play.coaching_report import Habit
from app.ui import theme
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.records.figures import TableRecord
from app.ui.screens.records.tiles import Figure, draw_empty_sheet, draw_figure, draw_nothing
from app.ui.screens.records.wording import grading_words, rounded, worth
from app.ui.widgets.basics import Meter, Panel, Text

_ROWS = 5


def draw_habits(page: Page, room: Box, record: TableRecord) -> None:
    report, rules = record.report, record.table.rules
    if report.accuracy is None:
        words = _("The coach grades every move, whether it is showing or not.")
        if record.is_being_graded:
            words = grading_words(record)
        draw_empty_sheet(page, room, _("No moves graded yet"), words)
        return
    column, sheet = room.cut_left(210, 8)
    page.add(Panel(column), Panel(sheet))
    accuracy, rest = column.inset(0, 8).cut_top(124, 4)
    draw_figure(page, accuracy.band(0, 104), Figure(_("Accuracy"), percent(report.accuracy)), 56)
    page.add(Meter(accuracy.inset(24, 0).band(108, 8), report.accuracy, theme.GOLD))
    moves, cost = rest.rows(2, 0)
    graded = _("Moves graded so far") if record.is_being_graded else _("Moves graded")
    draw_figure(page, moves, Figure(graded, number(report.decisions)))
    draw_figure(page, cost, Figure(_("Mistakes cost"), _cost_words(rules, report.cost)))
    if not report.habits:
        draw_nothing(page, sheet, _("No mistakes"), _("Every move was the best one."))
        return
    heading, rows = sheet.inset(18, 6).cut_top(28, 0)
    page.add(
        Text(heading, _("Costliest habits"), colour=theme.GOLD, bold=True, align="left"),
        Text(heading, _("Expected cost"), theme.SMALL, theme.MUTED, align="right"),
    )
    for row, habit in zip(rows.rows(_ROWS, 0), report.habits, strict=False):
        _draw_habit(page, row, rules, habit)


def _draw_habit(page: Page, row: Box, rules: Rules, habit: Habit) -> None:
    above, below = row.inset(0, 2).cut_top(23, 0)
    spot, cost = above.cut_right(150)
    lesson, times = below.cut_right(120)
    how_often = ngettext("{count} time", "{count} times", habit.times)
    words = last_time(habit.best, habit.move)
    page.add(
        Panel(row.band(0, 1), theme.faded(theme.TEXT, 0.12), radius=0),
        Text(spot, habit.text, 18, bold=True, align="left"),
        Text(cost, _cost_words(rules, habit.cost), 18, theme.BAD, bold=True, align="right"),
        Text(lesson, words, theme.SMALL, theme.MUTED, align="left"),
        Text(times, how_often, theme.SMALL, theme.MUTED, align="right"),
    )


def _cost_words(rules: Rules, cost: float) -> str:
    return _("next to nothing") if cost and not rounded(rules, cost) else worth(rules, cost)
