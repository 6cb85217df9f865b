"""The page of Stats with all the players in one table, the best first."""

from collections.abc import Sequence

from app.games.money import coins, dollars
from app.language import _, number
from app.ui import theme
from app.ui.geometry import FILL, Box, Share
from app.ui.page import Page
from app.ui.screens.paging import Pager
from app.ui.screens.records.figures import Figures
from app.ui.screens.records.wording import colour_of
from app.ui.screens.sheets import Figure, draw_empty_sheet, draw_rule, draw_sheet
from app.ui.widgets.awards import Medal
from app.ui.widgets.basics import Text
from app.views.stats import PlayerSummary

_HEADING = 44
_LINE = 32


def draw_side_by_side(page: Page, room: Box, figures: Figures, pager: Pager) -> None:
    """In portrait a player's name has a line of its own, above the figures."""
    summaries = figures.summaries
    if not summaries:
        words = _("No games in this sitting") if figures.is_sitting else _("No games yet")
        draw_empty_sheet(page, room, words, _("Everyone who plays is compared here."))
        return
    height = 2 * _LINE - 8 if page.is_portrait else _LINE
    fitting = int((room.height - _HEADING - 6) // height)
    if len(summaries) > fitting:
        fitting = int((room.height - _HEADING - 14 - pager.HEIGHT) // height)
    shown = pager.showing(summaries, fitting)
    sheet, turning = pager.share(room, 8)
    draw_sheet(page, sheet)
    pager.draw(page, turning)
    heading, body = sheet.inset(12, 3).cut_top(_HEADING, 0)
    has_money = any(each.net or each.biggest_win for each in summaries)
    columns = _columns(summaries[0], figures, has_money)
    for box, column in zip(_cells(page, heading), columns, strict=True):
        page.add(Text(box, column.label, theme.SMALL, theme.MUTED, align="right"))
    merits = [(each.net, each.wins) for each in summaries]
    for row, each in zip(body.stack(len(shown), height * 1.4, 0), shown, strict=True):
        merit = merits[summaries.index(each)]
        place = 1 + sum(other > merit for other in merits)
        _draw_row(page, row, place, each.player.name, _columns(each, figures, has_money))


def _columns(summary: PlayerSummary, figures: Figures, has_money: bool) -> list[Figure]:
    format_money = coins if figures.is_dice else dollars
    columns = [Figure(_("Games"), number(summary.games)), Figure(_("Wins"), number(summary.wins))]
    if not has_money:
        losses, ties = number(summary.losses), number(summary.ties)
        return [*columns, Figure(_("Losses"), losses), Figure(_("Ties"), ties)]
    net = Figure(_("Net"), format_money(summary.net, signed=True), colour_of(summary.net))
    return [*columns, Figure(_("Biggest win"), format_money(summary.biggest_win)), net]


def _cells(page: Page, row: Box) -> list[Box]:
    if not page.is_portrait:
        row = row.cut_left(row.width * 0.3, 0)[1]
    return row.columns([FILL, FILL, Share(1.45), Share(1.6)], 4)


def _draw_row(page: Page, row: Box, place: int, name: str, columns: Sequence[Figure]) -> None:
    draw_rule(page, row)
    who, figures = row.rows(2, 0) if page.is_portrait else (row.cut_left(row.width * 0.3)[0], row)
    medal, words = who.cut_left(28, 8)
    colour = theme.GOLD if place == 1 else theme.TEXT
    page.add(
        Medal(*medal.centre, place, 13),
        Text(words, name, theme.BODY, colour, bold=True, align="left", elide=True),
    )
    for box, column in zip(_cells(page, figures), columns, strict=True):
        page.add(Text(box, column.value, theme.BODY, column.colour, align="right"))
