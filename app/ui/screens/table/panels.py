"""Words over the felt: the coach, a result, a question, names, and the corners at the top."""

from collections.abc import Sequence
from typing import NamedTuple

from app.games.events import Result
from app.games.money import WHOLE
from app.games.rules import DiceRules, Rules
from app.language import _, ngettext, number
from app.ui import theme
from app.ui.drawing.lettering import LINE_HEIGHT
from app.ui.geometry import Box
from app.ui.page import Action, Page
from app.ui.screens.table.choices import MENU, TopBar
from app.ui.screens.table.hands import RESULT_COLOURS
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.controls import Mark, Status
from app.ui.widgets.icons import Glyph, Icon
from app.views.matches import MatchPlace, MatchState, spell_score

GROUND = theme.faded(theme.BAR, 0.92)

_PADDING = 10
_MARK_WIDTH = 32


class Nameplate(NamedTuple):
    name: str
    score: str = ""
    """Its bankroll, or its wins where nobody bets."""


def draw_coach(
    page: Page,
    room: Box,
    heading: str,
    sentences: Sequence[str | None],
    mark: Status | None = None,
    *,
    in_full: bool = False,
    plaque: Box | None = None,
) -> None:
    """A panel as high as its words, along the bottom of `room`, or else the whole `plaque`.

    Unless they are wanted `in_full`, what does not fit is left out: the last sentence first.
    """
    said = [sentence for sentence in sentences if sentence]
    if not said:
        return
    words = " ".join([f"{heading}." if heading else "", *said])  # Speech has room for them all.
    width, most = room.width - 2 * _PADDING, room.height - _PADDING
    indent = _MARK_WIDTH if mark else 0
    top = page.text_height(heading, width - indent, theme.BODY, bold=True) + 4 if heading else 0

    def height_at(size: float) -> float:
        return page.text_height("\n".join(said), width, size)

    if not in_full:
        while len(said) > 1 and height_at(theme.SMALL) > most:
            said.pop()
        top = top if height_at(theme.SMALL) + top <= most else 0
    size = 18 if height_at(18) + top <= min(most, 120) else theme.SMALL
    height = min(height_at(size) + top, most) + _PADDING + 0.1
    box = room.at_most(height=height) if plaque else room.at("bottom", room.width, height)
    title, body = box.inset(_PADDING, _PADDING / 2).cut_top(top, 0)
    page.add(Panel(plaque or box, theme.SHEET, theme.EDGE))
    with page.spoken_as(words):
        if top:
            if mark:
                page.add(Mark(title.x + 12, title.centre[1], mark, 12))
            title = title.cut_left(indent, 0)[1]
            page.add(Text(title, heading, theme.BODY, theme.GOLD, bold=True, align="left"))
        page.add(Text(body, "\n".join(said), size, align="left", elide=not in_full))
    page.target("coach", plaque or box, None)


def draw_result(page: Page, box: Box, result: Result, title: str, reason: str) -> None:
    """A reason of two lines leaves a smaller title."""
    colour, inside = RESULT_COLOURS[result], box.inset(8, 1)
    lines = min(2, len(page.lettering.wrap(reason, theme.SMALL, inside.width)))
    top, below = inside.cut_bottom(lines * theme.SMALL * LINE_HEIGHT + 3 - lines, 0)
    page.add(
        Panel(box, theme.BAR, theme.faded(colour, 0.7)),
        Text(top, title, 28 if lines < 2 else 17, colour, bold=True),
        Text(below, reason, theme.SMALL, top=True, elide=True),
    )
    page.target("result", box, None)


def draw_question(page: Page, box: Box, words: str) -> None:
    page.add(Panel(box, theme.BAR, theme.HEADING), Text(box.inset(10, 1), words, theme.BODY))
    page.target("question", box, None)


def fitted_name(page: Page, name: str, width: float) -> str:
    """Cut short where it must be, but with the number that tells Computer 1 from Computer 2."""
    stem, _space, number = name.rpartition(" ")
    lettering = page.lettering
    if not (stem and number.isdecimal()) or lettering.width(name, theme.SMALL) <= width:
        return name
    room = width - lettering.width(number, theme.SMALL) - 1
    return lettering.elide(f"{stem} ", theme.SMALL, room) + number


