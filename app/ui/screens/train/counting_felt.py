"""Names the counting drills, and draws and words their questions."""

from collections.abc import Hashable
from itertools import accumulate
from math import ceil, floor

from app.coach.counting import (
    CountingKind,
    CountingQuestion,
    DecksLeft,
    RunningCount,
    TrueCount,
    View,
    WhichBet,
    WhichIndex,
)
from app.coach.printed_plan import bet_text
from app.coach.rules_of_thumb import index_question, index_rule
from app.coach.spots import spot_title
from app.coach.systems import CountingSystem, count_text
from app.games.cards import DECK
from app.language import N_, _, ngettext, number
from app.ui import theme
from app.ui.art.cards import CARD, MiniCard
from app.ui.art.shoe import TRAY, Tray
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import FILL, Box
from app.ui.page import Page, Spoken
from app.ui.screens.train.pieces import draw_ending, draw_fan
from app.ui.screens.train.subjects import Subject, short_number
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.controls import Mark, Status

COUNTING_SUBJECTS: dict[CountingKind, Subject] = {
    "cards": Subject(N_("Single cards"), N_("Keep the running count")),
    "pairs": Subject(N_("Cards in pairs"), N_("See them cancel out")),
    "tables": Subject(N_("Whole tables"), N_("Six hands at a glance")),
    "deck": Subject(N_("A whole deck"), N_("Against the clock")),
    "tray": Subject(N_("Decks left"), N_("Read the discard tray")),
    "true": Subject(N_("True count"), N_("Divide by the decks left")),
    "bet": Subject(N_("Bets"), N_("Bet by your plan")),
    "indices": Subject(N_("Indices"), N_("When to leave the chart")),
}

_REVIEW_COLUMNS = 13


def draw_view(page: Page, room: Box, key: Hashable, view: View, four_colours: bool) -> None:
    """One hand fills the room. A table has the dealer above the seats."""
    rows = [view] if len(view) == 1 else [view[:1], view[1:]]
    if len(view) > 1 and page.is_portrait:
        rows = [view[:1], view[1:4], view[4:]]
    for row, (line, hands) in enumerate(zip(room.rows(len(rows), 6), rows, strict=True)):
        line = line.at_most(height=112) if len(view) > 1 else line
        for at, (box, hand) in enumerate(zip(line.columns(len(hands), 8), hands, strict=True)):
            draw_fan(
                page, box, (key, row, at), hand, four_colours, step=30 if row else CARD.width + 6
            )


def draw_asking(page: Page, room: Box, question: CountingQuestion) -> None:
    if isinstance(question, DecksLeft):
        room = _draw_tray(page, room, question)
        cards = question.discards
        page.add(
            Spoken(ngettext("The tray holds {count} card.", "The tray holds {count} cards.", cards))
        )
    heading, words = _wording(question)
    sheet = room.at_most(520, 230)
    title, body = sheet.inset(14, 10).rows([FILL, FILL], 0) if words else (sheet.inset(14), sheet)
    page.add(
        Panel(sheet, theme.SHEET, theme.EDGE),
        Text(title, heading, theme.TITLE, theme.HEADING, bold=True),
        Text(body, words, top=True),
    )


def draw_verdict(
    page: Page,
    felt: Box,
    question: CountingQuestion,
    guess: float,
    system: CountingSystem,
    four_colours: bool,
) -> None:
    is_right = question.accepts(guess)
    mark: Status = "ok" if is_right else "fault"
    said = count_text(guess)
    if isinstance(question, DecksLeft | WhichBet):
        said = bet_text(guess) if isinstance(question, WhichBet) else short_number(guess)
    heading = _("Correct") if is_right else _("Not {guess}", guess=said)
    if isinstance(question, DecksLeft):
        felt = _draw_tray(page, felt.at_most(640, 320), question)
    if not isinstance(question, RunningCount):
        draw_ending(page, felt, heading, _solution(question), mark)
        return
    banner, review = felt.at_most(760, 460).cut_top(72, 6)
    badge, words = banner.inset(14, 4).cut_left(40)
    title, body = words.rows([32, FILL], 0)
    page.add(
        Panel(banner, theme.SHEET, theme.EDGE),
        Mark(*badge.centre, mark, 20),
        Text(title, heading, theme.TITLE, theme.HEADING, bold=True, align="left"),
        Text(body, _solution(question), align="left"),
    )
    with page.spoken_on_request():
        _draw_review(page, review, question, system, four_colours)


