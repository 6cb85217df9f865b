"""One list of high scores on a panel, for its own screen and for the attract show."""

from collections.abc import Collection
from math import ceil

from app.language import _, ngettext, table_title
from app.ui import theme
from app.ui.art.cup import Cup
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.sheets import draw_rule, draw_sheet
from app.ui.widgets.awards import Medal
from app.ui.widgets.basics import Panel, Text
from app.views.matches import SCORES_KEPT, HighScore, ScoreList, spell_score

_LOWEST_ROW, _HIGHEST_ROW = 30, 56
_COLUMN_WIDTH = 300
_NEW = theme.rgb(0x17402E)


def draw_scores(page: Page, box: Box, scores: ScoreList, new_ranks: Collection[int] = ()) -> None:
    """Draw as many places as fit. Those still to be won are shown empty."""
    draw_sheet(page, box)
    heading, body = box.inset(12, 8).cut_top(64 if box.height > 280 else 48, 4)
    _draw_heading(page, heading, scores)
    across = 2 if body.width >= 2 * _COLUMN_WIDTH else 1
    down = max(1, min(ceil(SCORES_KEPT / across), int(body.height // _LOWEST_ROW)))
    rows = [
        row for column in body.columns(across, 20) for row in column.stack(down, _HIGHEST_ROW, 0)
    ]
    for at, row in enumerate(rows):
        draw_rule(page, row)
        if at < len(scores.scores):
            score = scores.scores[at]
            _draw_score(page, row, scores, score, score.rank in new_ranks)
        else:
            place, name = row.inset(6, 0).cut_left(32)
            page.add(Text(place, str(at + 1), theme.SMALL, theme.MUTED))
            page.add(Text(name, "–", theme.SMALL, theme.MUTED, align="left"))


def _draw_heading(page: Page, box: Box, scores: ScoreList) -> None:
    scale = (box.height - 6) / 64
    for side, x in (("left", box.x + 36 * scale), ("right", box.right - 36 * scale)):
        page.add(Sprite(("cup", side, box), Cup(), Pose(x, box.bottom - 3, scale)))
    above, below = box.inset(74 * scale, 0).cut_bottom(22, 0)
    length = ngettext("Best over {count} round", "Best over {count} rounds", scores.rounds)
    page.add(
        Text(
            above, table_title(scores.table, scores.title), 28, theme.HEADING, bold=True, elide=True
        ),
        Text(below, length, theme.SMALL, theme.MUTED, elide=True),
    )


def _draw_score(page: Page, row: Box, scores: ScoreList, score: HighScore, is_new: bool) -> None:
    size = theme.TITLE if row.height >= 40 else theme.BODY
    colour = theme.GOLD if score.rank == 1 else theme.TEXT
    amount = spell_score(scores.rules, score.score)
    medal, rest = row.inset(6, 0).cut_left(32)
    name, value = rest.cut_right(page.lettering.width(amount, size, bold=True) + 2)
    if is_new:
        page.add(Panel(row.inset(0, 2), _NEW, theme.ACCENT, 8))
        word = _("New")
        name, mark = name.cut_right(page.lettering.width(word, theme.SMALL) + 2, 6)
        page.add(Text(mark, word, theme.SMALL, theme.ACCENT))
    page.add(
        Medal(*medal.centre, score.rank, min(16, row.height / 2 - 2)),
        Text(name, score.name, size, colour, align="left", elide=True),
        Text(value, amount, size, colour, bold=True, align="right"),
    )
