"""The first page of Stats: the four counts, and the smaller figures under them."""

from app.games.money import coins, dollars
from app.language import _, ngettext, number, percent, pgettext
from app.ui import theme
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.records.figures import Figures
from app.ui.screens.records.tiles import Figure, draw_figure, draw_nothing
from app.ui.screens.records.wording import colour_of
from app.ui.widgets.basics import Panel

_COUNT_SIZE = 60


def draw_results(page: Page, room: Box, figures: Figures) -> None:
    stats = figures.stats
    top, sheet = room.cut_top(128, 8)
    counts = (
        Figure(_("Player wins"), number(stats.player_wins), theme.GOLD),
        Figure(_("Dealer wins"), number(stats.dealer_wins), theme.BAD),
        Figure(_("Ties"), number(stats.ties)),
        Figure(_("Games"), number(stats.games)),
    )
    boxes = top.columns(len(counts), 8)
    # No count is longer than the games, and all four look best at one size.
    widest = page.lettering.width(counts[-1].value, _COUNT_SIZE, True)
    size = min(_COUNT_SIZE, int(_COUNT_SIZE * (boxes[0].width - 24) / widest))
    for box, figure in zip(boxes, counts, strict=True):
        page.add(Panel(box))
        draw_figure(page, box, figure, size)
    page.add(Panel(sheet))
    if not stats.games:
        draw_nothing(
            page, sheet.band(14, sheet.height), _("No games yet"), _("Every round counts here.")
        )
        return
    for row, details in zip(sheet.inset(0, 6).rows(2, 8), _details(figures), strict=True):
        for box, figure in zip(row.columns(len(details), 8), details, strict=True):
            draw_figure(page, box, figure)


def _details(figures: Figures) -> tuple[list[Figure], list[Figure]]:
    """Two rows of figures, without those that do not apply to the players and tables shown."""
    stats = figures.stats
    played = [standing for standing in figures.covered if standing.stats.games]
    above = [Figure(_("Win rate"), percent(stats.win_rate or 0, 1))]
    below = [
        Figure(_("Most wins in a row"), number(stats.longest_win_streak)),
        Figure(_("Most losses in a row"), number(stats.longest_loss_streak)),
    ]
    if not figures.is_dice:
        above.append(Figure(_("Blackjacks"), number(stats.blackjacks)))
        above.append(Figure(_("Busts"), number(stats.busts)))
    if len(played) == 1:
        below.append(Figure(_("Streak now"), _streak_words(stats.streak)))
    if any(standing.balance is not None for standing in played):
        net = (coins if figures.is_dice else dollars)(stats.net, signed=True)
        above.append(Figure(_("Net"), net, colour_of(stats.net)))
        shorter = min(above, below, key=len)
        shorter.append(Figure(_("Fresh bankrolls"), number(stats.fresh_bankrolls)))
    return above, below


def _streak_words(streak: int) -> str:
    if streak < 0:
        return ngettext("{count} loss", "{count} losses", -streak)
    if streak > 0:
        return ngettext("{count} win", "{count} wins", streak)
    return pgettext("streak", "None")
