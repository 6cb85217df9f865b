"""Past rounds, newest first. They go by number, because a Pi's clock cannot be trusted."""

from collections.abc import Sequence

from app.games.dice import call_label
from app.games.hand import Hand
from app.games.money import spell
from app.games.narration import outcome_label, result_words
from app.games.scene import replay
from app.language import _, ngettext
from app.play.session import Session
from app.ui import theme
from app.ui.art.cards import MINI_CARD, MiniCard
from app.ui.art.dice import Die
from app.ui.destinations.records import ToHistory, ToReplay
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.paging import Pager
from app.ui.screens.records.tiles import draw_empty_sheet
from app.ui.screens.records.wording import name_of, round_words
from app.ui.screens.table.seats import RESULT_COLOURS
from app.ui.theme import Colour
from app.ui.widgets.basics import Panel, Text
from app.views.history import PastRound, PastSeat

_ROWS = 5


class HistoryScreen(DataScreen[ToHistory, tuple[PastRound, ...]]):
    """Lists a page of rounds. It reads one more, to learn whether there is an older page."""

    name = "history"

    def __init__(self, host: Host, request: ToHistory) -> None:
        super().__init__(host, request)
        self._turned_at: list[int] = []
        """The last round of each newer page."""

    def load(self, session: Session) -> tuple[PastRound, ...]:
        before = self._turned_at[-1] if self._turned_at else None
        selection = self.request.selection
        return session.records.history(selection.player_id, selection.table, before, _ROWS + 1)

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("History"))
        if not self.data:
            draw_empty_sheet(
                page, room, _("No rounds yet"), _("Each one is kept here, card by card.")
            )
            return
        rows, foot = room.cut_bottom(Pager.HEIGHT, 8)
        for box, past in zip(rows.rows(_ROWS, 6), self.data, strict=False):
            self._draw_round(page, box, past)
        newer, middle, older = foot.columns(3)
        page.button("older", older, _("Older"), self._older if len(self.data) > _ROWS else None)
        page.button("newer", newer, _("Newer"), self._newer if self._turned_at else None)
        scope = name_of(self.request.selection.player), self.request.table_title or _("All tables")
        for box, words in zip(middle.inset(0, 4).rows(2, 0), scope, strict=True):
            page.add(Text(box, words, theme.SMALL, theme.MUTED, elide=True))

    def _older(self) -> None:
        self._turned_at.append(self.data[_ROWS - 1].id)
        self.reload()

    def _newer(self) -> None:
        self._turned_at.pop()
        self.reload()

    def _draw_round(self, page: Page, box: Box, past: PastRound) -> None:
        heading, rest = box.inset(16, 3).cut_left(156)
        hands, result = rest.cut_right(156)
        player, dealer = hands.cut_right(150)
        page.add(Panel(box, edge=theme.EDGE))
        above, below = heading.inset(0, 3).cut_bottom(22, 0)
        page.add(
            Text(above, round_words(past), bold=True, align="left"),
            Text(below, past.title, theme.SMALL, theme.MUTED, align="left", elide=True),
        )
        seats = [
            seat for seat in past.seats if self.request.selection.player in (None, seat.player)
        ]
        players = ngettext("{count} player", "{count} players", len(seats))
        player = _under_heading(page, player, seats[0].name if len(seats) == 1 else players)
        dealer = _under_heading(page, dealer, _("Dice") if past.roll else _("Dealer"))
        if past.roll:
            page.add(Text(player, call_label(past.roll.call), bold=True, align="left"))
            _draw_dice(page, dealer, past.roll.dice)
            outcome = outcome_label(past.roll.result)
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
        page.target(("round", past.id), box, self.opens(ToReplay(past)))

    def _draw_hands(self, page: Page, row: Box, hands: Sequence[Hand]) -> None:
        """Draw the cards if they fit, or else the totals, or else the number of hands."""
        step, cards = MINI_CARD.width + 2, hands[0].cards
        if len(hands) == 1 and (len(cards) + 1) * step + 12 <= row.width:
            for at, card in enumerate(cards):
                pose = Pose(row.x + at * step + MINI_CARD.width / 2, row.centre[1] - 1)
                page.add(Sprite(pose, MiniCard(card, self.host.preferences.four_colour), pose))
            row = row.cut_left(len(cards) * step, 6)[1]
        totals = " · ".join(str(hand.total) for hand in hands if hand.cards)
        if page.lettering.width(totals, theme.BODY, True) > row.width:
            totals = ngettext("{count} hand", "{count} hands", len(hands))
        page.add(Text(row, totals, bold=True, align="left"))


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
    return ngettext("{count} of {seats} won", "{count} of {seats} won", wins, seats=len(seats))
