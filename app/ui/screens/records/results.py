"""The pages of Stats with results: one selection's counts, and all the players side by side."""

from collections.abc import Sequence

from app.games.money import coins, dollars
from app.language import _, ngettext, number, percent, pgettext
from app.ui import theme
from app.ui.geometry import FILL, Box, Share
from app.ui.page import Page
from app.ui.screens.paging import Pager
from app.ui.screens.records.figures import Figures, money_has_moved
from app.ui.screens.records.wording import colour_of
from app.ui.screens.sheets import (
    Figure,
    draw_empty_sheet,
    draw_figure,
    draw_figure_list,
    draw_nothing,
    draw_rule,
    draw_sheet,
)
from app.ui.widgets.awards import Medal
from app.ui.widgets.basics import Text
from app.views.stats import PlayerSummary

_COUNT_SIZE = 44
_HEADING = 44
_LINE = 32


def draw_results(page: Page, room: Box, figures: Figures) -> None:
    stats = figures.stats
    top, sheet = room.cut_top(176 if page.is_portrait else 92, 8)
    counts = (
        Figure(_("Player wins"), number(stats.player_wins), theme.GOOD),
        Figure(_("Dealer wins"), number(stats.dealer_wins), theme.BAD),
        Figure(_("Ties"), number(stats.ties)),
        Figure(_("Games"), number(stats.games)),
    )
    boxes = top.grid(2, 2, 8) if page.is_portrait else top.columns(len(counts), 8)
    # No count is longer than the games, and all four look best at one size.
    widest = page.lettering.width(counts[-1].value, _COUNT_SIZE, True)
    size = min(_COUNT_SIZE, int(_COUNT_SIZE * (boxes[0].width - 24) / widest))
    for box, figure in zip(boxes, counts, strict=True):
        draw_sheet(page, box)
        draw_figure(page, box, figure, size)
    draw_sheet(page, sheet)
    if stats.games:
        draw_figure_list(page, sheet.inset(16, 6), _details(figures))
    else:
        draw_nothing(page, sheet, _("No games yet"), _("Every round counts here."))


def _details(figures: Figures) -> list[Figure]:
    """Without the figures that do not apply to the players and tables shown."""
    stats = figures.stats
    played = [standing for standing in figures.covered if standing.stats.games]
    details = [Figure(_("Win rate"), percent(stats.win_rate or 0, 1))]
    if not figures.is_dice:
        details += [Figure(label, figure) for label, figure in stats.labelled()]
    details.append(Figure(_("Most wins in a row"), number(stats.longest_win_streak)))
    details.append(Figure(_("Most losses in a row"), number(stats.longest_loss_streak)))
    if len(played) == 1:
        details.append(Figure(_("Streak now"), _streak_words(stats.streak)))
    if any(standing.balance is not None for standing in played):
        details += _money(figures)
    return details


def _money(figures: Figures) -> list[Figure]:
    """A match's games count, but its chips do not. So there can be wins, and no money won."""
    stats, format_money = figures.stats, coins if figures.is_dice else dollars
    if not money_has_moved(stats):
        return [Figure(_("Net outside matches"), format_money(0))]
    money = [
        Figure(_("Net"), format_money(stats.net, signed=True), colour_of(stats.net)),
        Figure(_("Peak bankroll"), format_money(stats.peak_bankroll)),
        Figure(_("Biggest win"), format_money(stats.biggest_win)),
        Figure(_("Fresh bankrolls"), number(stats.fresh_bankrolls)),
    ]
    if stats.side_bets:
        label = _("Side bets have won") if stats.side_net > 0 else _("Side bets have cost")
        money.append(Figure(label, format_money(abs(stats.side_net)), colour_of(stats.side_net)))
    return money


def _streak_words(streak: int) -> str:
    if streak < 0:
        return ngettext("{count} loss", "{count} losses", -streak)
    if streak > 0:
        return ngettext("{count} win", "{count} wins", streak)
    return pgettext("streak", "None")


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
