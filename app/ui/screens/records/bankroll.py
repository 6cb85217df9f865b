"""The page of Stats with one bankroll, game by game."""

from app.games.money import WHOLE
from app.language import _, number
from app.ui import theme
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.records.figures import TableRecord
from app.ui.screens.records.tiles import Figure, draw_empty_sheet, draw_figure
from app.ui.screens.records.wording import colour_of
from app.ui.widgets.basics import Panel
from app.ui.widgets.graph import Graph, LineStyle, Series


def draw_bankroll(page: Page, room: Box, record: TableRecord) -> None:
    standing, points = record.standing, record.balances
    if not points or standing.balance is None:
        draw_empty_sheet(
            page, room, _("No bets yet"), _("The graph begins with the next bet here.")
        )
        return
    spell = standing.spell
    sheet, column = room.cut_right(190, 8)
    line = Series(LineStyle(theme.GOLD), tuple((point.games, point.balance) for point in points))
    graph = Graph.fitted(sheet.inset(16, 10), [line], WHOLE, spell)
    page.add(Panel(sheet), graph, Panel(column))
    figures = (
        Figure(_("Bankroll now"), spell(standing.balance), theme.GOLD),
        Figure(_("At the start"), spell(points[0].balance)),
        Figure(_("Net"), spell(standing.stats.net, signed=True), colour_of(standing.stats.net)),
        Figure(_("Fresh bankrolls"), number(standing.stats.fresh_bankrolls)),
    )
    for box, figure in zip(column.inset(0, 6).rows(len(figures), 0), figures, strict=True):
        draw_figure(page, box, figure)
