"""Draws the parts that Train's screens share: cards, tiles, and the sheet at a drill's end."""

from collections.abc import Hashable, Sequence

from app.games.cards import Card
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.language import _
from app.ui import theme
from app.ui.art.cards import CARD, CardFace
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import FILL, Box
from app.ui.page import Action, Page
from app.ui.screens.table.felt import draw_placeholder
from app.ui.screens.table.hands import LOOSE_STEP, Deck, Fan, Laid, draw_cards, fan_out, tight_width
from app.ui.screens.table.plan import TablePlan
from app.ui.screens.table.scenery import ShoeLevel, draw_shoe_and_tray
from app.ui.screens.table.spoken import question_words
from app.ui.screens.train.base import open_felt
from app.ui.widgets.basics import Panel, Tag, Text, tag_width
from app.ui.widgets.buttons import Button, Style
from app.ui.widgets.controls import Mark, Status

_TILE_SCALE = 0.55
_TILE_STEP = 26


class Places:
    """Where the player's hand and the coach's words lie."""

    def __init__(self, page: Page, plan: TablePlan) -> None:
        felt = open_felt(page, plan)
        if page.is_portrait:
            top = plan.middle.y + 80
            player, self.coach = felt.band(top - felt.y, felt.bottom - top).cut_top(CARD.height, 4)
            self.player = player.inset(76, 0)
        else:
            side = min(280, felt.width / 2 - 124)
            self.coach, middle, _rest = felt.columns([side, FILL, side], 6)
            self.player = middle.at("bottom", middle.width, CARD.height)


def fitted_fan(box: Box, cards: int, step: float = LOOSE_STEP) -> Fan:
    """In the middle of a box, as large as fits with every index showing."""
    scale = min(1.3, box.height / CARD.height, box.width / tight_width(cards, 1))
    return fan_out(box.at_most(height=CARD.height * scale), cards, scale, step=step)


def draw_fan(
    page: Page,
    box: Box,
    key: Hashable,
    cards: Sequence[Card],
    four_colours: bool,
    step: float = LOOSE_STEP,
) -> None:
    """Cards that are there at once, rather than dealt."""
    fan = fitted_fan(box, len(cards), step)
    for at, card in enumerate(cards):
        pose = fan.pose(at)
        pose = pose._replace(x=box.centre[0]) if len(cards) == 1 else pose
        face = CardFace(card, four_colours, fan.is_jumbo(page, len(cards)))
        page.add(Sprite((key, at), face, pose))


def draw_question(
    page: Page,
    plan: TablePlan,
    deck: Deck,
    key: Hashable,
    question: Situation,
    rules: BlackjackRules,
) -> Box:
    """Deal a hand and the dealer's cards. Returns the box of the hand."""
    dealers = [question.upcard, None][: 1 + rules.has_hole_card] if question.upcard else []
    with page.spoken_as(question_words(question.cards, question.upcard)):
        if not dealers:
            draw_placeholder(page, plan.dealer, _("The dealer plays last"))
        return draw_hands(page, plan, deck, key, question.cards, dealers)[0]


def draw_hands(
    page: Page,
    plan: TablePlan,
    deck: Deck,
    key: Hashable,
    players: Sequence[Card],
    dealers: Sequence[Card | None],
) -> tuple[Box, Box]:
    """Returns the boxes of the player's cards and of the dealer's. None lies face down."""
    draw_shoe_and_tray(page, deck, ShoeLevel())
    theirs = fan_out(plan.dealer, max(len(dealers), 1), 1, step=CARD.width + 6)
    laid = [Laid((key, "dealer", at), card) for at, card in enumerate(dealers)]
    draw_cards(page, theirs, laid, deck)
    own = fitted_fan(Places(page, plan).player, max(len(players), 1))
    draw_cards(page, own, [Laid((key, at), card) for at, card in enumerate(players)], deck)
    page.target("dealer", plan.dealer, None)
    page.target("player", own.box, None)
    return own.box, theirs.box


def draw_label(page: Page, row: Box, words: str) -> None:
    width = min(tag_width(page.lettering, words, theme.SMALL), row.width)
    page.add(Tag(Box.around(*row.centre, width, 30), words, theme.SMALL, elide=True))


def draw_ending(page: Page, felt: Box, heading: str, words: str, mark: Status = "ok") -> None:
    sheet = felt.at_most(520, 330 if page.is_portrait else 250)  # It hides the print whole.
    badge, title, body = sheet.inset(20, 14).rows([56, 44, FILL], 2)
    page.add(
        Panel(sheet, theme.SHEET, theme.EDGE),
        Mark(*badge.centre, mark, 26),
        Text(title, heading, 28, theme.HEADING, bold=True),
        Text(body, words),
    )
    page.target("ending", sheet, None)


def draw_task(
    page: Page,
    key: Hashable,
    box: Box,
    title: str,
    action: Action | None,
    is_passed: bool,
    note: str = "",
) -> None:
    """The button of a lesson or a drill. Once that is passed it has a tick, which is spoken too."""
    words = ", ".join(filter(None, [title, _("Passed"), note])) if is_passed else ""
    page.button(key, box, title, action, note=note, icon="tick" if is_passed else None, words=words)


def draw_tile(
    page: Page,
    key: Hashable,
    box: Box,
    words: tuple[str, str],
    action: Action,
    cards: Sequence[Card],
    four_colours: bool,
    style: Style = "plain",
) -> None:
    """`words` are a title and a note."""
    picture, text = box.inset(12, 6).columns([88, FILL], 10)
    title, note = text.at_most(height=100).rows(2, 0)
    page.add(
        Button(box, "", style=style),
        Text(
            title.at_most(height=34, anchor="bottom"),
            words[0],
            theme.LARGE,
            bold=True,
            align="left",
        ),
        Text(note, words[1], theme.SMALL + 1, align="left", top=True),
    )
    for at, card in enumerate(cards):
        side = at - (len(cards) - 1) / 2
        pose = Pose(picture.centre[0] + _TILE_STEP * side, picture.centre[1], _TILE_SCALE, 8 * side)
        page.add(Sprite((key, at, box), CardFace(card, four_colours), pose))
    page.target(key, box, action, words=". ".join(words))
