"""The page of Stats with the coach's grades."""

from app.coach.report import Habit
from app.coach.words import last_time, percent
from app.games.rules import Rules
from app.language import _, ngettext, number
from app.ui import theme
from app.ui.geometry import FILL, Box
from app.ui.page import Page
from app.ui.screens.records.figures import TableRecord
from app.ui.screens.records.wording import grading_words, rounded, worth
from app.ui.screens.sheets import Figure, draw_empty_sheet, draw_figure, draw_nothing
from app.ui.widgets.basics import Meter, Panel, Text

_ROW_HEIGHT = 66


def draw_habits(page: Page, room: Box, record: TableRecord) -> None:
    report, rules = record.report, record.table.rules
    if report.accuracy is None:
        words = _("The coach grades every move, whether it is showing or not.")
        if record.is_being_graded:
            words = grading_words(record)
        draw_empty_sheet(page, room, _("No moves graded yet"), words)
        return
    figures, sheet = page.split(room, [170 if page.is_portrait else 200, FILL], 8)
    page.add(Panel(figures, edge=theme.EDGE), Panel(sheet, edge=theme.EDGE))
    _draw_figures(page, figures, record, report.accuracy)
    if not report.habits:
        words = _("Graded by: {standard}", standard=report.standard.title)
        draw_nothing(page, sheet, _("No mistakes"), words)
        return
    heading, rows = sheet.inset(14, 6).cut_top(28, 0)
    title = _("Costliest habits")
    left, right = heading.cut_left(page.lettering.width(title, theme.BODY, bold=True) + 2)
    page.add(
        Text(left, title, colour=theme.HEADING, bold=True, align="left"),
        Text(right, report.standard.title, theme.SMALL, theme.MUTED, align="right", elide=True),
    )
    shown = report.habits[: int(rows.height // _ROW_HEIGHT)]
    for row, habit in zip(rows.stack(len(shown), 76, 0), shown, strict=True):
        _draw_habit(page, row, rules, habit)


def _draw_figures(page: Page, box: Box, record: TableRecord, accuracy: float) -> None:
    report = record.report
    across = Box.columns if page.is_portrait else Box.rows
    main, rest = across(box.inset(0, 6), 2, 4)
    figure, meter = main.cut_bottom(10, 4)
    draw_figure(page, figure, Figure(_("Accuracy"), percent(accuracy)), 52)
    page.add(Meter(meter.inset(24, 1), accuracy))
    moves, cost = rest.rows(2, 0)
    graded = _("Moves graded so far") if record.is_being_graded else _("Moves graded")
    draw_figure(page, moves, Figure(graded, number(report.decisions)))
    draw_figure(
        page, cost, Figure(_("Mistakes cost"), _cost_words(record.table.rules, report.cost))
    )


def _draw_habit(page: Page, row: Box, rules: Rules, habit: Habit) -> None:
    price = _cost_words(rules, habit.cost)
    how_often = ngettext("{count} time", "{count} times", habit.times)
    above, below = row.inset(0, 1).cut_top(23, 0)
    spot, cost = above.cut_right(page.lettering.width(price, 18, bold=True) + 2)
    lesson, times = below.cut_right(page.lettering.width(how_often, theme.SMALL) + 2)
    words = last_time(habit.best, habit.move)
    page.add(
        Panel(row.band(0, 1), theme.faded(theme.TEXT, 0.12), radius=0),
        Text(spot, habit.text, 18, bold=True, align="left", elide=True),
        Text(cost, price, 18, theme.BAD, bold=True, align="right"),
        Text(lesson, words, theme.SMALL, theme.MUTED, align="left", top=True),
        Text(times, how_often, theme.SMALL, theme.MUTED, align="right", top=True),
    )


def _cost_words(rules: Rules, cost: float) -> str:
    return _("next to nothing") if cost and not rounded(rules, cost) else worth(rules, cost)
