"""Words over the felt: the coach, a result, a question, names, and the corners at the top."""

from collections.abc import Sequence
from typing import NamedTuple

from app.games.events import Result
from app.games.money import WHOLE
from app.games.rules import DiceRules, Rules
from app.language import _, ngettext, number, pgettext
from app.ui import theme
from app.ui.drawing.lettering import LINE_HEIGHT
from app.ui.geometry import Box
from app.ui.page import Action, Page
from app.ui.screens.table.choices import COACH, MENU, Choice, Choices, TopBar, Values
from app.ui.screens.table.hands import RESULT_COLOURS
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.controls import Mark, Status
from app.ui.widgets.icons import Glyph, Icon
from app.views.matches import MatchPlace, MatchState, spell_score
from app.views.players import Player, bot

GROUND = theme.faded(theme.BAR, 0.92)

_PADDING = 10
_MARK_WIDTH = 32
_ARROW_WIDTH = 12
_VALUE_ROW, _VALUE_GAP = 20, 16
_STANDING_HEIGHT = 21


class Nameplate(NamedTuple):
    name: str
    score: str = ""
    """Its bankroll, or its wins where nobody bets."""
    colour: theme.Colour | None = None


class _Standing(NamedTuple):
    name: str
    score: str
    leads: bool = False
    place: int = 0
    colour: theme.Colour | None = None


class _Heading(NamedTuple):
    """The first line of the coach's panel."""

    words: str
    mark: Status | None
    link: Choice | None

    def link_width(self, page: Page) -> float:
        label = self.link.label if self.link else ""
        return page.lettering.width(label, theme.SMALL) + _ARROW_WIDTH + 4 if label else 0

    def height(self, page: Page, width: float) -> float:
        width -= (_MARK_WIDTH if self.mark else 0) + self.link_width(page)
        if not self.words:
            return 0
        height = page.text_height(self.words, width, bold=True)
        return max(height, theme.BODY * LINE_HEIGHT * page.lettering.enlargement) + 4


def draw_coach(page: Page, room: Box, choices: Choices, link: Choice | None) -> None:
    """The coach's heading and words, in a panel along the bottom of `room`.

    What does not fit is left out, the last sentence first. A tap on the panel is the `link`.
    """
    said = [sentence for sentence in choices.lines if sentence]
    if not said:
        return
    opening = f"{choices.heading}." if choices.heading and choices.speaks_heading else ""
    spoken = " ".join([opening, *said])
    inside = room.inset(_PADDING, _PADDING / 2)
    heading = _Heading(choices.heading, choices.mark, link)
    top = heading.height(page, inside.width)
    while len(said) > 1 and top + _height_of(page, said, inside.width) > inside.height:
        said.pop()
    if top + _height_of(page, said, inside.width) > inside.height:
        top = 0
    sizes, most = ((24, 22, 20, 18), inside.height) if page.is_large else ((18,), 120)
    most = min(most, inside.height) - top
    fitting = (size for size in sizes if _height_of(page, said, inside.width, size) <= most)
    size = next(fitting, theme.SMALL)
    height = _height_of(page, said, inside.width, size)
    with page.spoken_as(spoken):  # Speech has room for every sentence.
        body = _draw_coach_panel(page, room, top, height, heading)
        page.add(Text(body, "\n".join(said), size, align="left", elide=True))


