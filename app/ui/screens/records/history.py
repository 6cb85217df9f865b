"""Past rounds, newest first. They go by number, because a Pi's clock may be wrong."""

from collections.abc import Sequence
from functools import partial
from time import localtime, strftime

from app.games.dice import call_label
from app.games.hand import Hand
from app.games.money import format_money
from app.games.narration import outcome_label, result_words
from app.games.scene import replay
from app.language import _, ngettext, table_title
from app.play import challenges
from app.play.session import Session
from app.ui import screens, theme
from app.ui.art.cards import MINI_CARD, MiniCard
from app.ui.art.dice import Die
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import FILL, Box, Share
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.records.figures import Selection
from app.ui.screens.records.wording import colour_of, name_of, round_words
from app.ui.screens.sheets import draw_empty_sheet
from app.ui.widgets.basics import Text
from app.ui.widgets.buttons import Button
from app.views.history import PastRound, PastSeat
from app.views.players import Player

_MOST_ROWS = 7
_GAP = 6
_RESULT_SIGNS = {"win": 1, "loss": -1}


class HistoryScreen(DataScreen[tuple[PastRound, ...]]):
    """Lists a page of rounds. It reads more than fit, to learn whether there is an older page."""

    name = "history"

    def __init__(self, host: Host, selection: Selection, table_title: str | None) -> None:
        super().__init__(host)
        self._selection, self._table_title = selection, table_title
        self._turned_at: list[int] = []
        """The last round of each newer page."""

    def load(self, session: Session) -> tuple[PastRound, ...]:
        before = self._turned_at[-1] if self._turned_at else None
        selection = self._selection
        return session.records.history(selection.player_id, selection.table, before, _MOST_ROWS + 1)

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("History"))
        if not self.data:
            words = _("Each one is kept here, card by card.")
            draw_empty_sheet(page, room, _("No rounds yet"), words)
            return
        rows, foot = room.cut_bottom(theme.SMALLEST_TARGET, 8)
        fitting = min(_MOST_ROWS, int((rows.height + _GAP) // (row_height(page) + _GAP)))
        shown, player = self.data[:fitting], self._selection.player
        for box, past in zip(rows.rows(fitting, _GAP), shown, strict=False):
            draw_round(page, box, past, player, self.host.preferences.four_colour)
            page.target(
                ("round", past.id),
                box,
                self.opens(screens.ReplayScreen, past) if past.seats else None,
            )
        self._draw_foot(page, foot, shown[-1])

    def _draw_foot(self, page: Page, foot: Box, last: PastRound) -> None:
        newer, middle, older = foot.columns(3)
        has_older = last is not self.data[-1]
        page.button("older", older, _("Older"), partial(self._older, last) if has_older else None)
        page.button("newer", newer, _("Newer"), self._newer if self._turned_at else None)
        scope = name_of(self._selection.player), self._table_title or _("All tables")
        for box, words in zip(middle.inset(0, 4).rows(2, 0), scope, strict=True):
            page.add(Text(box, words, theme.SMALL, theme.MUTED, elide=True))

    def _older(self, last: PastRound) -> None:
        self._turned_at.append(last.id)
        self.reload()

    def _newer(self) -> None:
        self._turned_at.pop()
        self.reload()


def row_height(page: Page) -> float:
    return 118 if page.is_portrait else 60


def draw_round(
    page: Page, box: Box, past: PastRound, player: Player | None, four_colours: bool
) -> None:
    """Draw one player's part in a round, or with None that of all the people in it."""
    heading, hands, dealer, result = _parts(page, box)
    page.add(Button(box, ""))
    _draw_heading(page, heading, past)
    seats = [seat for seat in past.seats if player in (None, seat.player)]
    seats = [seat for seat in seats if not (seat.player and seat.player.is_bot)] or seats
    if not seats:
        page.add(Text(result, _("Cannot be read"), theme.SMALL, theme.MUTED, align="right"))
        return
    names = {seat.name for seat in seats}
    players = ngettext("{count} player", "{count} players", len(names))
    hands = _under_heading(page, hands, seats[0].name if len(names) == 1 else players)
    dealer = _under_heading(page, dealer, _("Dice") if past.roll else _("Dealer"))
    if past.roll:
        rolls = [past.rolls[seat.seat] for seat in seats]
        calls = " · ".join(dict.fromkeys(call_label(roll.call) for roll in rolls))
        page.add(Text(hands, calls, bold=True, align="left", elide=True))
        _draw_dice(page, dealer, past.roll.dice)
        outcome = outcome_label(rolls[0].result)
    else:
        scene = replay(past.events)
        played = [hand for seat in seats for hand in scene.seats[seat.seat].hands]
        _draw_hands(page, hands, played, four_colours)
        _draw_hands(page, dealer, [scene.dealer], four_colours)
        settled = scene.seats[seats[0].seat].settled
        outcome = result_words(settled) if settled else ""
    _draw_result(page, result, past, seats, outcome if len(seats) == 1 else _tally(seats))


def _parts(page: Page, box: Box) -> list[Box]:
    """The boxes of the heading, the players' hands, the dealer's and the result."""
    inside = box.inset(14, 1)
    if not page.is_portrait:
        return inside.columns([Share(1.25), Share(1.1), FILL, 226], 6)
    above, below = inside.inset(0, 2).cut_top(61, 0)
    heading, result = above.cut_right(220)
    return [heading, *below.columns(2), result]


def _draw_heading(page: Page, box: Box, past: PastRound) -> None:
    """A round from before times were marked shows none, as it may well be wrong."""
    lines = box.at_most(height=66).rows(3 if past.time_trusted is not None else 2, 0)
    title = table_title(past.table, past.title)
    is_match = past.in_match and past.table != challenges.TABLE.name
    place = _("Match: {table}", table=title) if is_match else title
    page.add(
        Text(lines[0], round_words(past), theme.SMALL, bold=True, align="left", elide=True),
        Text(lines[1], place, theme.SMALL, theme.MUTED, align="left", elide=True),
    )
    if past.time_trusted:
        when = date_and_time(past.played_at)
        page.add(Text(lines[2], when, theme.SMALL, theme.MUTED, align="left"))
    elif past.time_trusted is not None:
        page.add(Text(lines[2], _("Clock not set"), theme.SMALL, theme.NOTICE, align="left"))


def date_and_time(unix_time: int) -> str:
    year, month, day, time = strftime("%Y %m %d %H:%M", localtime(unix_time)).split()
    return _("{year}-{month}-{day} {time}", year=year, month=month, day=day, time=time)


def _under_heading(page: Page, box: Box, heading: str) -> Box:
    above, below = box.at_most(height=56).cut_top(20, 0)
    page.add(Text(above, heading, theme.SMALL, theme.MUTED, align="left", elide=True))
    return below


def _draw_hands(page: Page, row: Box, hands: Sequence[Hand], four_colours: bool) -> None:
    """Draw the cards if they fit, or else the totals, or else the number of hands."""
    step, cards = MINI_CARD.width + 2, hands[0].cards
    if len(hands) == 1 and len(cards) * step + 30 <= row.width:
        for at, card in enumerate(cards):
            pose = Pose(row.x + at * step + MINI_CARD.width / 2, row.centre[1] - 1)
            page.add(Sprite(pose, MiniCard(card, four_colours), pose))
        row = row.cut_left(len(cards) * step, 6)[1]
    totals = " · ".join(str(hand.total) for hand in hands if hand.cards)
    if page.lettering.width(totals, theme.BODY, True) > row.width:
        totals = ngettext("{count} hand", "{count} hands", len(hands))
    page.add(Text(row, totals, bold=True, align="left"))


def _draw_dice(page: Page, row: Box, faces: tuple[int, int]) -> None:
    for at, face in enumerate(faces):
        pose = Pose(row.x + 14 + 33 * at, row.centre[1] - 1, 0.32)
        page.add(Sprite(pose, Die(face), pose))
    page.add(Text(row.cut_left(68, 4)[1], str(sum(faces)), bold=True, align="left"))


def _draw_result(
    page: Page, box: Box, past: PastRound, seats: Sequence[PastSeat], outcome: str
) -> None:
    colour = colour_of(_RESULT_SIGNS.get(seats[0].result, 0) if len(seats) == 1 else 0)
    lines = [(outcome, colour)]
    side_bets = [bet for seat in seats for bet in seat.side_bets]
    side_net = sum(bet.net for bet in side_bets)
    if net := sum(seat.net for seat in seats) - side_net:
        lines.append((format_money(past.rules, net, signed=True), colour_of(net)))
    if side_bets:
        amount = format_money(past.rules, side_net, signed=True)
        lines.append((_("Side bets: {amount}", amount=amount), theme.MUTED))
    rows = box.at_most(height=24 * len(lines)).rows(len(lines), 0)
    for row, (words, ink) in zip(rows, lines, strict=True):
        size = theme.BODY if len(lines) < 3 else theme.SMALL
        page.add(Text(row, words, size, ink, bold=row is rows[0], align="right"))


def _tally(seats: Sequence[PastSeat]) -> str:
    wins = sum(seat.result == "win" for seat in seats)
    return ngettext("{count} of {seats} won", "{count} of {seats} won", wins, seats=len(seats))
