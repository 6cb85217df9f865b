"""Draws what lies on a drill's felt: cards, the shoe, and the coach's words."""

from collections.abc import Hashable, Sequence

from app.coach.advice import Advice
from app.games.cards import Card
from app.games.moves import ACE_MOVES, Move, move_label
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.language import _
from app.ui import theme
from app.ui.art.cards import CARD, INDEX_WIDTH, CardBack, CardFace
from app.ui.art.shoe import DealingShoe, from_shoe
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import FILL, Box
from app.ui.page import Page
from app.ui.widgets.basics import Panel, Tag, Text, tag_width
from app.ui.widgets.controls import Mark, Status

_VALUE_ROW = 27
_LOOSE_STEP = 62


class Places:
    """Where things go on the felt."""

    def __init__(self, page: Page, felt: Box) -> None:
        if page.is_portrait:
            cards, below = felt.cut_bottom(max(210, felt.height - 400), 6)
            self.coach, self.values = below.columns([FILL, 170], 6)
            cards = cards.inset(20, 0)
        else:
            side = min(280, felt.width / 3)
            self.coach, cards, self.values = felt.columns([side, FILL, side], 6)
            self.values = self.values.at_most(190, anchor="right")
        self.dealer, self.label, self.player = cards.rows([FILL, 36, FILL], 2)
        self.shoe = Pose(felt.right - 52, felt.y + 64, 0.85, 24)


def draw_fan(
    page: Page,
    box: Box,
    key: Hashable,
    cards: Sequence[Card | None],
    four_colours: bool,
    shoe: Pose | None = None,
    step: float = _LOOSE_STEP,
) -> Box:
    """Cards as large as fit, each with its index showing, and None face down. Returns their box."""
    gaps = len(cards) - 1
    scale = min(1.2, box.height / CARD.height, box.width / (CARD.width + gaps * INDEX_WIDTH))
    step = min(step * scale, (box.width - CARD.width * scale) / max(gaps, 1))
    x, y = box.centre[0] - step * gaps / 2, box.centre[1]
    for at, card in enumerate(cards):
        face = CardFace(card, four_colours) if card else CardBack()
        start = from_shoe(shoe) if shoe else None
        page.add(Sprite((key, at), face, Pose(x + at * step, y, scale), CardBack(), start))
    return Box.around(*box.centre, CARD.width * scale + step * gaps, CARD.height * scale)


def draw_question(
    page: Page,
    places: Places,
    key: Hashable,
    question: Situation,
    rules: BlackjackRules,
    four_colours: bool,
) -> None:
    page.add(Sprite("shoe", DealingShoe(3, 4), places.shoe))
    if question.upcard:
        dealt = [question.upcard, None][: 1 + rules.has_hole_card]
        fan = draw_fan(page, places.dealer, (key, "dealer"), dealt, four_colours, places.shoe, 106)
        page.target("dealer", fan, None)
    else:
        page.add(Text(places.dealer, _("The dealer draws after you.")))
    fan = draw_fan(page, places.player, (key, "player"), question.cards, four_colours, places.shoe)
    page.target("player", fan, None)


def draw_label(page: Page, row: Box, words: str) -> None:
    width = min(tag_width(page.lettering, words, theme.SMALL), row.width)
    page.add(Tag(Box.around(*row.centre, width, 30), words, theme.SMALL, elide=True))


def draw_coach(
    page: Page, place: Box, heading: str, lines: Sequence[str | None], mark: Status | None = None
) -> None:
    """A panel as high as its words."""
    words, width = "\n".join(filter(None, lines)), place.width - 24
    size = 18 if page.text_height(words, width, 18) < place.height - 80 else theme.SMALL
    title = page.text_height(heading, width - 34 * bool(mark), theme.BODY, bold=True) + 6
    sheet = place.at_most(height=page.text_height(words, width, size) + title + 24)
    top, body = sheet.inset(12, 10).cut_top(title, 2)
    page.add(Panel(sheet, theme.SHEET, theme.EDGE))
    if mark:
        badge, top = top.cut_left(26, 8)
        page.add(Mark(*badge.centre, mark))
    page.add(
        Text(top, heading, theme.BODY, theme.HEADING, bold=True, align="left"),
        Text(body, words, size, align="left", top=True),
    )
    page.target("coach", sheet, None)


def draw_values(page: Page, place: Box, made: Move, advice: Advice) -> None:
    """What each move is worth, the best first."""
    height = len(advice.options) * _VALUE_ROW + 12
    sheet = place.at_most(height=height, anchor="centre" if page.is_portrait else "bottom")
    page.add(Panel(sheet, theme.SHEET, theme.EDGE))
    page.target("values", sheet, None)
    rows = sheet.inset(8, 6).rows(len(advice.options), 0)
    for row, option in zip(rows, advice.options, strict=True):
        is_best = option.move == advice.best
        ink = theme.GOLD if is_best else theme.BAD if option.move == made else theme.MUTED
        name = move_label(option.move)
        if option.move in ACE_MOVES:
            name = _("As {value}", value=name)
        worth = page.lettering.width(option.text, theme.SMALL) + 2
        label, figure = row.cut_right(min(worth, row.width - 40), 4)
        page.add(
            Text(label, name, theme.SMALL, ink, bold=is_best, align="left", elide=True),
            Text(figure, option.text, theme.SMALL, ink, align="right", elide=True),
        )


def draw_ending(page: Page, felt: Box, heading: str, words: str, mark: Status = "ok") -> None:
    sheet = felt.at_most(520, 250)
    badge, title, body = sheet.inset(20, 14).rows([56, 44, FILL], 2)
    page.add(
        Panel(sheet, theme.SHEET, theme.EDGE),
        Mark(*badge.centre, mark, 26),
        Text(title, heading, 28, theme.HEADING, bold=True),
        Text(body, words),
    )
    page.target("ending", sheet, None)
