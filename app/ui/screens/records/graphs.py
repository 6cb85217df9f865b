"""The pages of Stats with graphs: the bankroll, and a result split into odds, moves and luck."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import hypot

from app.games.money import WHOLE, has_betting
from app.games.rules import Rules
from app.language import N_, _, ngettext, percent
from app.ui import theme
from app.ui.geometry import FILL, Box
from app.ui.page import Page
from app.ui.screens.records.figures import TableRecord
from app.ui.screens.records.wording import colour_of, grading_words, rounded, unit_of, worth
from app.ui.screens.sheets import Figure, draw_empty_sheet, draw_figure, draw_sheet
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.graph import Graph, LineStyle, Series, Swatch
from app.views.stats import LuckPoint
from app.views.training import BetSums

_ACTUAL = LineStyle(theme.HEADING)
"""Not green, since it may show a loss."""
_EXPECTED = LineStyle(theme.TEXT, "dashed")
_MISTAKES = LineStyle(theme.BAD, "dotted")

_FEWEST_GAMES = 20
"""Fewer cannot show how far luck usually swings."""

_VERDICTS = {
    (True, True): N_("Is it rigged? Luck has given you {amount}, which is ordinary."),
    (False, True): N_("Is it rigged? Luck has cost you {amount}, which is ordinary."),
    (True, False): N_("Is it rigged? Luck has given you {amount}, which is unusually good."),
    (False, False): N_("Is it rigged? Luck has cost you {amount}, which is unusually bad."),
}
"""By whether the luck is good, and whether it is within the usual swing."""


def draw_bankroll(page: Page, room: Box, record: TableRecord) -> None:
    standing, points = record.standing, record.balances
    if not points or standing.balance is None:
        draw_empty_sheet(
            page, room, _("No bets yet"), _("The graph begins with the next bet here.")
        )
        return
    format_money = standing.format_money
    sheet, column = page.split(room, [FILL, 150 if page.is_portrait else 200], 8)
    line = Series(_ACTUAL, tuple((point.games, point.balance) for point in points))
    graph = Graph.fitted(sheet.inset(16, 10), [line], WHOLE, format_money)
    draw_sheet(page, sheet)
    draw_sheet(page, column)
    page.add(graph)
    figures = (
        Figure(_("Bankroll now"), format_money(standing.balance), theme.HEADING),
        Figure(_("At the start"), format_money(points[0].balance)),
        Figure(
            _("Net"), format_money(standing.stats.net, signed=True), colour_of(standing.stats.net)
        ),
        Figure(_("Peak bankroll"), format_money(standing.stats.peak_bankroll)),
    )
    boxes = column.inset(0, 6).grid(*((2, 2) if page.is_portrait else (1, 4)), 0)
    for box, figure in zip(boxes, figures, strict=True):
        draw_figure(page, box, figure)


def draw_luck(page: Page, room: Box, record: TableRecord) -> None:
    points, rules = record.report.luck, record.table.rules
    if not points:
        draw_empty_sheet(page, room, _("One moment…"), grading_words(record))
        return
    words = grading_words(record) if record.is_being_graded else is_it_rigged(rules, points)
    words = "\n".join(filter(None, [words, betting_words(rules, record.report.bets)]))
    inside = room.inset(14, 8)
    above, answer = inside.cut_bottom(page.text_height(words, inside.width, theme.SMALL) + 2, 4)
    plot, legend = page.split(
        above, [FILL, 110 if page.is_portrait else _legend_width(page, rules)], 16
    )
    series = (
        Series(_EXPECTED, tuple((point.games, point.expected) for point in points)),
        Series(_MISTAKES, tuple((point.games, -point.mistakes) for point in points)),
        Series(_ACTUAL, tuple((point.games, point.actual) for point in points)),
    )
    label = partial(worth, rules, signed=True)
    page.add(Panel(room, edge=theme.EDGE), Graph.fitted(plot, series, unit_of(rules), label))
    _draw_sum(page, legend, rules, points[-1])
    page.add(Text(answer, words, theme.SMALL, align="left"))


def betting_words(rules: Rules, bets: BetSums) -> str:
    """How well the bets followed the edge. Nothing for flat bets, or a shoe that never changes."""
    if not has_betting(rules) or bets.games < _FEWEST_GAMES or bets.correlation is None:
        return ""
    return _(
        "Your bets followed the edge by {share}, which is worth {amount} against flat bets.",
        share=percent(bets.correlation),
        amount=worth(rules, bets.gain, signed=True),
    )


def is_it_rigged(rules: Rules, points: Sequence[LuckPoint]) -> str:
    last = points[-1]
    if last.games < _FEWEST_GAMES:
        return ngettext(
            "Is it rigged? The shuffle takes no notice of bets or winnings. "
            "After {count} game, this page tells whether your luck is unusual.",
            "Is it rigged? The shuffle takes no notice of bets or winnings. "
            "After {count} games, this page tells whether your luck is unusual.",
            _FEWEST_GAMES,
        )
    luck, unit = _parts(rules, last)[-1], unit_of(rules)
    swing = round(float(f"{usual_swing(points) / unit:.2g}")) * unit
    verdict = _VERDICTS[luck >= 0, abs(luck) <= swing]
    usual = ngettext(
        "Over {count} game, fair cards give or take up to about {amount}, 19 times in 20.",
        "Over {count} games, fair cards give or take up to about {amount}, 19 times in 20.",
        last.games,
        amount=worth(rules, swing),
    )
    return f"{_(verdict, amount=worth(rules, abs(luck)))} {usual}"


def usual_swing(points: Sequence[LuckPoint]) -> float:
    """Two standard deviations of the total luck.

    With fair cards the luck of each stretch of games averages nothing, whatever came before, so
    the squares of the stretches add up to an estimate of the variance, at the bets really made.
    """
    return 2 * hypot(*(after.luck - before.luck for before, after in pairwise(points)))


def _parts(rules: Rules, point: LuckPoint) -> tuple[float, float, float]:
    """The odds, the mistakes and luck, rounded so that they add up to the result."""
    expected, mistakes = rounded(rules, point.expected), rounded(rules, -point.mistakes)
    return expected, mistakes, point.actual - expected - mistakes


def _labels(rules: Rules) -> tuple[str, ...]:
    result = _("Actual result") if has_betting(rules) else _("Wins less losses")
    return _("Chart expects"), _("Your moves"), _("Luck"), result


def _legend_width(page: Page, rules: Rules) -> float:
    return max(190, *(page.lettering.width(label, theme.SMALL) + 34 for label in _labels(rules)))


def _draw_sum(page: Page, column: Box, rules: Rules, point: LuckPoint) -> None:
    """The legend, set out as a sum."""
    labels = _labels(rules)
    amounts, pens = (*_parts(rules, point), point.actual), (_EXPECTED, _MISTAKES, None, _ACTUAL)
    rows = column.grid(2, 2, 4) if page.is_portrait else column.at_most(height=260).rows(4, 2)
    for row, label, amount, pen in zip(rows, labels, amounts, pens, strict=True):
        swatch, words = row.cut_left(26, 6)
        above, below = words.cut_top(20, 0)
        colour = colour_of(amount)
        page.add(
            Text(above, label, theme.SMALL, theme.MUTED, align="left"),
            Text(below, worth(rules, amount, signed=True), 20, colour, bold=True, align="left"),
        )
        if pen:
            page.add(Swatch(swatch, pen))
    page.add(Panel(rows[-1].band(-2, 1), theme.EDGE, radius=0))
