"""The page of Stats with one bankroll, game by game."""

from app.games.money import WHOLE
from app.language import _
from app.ui import theme
from app.ui.geometry import FILL, Box
from app.ui.page import Page
from app.ui.screens.records.figures import TableRecord
from app.ui.screens.records.wording import colour_of
from app.ui.screens.sheets import Figure, draw_empty_sheet, draw_figure, draw_sheet
from app.ui.widgets.graph import Graph, LineStyle, Series


def draw_bankroll(page: Page, room: Box, record: TableRecord) -> None:
    standing, points = record.standing, record.balances
    if not points or standing.balance is None:
        draw_empty_sheet(
            page, room, _("No bets yet"), _("The graph begins with the next bet here.")
        )
        return
    format_money = standing.format_money
    sheet, column = page.split(room, [FILL, 150 if page.is_portrait else 200], 8)
    line = Series(LineStyle(theme.ACCENT), tuple((point.games, point.balance) for point in points))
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
