"""Past rounds, newest first. They go by number, because a Pi's clock cannot be trusted."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from app.games.hand import Hand
from app.games.money import spell
from app.games.narration import OUTCOME_WORDS, result_words
from app.games.scene import replay
from app.play.session import Session
from app.ui import theme
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.dialogs import Pager
from app.ui.screens.records.figures import Selection
from app.ui.screens.records.replay import Replay
from app.ui.screens.records.tiles import draw_empty_sheet
from app.ui.screens.records.wording import EVERYONE
from app.ui.screens.table.dice import CALL_LABELS
from app.ui.screens.table.seats import RESULT_COLOURS
from app.ui.theme import Colour
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.cards import MINI_CARD, MiniCard
from app.ui.widgets.pieces import Die
from app.views.history import PastRound, PastSeat

if TYPE_CHECKING:
    from app.ui.touch_app import TouchApp

_ROWS = 5


class History(DataScreen[tuple[PastRound, ...]]):
    """`data` has a round more than fits if there is an older page."""

    name = "history"

    def __init__(self, app: "TouchApp", selection: Selection, table_title: str | None) -> None:
        super().__init__(app)
        self._selection, self._table_title = selection, table_title
        self._turned_at: list[int] = []
        """The last round of each newer page."""

    def load(self, session: Session) -> tuple[PastRound, ...]:
        before = self._turned_at[-1] if self._turned_at else None
        selection = self._selection
        return session.records.history(selection.player_id, selection.table, before, _ROWS + 1)

    def draw(self, page: Page) -> None:
        room = self.frame(page, "History")
        if not self.data:
            draw_empty_sheet(page, room, "No rounds yet", "Each one is kept here, card by card.")
            return
        rows, foot = room.cut_bottom(Pager.HEIGHT, 8)
        for box, past in zip(rows.rows(_ROWS, 6), self.data, strict=False):
            self._draw_round(page, box, past)
        newer, middle, older = foot.columns(3)
        page.button(older, "Older", self._older if len(self.data) > _ROWS else None)
        page.button(newer, "Newer", self._newer if self._turned_at else None)
        player = self._selection.player
        scope = player.name if player else EVERYONE, self._table_title or "All tables"
        for box, words in zip(middle.inset(0, 4).rows(2, 0), scope, strict=True):
            page.add(Text(box, words, theme.SMALL, theme.MUTED, elide=True))

    def _older(self) -> None:
        self._turned_at.append(self.data[_ROWS - 1].id)
        self.reload()

    def _newer(self) -> None:
        self._turned_at.pop()
        self.reload()

    def _draw_round(self, page: Page, box: Box, past: PastRound) -> None:
        number, rest = box.inset(16, 3).cut_left(156)
        hands, result = rest.cut_right(156)
        player, dealer = hands.cut_right(150)
        page.add(Panel(box, edge=theme.EDGE))
        above, below = number.inset(0, 3).cut_bottom(22, 0)
        page.add(
            Text(above, f"Round {past.id:,}", bold=True, align="left"),
            Text(below, past.title, theme.SMALL, theme.MUTED, align="left", elide=True),
        )
        seats = [seat for seat in past.seats if self._selection.player in (None, seat.player)]
        names = seats[0].name if len(seats) == 1 else f"{len(seats)} players"
        player = _under_heading(page, player, names)
        dealer = _under_heading(page, dealer, "Dice" if past.roll else "Dealer")
        if past.roll:
            page.add(Text(player, CALL_LABELS[past.roll.call], bold=True, align="left"))
            _draw_dice(page, dealer, past.roll.dice)
            outcome = OUTCOME_WORDS[past.roll.result]
        else:
            scene = replay(past.events)
            played = [hand for seat in seats for hand in scene.seats[seat.seat].hands]
            self._draw_hands(page, player, played)
            self._draw_hands(page, dealer, [scene.dealer])
            settled = scene.seats[seats[0].seat].settled
            outcome = result_words(settled) if settled and len(seats) == 1 else _tally(seats)
        colour = RESULT_COLOURS[seats[0].result] if len(seats) == 1 else theme.TEXT
        net = sum(seat.net for seat in seats)
        money = spell(past.rules, net, signed=True) if net else ""
        _draw_result(page, result, outcome, money, colour)
        page.target(("round", past.id), box, partial(self._step_through, past))

    def _draw_hands(self, page: Page, row: Box, hands: Sequence[Hand]) -> None:
        """The cards, the totals or the number of hands: as much as fits."""
        step, cards = MINI_CARD.width + 2, hands[0].cards
        if len(hands) == 1 and (len(cards) + 1) * step + 12 <= row.width:
            for at, card in enumerate(cards):
                pose = Pose(row.x + at * step + MINI_CARD.width / 2, row.centre[1] - 1)
                page.add(Sprite(pose, MiniCard(card, self.app.preferences.four_colour), pose))
            row = row.cut_left(len(cards) * step, 6)[1]
        totals = " · ".join(str(hand.total) for hand in hands if hand.cards)
        if page.lettering.width(totals, theme.BODY, True) > row.width:
            totals = f"{len(hands)} hands"
        page.add(Text(row, totals, bold=True, align="left"))

    def _step_through(self, past: PastRound) -> None:
        self.app.open(Replay(self.app, past))


def _under_heading(page: Page, box: Box, heading: str) -> Box:
    above, below = box.cut_top(20, 0)
    page.add(Text(above, heading, theme.SMALL, theme.MUTED, align="left", elide=True))
    return below


def _draw_dice(page: Page, row: Box, faces: tuple[int, int]) -> None:
    for at, face in enumerate(faces):
        pose = Pose(row.x + 14 + 33 * at, row.centre[1] - 1, 0.32)
        page.add(Sprite(pose, Die(face), pose))
    page.add(Text(row.cut_left(68, 4)[1], str(sum(faces)), bold=True, align="left"))


def _draw_result(page: Page, box: Box, outcome: str, net: str, colour: Colour) -> None:
    if net:
        box, below = box.inset(0, 3).cut_bottom(22, 0)
        page.add(Text(below, net, 17, colour, align="right"))
    page.add(Text(box, outcome, colour=colour, bold=True, align="right"))


def _tally(seats: Sequence[PastSeat]) -> str:
    wins = sum(seat.result == "win" for seat in seats)
    return f"{wins} of {len(seats)} won"