def draw_values(page: Page, room: Box, values: Values, link: Choice) -> None:
    """The coach's panel, turned over: what each move is worth, and why if there is room."""
    inside, width = room.inset(_PADDING, _PADDING / 2), page.lettering.width
    widest = max(width(f"{name} {worth}", theme.SMALL, True) for name, worth in values.moves)
    columns = max(1, int((inside.width + _VALUE_GAP) // (widest + _VALUE_GAP)))
    rows = -(-len(values.moves) // columns)
    heading = _Heading(_("On average"), None, link)
    top, height = heading.height(page, inside.width), rows * _VALUE_ROW
    top = top if top + height <= inside.height else 0
    words = _height_of(page, values.sentences, inside.width) + 4 if values.sentences else 0
    words = words if top + height + words <= inside.height else 0
    body = _draw_coach_panel(page, room, top, height + words, heading)
    table, below = body.cut_top(height, 0)
    cells = [cell for row in table.rows(rows, 0) for cell in row.columns(columns, _VALUE_GAP)]
    for cell, (name, worth) in zip(cells, values.moves, strict=False):
        label, figure = cell.cut_right(min(width(worth, theme.SMALL) + 2, cell.width - 40), 4)
        page.add(
            Text(label, name, theme.SMALL, bold=True, align="left", elide=True),
            Text(figure, worth, theme.SMALL, align="right", elide=True),
        )
    if words:
        page.add(Text(below, "\n".join(values.sentences), theme.SMALL, theme.MUTED, align="left"))


def _draw_coach_panel(page: Page, room: Box, top: float, height: float, heading: _Heading) -> Box:
    """The panel with its heading, which is `top` high. Returns the room for the rest."""
    words, mark, link = heading
    whole = max(top + height + _PADDING + 0.1, theme.SMALLEST_TARGET if link else 0)
    box = room.at("bottom", room.width, min(whole, room.height + 0.1))
    title, body = box.inset(_PADDING, _PADDING / 2).cut_top(top, 0)
    page.add(Panel(box, theme.SHEET, theme.EDGE))
    if top:
        if mark:
            page.add(Mark(title.x + 12, title.centre[1], mark, 12))
        title, corner = title.cut_right(heading.link_width(page), 0)
        title = title.cut_left(_MARK_WIDTH if mark else 0, 0)[1]
        page.add(Text(title, words, theme.BODY, theme.GOLD, bold=True, align="left"))
        if link:
            label, arrow = corner.cut_right(_ARROW_WIDTH, 0)
            page.add(
                Text(label, link.label, theme.SMALL, theme.ACCENT, align="right"),
                Glyph(arrow.right - 3, arrow.centre[1], "next", 12, theme.ACCENT),
            )
    page.target(COACH, box, link.action if link else None, words=link.label if link else "")
    return body


def _height_of(
    page: Page, sentences: Sequence[str], width: float, size: float = theme.SMALL
) -> float:
    return page.text_height("\n".join(sentences), width, size)


def draw_result(
    page: Page, box: Box, result: Result, title: str, reason: str, headline: Box | None = None
) -> None:
    """A reason of two lines leaves a smaller title. Large text gives that the `headline`."""
    colour, inside = RESULT_COLOURS[result], box.inset(8, 1)
    page.target("result", box, None)
    if page.is_large and headline:
        page.add(Text(headline, title, 28, colour, bold=True))
        page.add(Panel(box, theme.BAR, colour), Text(inside, reason, theme.SMALL, elide=True))
        return
    lines = min(2, len(page.lettering.wrap(reason, theme.SMALL, inside.width)))
    top, below = inside.cut_bottom(lines * theme.SMALL * LINE_HEIGHT + 3 - lines, 0)
    page.add(
        Panel(box, theme.BAR, theme.faded(colour, 0.7)),
        Text(top, title, 28 if lines < 2 else 17, colour, bold=True),
        Text(below, reason, theme.SMALL, top=True, elide=True),
    )


def draw_question(page: Page, box: Box, words: str) -> None:
    page.add(Panel(box, theme.BAR, theme.HEADING), Text(box.inset(10, 1), words, theme.BODY))
    page.target("question", box, None)


def fitted_name(page: Page, name: str, width: float) -> str:
    """Cut short where it must be, but with the number that tells Player 1 from Player 2."""
    stem, _space, number = name.rpartition(" ")
    lettering = page.lettering
    if not (stem and number.isdecimal()) or lettering.width(name, theme.SMALL) <= width:
        return name
    if name == bot(int(number)).name:
        return _("CPU {number}", number=number)
    room = width - lettering.width(number, theme.SMALL) - 1
    return lettering.elide(f"{stem} ", theme.SMALL, room) + number


def has_room(page: Page, box: Box, plate: Nameplate) -> bool:
    """Whether a nameplate can show its score beside the whole name."""
    width = page.lettering.width
    return width(plate.name, theme.SMALL) + width(plate.score, theme.SMALL, True) + 21 <= box.width


def draw_nameplate(page: Page, box: Box, plate: Nameplate, *, is_active: bool) -> None:
    ink, ground = (theme.INK, theme.GOLD) if is_active else (theme.TEXT, GROUND)
    worth = page.lettering.width(plate.score, theme.SMALL, True) + 1
    if not plate.score or worth > (box.width - 16) * 0.6:
        words = fitted_name(page, plate.name, box.width - 16)
        box = box.at_most(page.lettering.width(words, theme.SMALL) + 28)
        page.add(
            *_pill(box, ground, plate.colour),
            Text(box.inset(8, 0), words, theme.SMALL, ink, elide=True),
        )
        return
    name, score = box.inset(8, 0).cut_right(worth, 4)
    words = fitted_name(page, plate.name, name.width)
    page.add(
        *_pill(box, ground, plate.colour),
        Text(name, words, theme.SMALL, ink, align="left", elide=True),
        Text(score, plate.score, theme.SMALL, ink if is_active else theme.HEADING, bold=True),
    )


def _pill(box: Box, ground: theme.Colour, rim: theme.Colour | None) -> list[Panel]:
    if rim is None:
        return [Panel(box, ground, theme.EDGE, box.height / 2)]
    inside = box.inset(3, 2)
    return [
        Panel(box.inset(0, -1), rim, radius=box.height / 2 + 1),
        Panel(inside, theme.faded(ground, 1), radius=inside.height / 2),
    ]


def draw_title(page: Page, room: Box, title: str, note: str, icon: Icon, action: Action) -> None:
    width = page.lettering.width
    wanted = max(width(title, theme.BODY, True), width(note, theme.SMALL))
    box = room.at_most(room.height + wanted * page.lettering.enlargement + 16, anchor="left")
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
    if page.is_large and not bar.note:
        size = 34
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
        return _("Finished") if match.challenge else _("The match is over")
    if match.rounds_left == 1:
        return _("Last round")
    return ngettext("{count} round left", "{count} rounds left", match.rounds_left)


def draw_standings(page: Page, room: Box, match: MatchState, rules: Rules) -> None:
    """One column in a tall room, and three in a flat one."""
    columns = 1 if room.height > 3 * _STANDING_HEIGHT else 3
    entries = _standings(match, rules)
    rows = -(-len(entries) // columns)
    box = room.at_most(height=rows * _STANDING_HEIGHT + 4, anchor="top")
    page.add(Panel(box, GROUND, theme.EDGE, 8))
    page.target("standings", box, None)
    for cell, entry in zip(box.inset(1, 2).grid(columns, rows, 0), entries, strict=False):
        rest, ink = cell.inset(6, 0), theme.GOLD if entry.leads else theme.TEXT
        if entry.colour:
            place, rest = cell.inset(3, 1).cut_left(16, 3)
            page.add(
                Panel(place, entry.colour, radius=4),
                Text(place.inset(0, -1), str(entry.place), theme.SMALL, theme.INK, bold=True),
            )
        elif columns > 1:  # With no number between them, each label stays beside its own amount.
            together = page.lettering.width(f"{entry.name}   {entry.score}", theme.SMALL, True)
            rest = rest.at_most(together)
        name, worth = rest.cut_right(page.lettering.width(entry.score, theme.SMALL, True) + 1, 4)
        words = fitted_name(page, entry.name, name.width)
        page.add(
            Text(name, words, theme.SMALL, ink, align="left", elide=True),
            Text(worth, entry.score, theme.SMALL, ink, bold=True),
        )


def _standings(match: MatchState, rules: Rules) -> list[_Standing]:
    """The players in their order, or in a challenge the player, par and the best score."""
    if not (challenge := match.challenge):
        return [
            _Standing(
                one.player.name,
                _score_words(one, rules),
                one.place == 1 and match.played > 0,
                one.place,
                theme.PLAYERS[one.seat],
            )
            for one in match.standings
        ]
    scores = [(_("You"), match.standings[0].score), (_("Par"), challenge.par)]
    scores += [(pgettext("score", "Best"), challenge.best.score)] if challenge.best else []
    return [_Standing(name, spell_score(rules, score)) for name, score in scores]


def colour_of(match: MatchState | None, player: Player | None) -> theme.Colour | None:
    """A player's colour, in a match against others."""
    places = match.standings if match and match.standings[1:] else ()
    return next((theme.PLAYERS[one.seat] for one in places if one.player == player), None)


def _score_words(entry: MatchPlace, rules: Rules) -> str:
    if entry.out:
        return _("out")
    if isinstance(rules, DiceRules):  # The word "coins" would leave no room for the name.
        return number(entry.score // WHOLE)
    return spell_score(rules, entry.score)