def draw_nameplate(page: Page, box: Box, plate: Nameplate, *, is_active: bool) -> None:
    ink, ground = (theme.INK, theme.GOLD) if is_active else (theme.TEXT, GROUND)
    inside = box.inset(8, 0)
    worth = page.lettering.width(plate.score, theme.SMALL, True) + 1
    page.add(Panel(box, ground, theme.EDGE, box.height / 2))
    if not plate.score or worth > inside.width * 0.6:
        words = fitted_name(page, plate.name, inside.width)
        page.add(Text(inside, words, theme.SMALL, ink, elide=True))
        return
    name, score = inside.cut_right(worth, 4)
    words = fitted_name(page, plate.name, name.width)
    page.add(
        Text(name, words, theme.SMALL, ink, align="left", elide=True),
        Text(score, plate.score, theme.SMALL, ink if is_active else theme.HEADING, bold=True),
    )


_STANDING_HEIGHT = 21


def draw_title(page: Page, room: Box, title: str, note: str, icon: Icon, action: Action) -> None:
    width = page.lettering.width
    wanted = max(width(title, theme.BODY, True), width(note, theme.SMALL))
    box = room.at_most(room.height + wanted + 16, anchor="left")
    button, words = box.cut_left(box.height, 0)
    words = words.cut_right(12, 0)[0]
    page.add(Panel(box, GROUND, theme.EDGE), Glyph(*button.centre, icon))
    if note:
        words, below = words.inset(0, 2).cut_bottom(20, 0)
        page.add(Text(below, note, theme.SMALL, theme.NOTICE, align="left", elide=True))
    page.add(Text(words, title, colour=theme.HEADING, bold=True, align="left", elide=True))
    page.target(MENU, box, action, words=_("Menu") if icon == "menu" else _("Leave"))
    page.title = title


def draw_purse(page: Page, room: Box, bar: TopBar) -> None:
    if not (bar.player or bar.balance):
        return
    width, size = page.lettering.width, 26
    if bar.note or width(bar.player, 17) + width(bar.balance, size, True) + 38 > room.width:
        size = 21
    worth = min(width(bar.balance, size, True) + 1, room.width - 70) if bar.balance else 0
    wanted = max(width(bar.player, 17) + 10 + worth, width(bar.note, theme.SMALL))
    box = room.at_most(wanted + 26, anchor="right")
    words = box.inset(12, 1)
    page.add(Panel(box, GROUND, theme.EDGE))
    if bar.note:
        words, below = words.cut_bottom(20, 0)
        page.add(Text(below, bar.note, theme.SMALL, theme.NOTICE, align="right", elide=True))
    name, balance = words.cut_right(worth, 10 if worth else 0)
    name = name.at_most(height=26)
    page.add(
        Text(name, bar.player, 17, theme.MUTED, align="right", elide=True),
        Text(balance, bar.balance, size, theme.HEADING, bold=True, align="right"),
    )
    page.target("purse", box, None)


def rounds_note(match: MatchState) -> str:
    if match.over:
        return _("The match is over")
    if match.rounds_left == 1:
        return _("Last round")
    return ngettext("{count} round left", "{count} rounds left", match.rounds_left)


def draw_standings(page: Page, room: Box, match: MatchState, rules: Rules) -> None:
    """One column in a tall room, and three in a flat one."""
    columns = 1 if room.height > 3 * _STANDING_HEIGHT else 3
    rows = -(-len(match.standings) // columns)
    box = room.at_most(height=rows * _STANDING_HEIGHT + 4, anchor="top")
    page.add(Panel(box, GROUND, theme.EDGE, 8))
    page.target("standings", box, None)
    for cell, entry in zip(box.inset(1, 2).grid(columns, rows, 0), match.standings, strict=False):
        score = _score_words(entry, rules)
        place, rest = cell.inset(6, 0).cut_left(12, 2)
        name, worth = rest.cut_right(page.lettering.width(score, theme.SMALL, True) + 1, 4)
        words = fitted_name(page, entry.player.name, name.width)
        ink = theme.GOLD if entry.place == 1 and match.played else theme.TEXT
        page.add(
            Text(place, str(entry.place), theme.SMALL, ink, bold=True),
            Text(name, words, theme.SMALL, ink, align="left", elide=True),
            Text(worth, score, theme.SMALL, ink, bold=True),
        )


def _score_words(entry: MatchPlace, rules: Rules) -> str:
    if entry.out:
        return _("out")
    if isinstance(rules, DiceRules):  # The word "coins" would leave no room for the name.
        return number(entry.score // WHOLE)
    return spell_score(rules, entry.score)