def _wording(question: CountingQuestion) -> tuple[str, str]:
    match question:
        case RunningCount():
            return _("What is the running count?"), ""
        case DecksLeft(decks=decks):
            held = ngettext("The shoe held {count} deck.", "The shoe held {count} decks.", decks)
            return _("How many decks are left?"), held
        case TrueCount(running=running, decks_left=decks):
            return _("What is the true count?"), _facts(running, decks)
        case WhichBet(running=running, decks_left=decks):
            return _("What does your plan bet?"), _facts(running, decks)
        case WhichIndex(index=index):
            return spot_title(index.spot), index_question(index)


def _facts(running: float, decks_left: float | None) -> str:
    lines = [_("Running count: {count}", count=count_text(running))]
    if decks_left:
        lines.append(_("Decks left: {decks}", decks=short_number(decks_left)))
    return "\n".join(lines)


def _division(running: float, decks_left: float) -> str:
    true = number(running / decks_left, 1, signed=True)
    return f"{count_text(running)} ÷ {short_number(decks_left)} = {true}"


def _solution(question: CountingQuestion) -> str:
    match question:
        case RunningCount(answer=count):
            return _("The count is {count}.", count=count_text(count))
        case DecksLeft():
            return _(
                "Decks in the tray: about {dealt}. Decks left: {left}.",
                dealt=short_number(question.decks - question.answer),
                left=short_number(question.answer),
            )
        case TrueCount(running=running, decks_left=decks):
            return _division(running, decks)
        case WhichBet(running=running, decks_left=decks):
            whole, bet = count_text(floor(question.count)), bet_text(question.answer)
            planned = _("At {counts}: {bet}", counts=whole, bet=bet)
            if not decks:
                return planned
            return (
                _("{division}, rounded down.", division=_division(running, decks)) + f"\n{planned}"
            )
        case WhichIndex(index=index):
            return f"{spot_title(index.spot)}\n{index_rule(index)}"


def _draw_tray(page: Page, room: Box, question: DecksLeft) -> Box:
    """Returns the room beside it."""
    scale = min(2.5, (room.height - 16) / TRAY.height, room.width * 0.45 / TRAY.width)
    place, rest = room.cut_left(TRAY.width * scale + 8)
    tray = Tray(question.discards, question.decks * len(DECK))
    page.add(Sprite(("tray", place), tray, Pose(*place.centre, scale)))
    return rest


def _draw_review(
    page: Page, room: Box, question: RunningCount, system: CountingSystem, four_colours: bool
) -> None:
    """Every card again, each over the count so far."""
    cards = [card for view in question.views for hand in view for card in hand]
    rows = ceil(len(cards) / _REVIEW_COLUMNS)
    sheet = room.at_most(height=rows * 56 + 12, anchor="top")
    page.add(Panel(sheet, theme.SHEET, theme.EDGE))
    cells = sheet.inset(4, 5).grid(_REVIEW_COLUMNS, rows, 0)
    counts = (question.start + total for total in accumulate(map(system.tag, cards)))
    for cell, card, count in zip(cells, cards, counts, strict=False):
        pose = Pose(cell.centre[0], cell.y + 17)
        page.add(
            Sprite(("review", cell), MiniCard(card, four_colours), pose),
            Text(cell.band(34, 20), count_text(count), theme.SMALL),
        )
