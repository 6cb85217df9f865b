"""The top of a table: its title and menu, the player's bankroll, and a match's standings."""

from app.games.money import WHOLE
from app.games.rules import DiceRules, Rules
from app.language import _, ngettext, number
from app.ui import theme
from app.ui.geometry import Box
from app.ui.page import Action, Page
from app.ui.screens.table.choices import MENU, TopBar
from app.ui.screens.table.panels import GROUND, fitted_name
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.icons import Glyph, Icon
from app.views.matches import MatchPlace, MatchState, spell_score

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
    page.target(MENU, box, action)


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
