"""Draws a drill's hand, the mark for an answer, and what each move was worth."""

from collections.abc import Hashable

from app.coach.advice import Advice, MoveValue
from app.coach.drills import MASTERED
from app.games.cards import SUITS
from app.games.hand import Hand
from app.games.money import WHOLE, dollars
from app.games.moves import ACE_MOVES, Move, move_label
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.language import _, ngettext, pgettext
from app.ui import theme
from app.ui.art.cards import INDEX_WIDTH
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.table import hands
from app.ui.screens.table.felt import Zones, draw_banner
from app.ui.screens.table.hands import Laid, Style
from app.ui.screens.table.stakes import draw_bet
from app.ui.widgets.basics import Panel, Text

# Five values share the row, so larger ones go without their cents.
_CENTS_SHOWN_BELOW = 1000 * WHOLE


def draw_hands(
    page: Page,
    zones: Zones,
    key: Hashable,
    question: Situation,
    rules: BlackjackRules,
    four_colours: bool,
) -> None:
    style = Style.of(page, four_colours)
    if question.upcard:
        dealt = [question.upcard, None][: 1 + rules.has_hole_card]
        cards = [Laid((key, "dealer", at), card) for at, card in enumerate(dealt)]
        fan = hands.draw_fan(page, zones.dealer, cards, style)
        dealer = Hand.of([question.upcard])
        hands.draw_total(page, fan, dealer, active=False, above=_("Dealer"), dropped=False)
    else:
        page.add(Text(zones.dealer, _("The dealer draws after you."), colour=theme.MUTED))
    hand = Hand(
        list(question.cards), question.total, question.soft, ace_waiting=question.moves == ACE_MOVES
    )
    [cards] = hands.lay(key, [hand])
    room = zones.player.inset(hands.TOTAL_WIDTH, 0)
    has_room = hands.fan_width(len(cards), INDEX_WIDTH) <= room.width
    if not has_room:
        room = zones.player.cut_left(hands.TOTAL_WIDTH, 0)[1]
    fan = hands.draw_fan(page, room, cards, style)
    above = pgettext("hand", "Split") if question.hands > 1 else ""
    hands.draw_total(page, fan, hand, active=True, above=above, dropped=False)
    if has_room and question.bet:
        column = Box(fan.right + 4, room.y, hands.TOTAL_WIDTH - 4, room.height)
        draw_bet(page, "bet", column, question.bet)


def draw_verdict(page: Page, box: Box, move: Move, advice: Advice) -> None:
    if advice.is_mistake(move):
        draw_banner(page, box, "loss", _("Not the best move"), advice.verdict(move))
    else:
        draw_banner(page, box, "win", _("Correct"), advice.verdict(move))


def draw_values(page: Page, row: Box, move: Move, advice: Advice) -> None:
    """Every move, best first."""
    for box, option in zip(row.columns(len(advice.options), 4), advice.options, strict=True):
        ground, ink = theme.PANEL, theme.MUTED
        if not advice.is_mistake(option.move):
            ground, ink = theme.GOLD, theme.INK
        elif option.move == move:
            ground, ink = theme.ALARM, theme.TEXT
        label, worth = box.inset(0, 7).rows(2, 0)
        name = move_label(option.move)
        if option.move in ACE_MOVES:
            name = _("As {value}", value=name)
        page.add(
            Panel(box, ground, radius=6),
            Text(label, name, 18, ink, bold=True),
            Text(worth, _worth(option), theme.SMALL, ink),
        )


def draw_mastery(page: Page, zones: Zones, four_colours: bool) -> None:
    reason = ngettext(
        "You got each one right.", "You got each one right {count} times in a row.", MASTERED
    )
    draw_banner(page, zones.middle, "win", _("All mastered"), reason)
    aces = [Laid(("mastery", suit), f"A{suit}") for suit in SUITS]
    hands.draw_fan(
        page, zones.player.band(16, hands.CARD.height), aces, Style.of(page, four_colours)
    )


def _worth(option: MoveValue) -> str:
    if option.cents is None or abs(option.cents) < _CENTS_SHOWN_BELOW:
        return option.text
    return dollars(round(option.cents / WHOLE) * WHOLE, signed=True)
