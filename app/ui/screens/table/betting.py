"""Each seat in turn chooses its bet, and the last one deals."""

from collections.abc import Callable
from functools import partial

from app.games.money import Cents, bet_steps, dollars, largest_bet, smallest_bet
from app.language import _
from app.play.state import SeatState, Update
from app.ui import theme
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.table import seats
from app.ui.screens.table.choices import Choice, Choices, restart_choice
from app.ui.screens.table.felt import Zones
from app.ui.screens.table.frame import NEAR_MISS, TableScreen
from app.ui.screens.table.stakes import draw_chip_row, draw_chips
from app.ui.widgets.basics import Panel, Text


class Betting:
    """A bet of 0 sits the round out."""

    def __init__(self, screen: TableScreen, deal: Callable[[dict[int, Cents]], object]) -> None:
        self._screen, self._deal = screen, deal
        self._rules = screen.data.table.rules
        self._at = 0
        self._chosen: set[int] = set()
        self._bets = {seat.player.id: self._opening_bet(seat) for seat in screen.data.seats}

    @property
    def seat(self) -> SeatState:
        return self._screen.data.seats[self._at]

    @property
    def is_shared(self) -> bool:
        return len(self._bets) > 1

    def choices(self) -> Choices:
        seat, rules = self.seat, self._rules
        is_last = self._at == len(self._bets) - 1
        if self._screen.data.is_broke(seat):
            fresh = restart_choice(rules, self.start_afresh)
            if self.is_shared:
                return Choices(Choice("sit-out", _("SIT OUT"), self._go_on, "cross"), fresh)
            return Choices(Choice("menu", _("MENU"), self._screen.back, "menu"), fresh)
        bet, following = self._bets[seat.player.id], self._next_amount()
        change = Choice(
            "bet",
            _("BET"),
            partial(self._set, following),
            "plus",
            f"change to\n{dollars(following)}" if following else "sit out",
        )
        is_valid = bet >= smallest_bet(rules) or (self.is_shared and not bet)
        go_on = self._go_on if is_valid else None
        right = (
            Choice("deal", _("DEAL"), go_on, "tick")
            if is_last
            else Choice("next", _("NEXT"), go_on, "next", "seat")
        )
        limits = f"Bets are {dollars(smallest_bet(rules))} to {dollars(self._most)}."
        return Choices(change, right, lines=[limits])

    def draw(self, page: Page, felt: Box, row: Box) -> None:
        zones, seat = Zones.of(felt), self.seat
        bet, is_broke = self._bets[seat.player.id], self._screen.data.is_broke(seat)
        title, name = zones.dealer.inset(0, 18).cut_top(50, 0)
        page.add(
            Text(title, "Out of money" if is_broke else "Place your bet", 34, bold=True),
            Text(name, seat.player.name, theme.LARGE - 2, theme.GOLD, elide=True),
        )
        if self.is_shared:
            self._draw_seats(page, zones.middle)
        if is_broke:
            page.add(
                Text(
                    zones.player, "The game is over for this bankroll.\nA fresh one costs nothing."
                )
            )
            return
        x, y = zones.player.centre
        page.add(Panel(Box.around(x - 80, y, 96, 96), theme.SHADOW, theme.GOLD, 48))
        draw_chips(page, ("bet", self._at, 0), (x - 78, y + 4), bet)
        words = dollars(bet) if bet or not self.is_shared else "Sitting out"
        page.add(Text(Box(x - 14, y - 32, 220, 64), words, 44, bold=True, align="left"))
        # The first chip starts a new bet, rather than adding to the one that was suggested.
        draw_chip_row(page, row, bet if self._at in self._chosen else 0, self._most, self._set)

    @property
    def _most(self) -> Cents:
        return largest_bet(self._rules, self.seat.balance)

    def _draw_seats(self, page: Page, row: Box) -> None:
        everyone = self._screen.data.seats
        page.target("seats", row.inset(-8, -NEAR_MISS), None)
        for at, box in enumerate(seats.seat_boxes(row, len(everyone))):
            bet = self._bets[everyone[at].player.id]
            words = dollars(bet) if bet else "out"
            seats.draw_seat(page, box, everyone[at].player.name, at == self._at, words)
            page.target(("seat", at), box, partial(self._move_to, at))

    def _opening_bet(self, seat: SeatState) -> Cents:
        state, rules = self._screen.data, self._rules
        if state.is_broke(seat) or (seat.sitting_out and len(state.seats) > 1):
            return 0
        wanted = seat.last_bet or self._screen.host.options.bet or 0
        if smallest_bet(rules) <= wanted <= largest_bet(rules, seat.balance):
            return wanted
        return smallest_bet(rules)

    def _next_amount(self) -> Cents:
        steps = bet_steps(self._rules, self.seat.balance)
        bet = self._bets[self.seat.player.id]
        return next((step for step in steps if step > bet), 0 if self.is_shared else steps[0])

    def _set(self, bet: Cents) -> None:
        self._bets[self.seat.player.id] = bet
        self._chosen.add(self._at)
        self._screen.host.play_sound("chip")

    def _move_to(self, at: int) -> None:
        self._at = at
        self._screen.hand_over(self.seat.player.name)

    def _go_on(self) -> None:
        bets = {player: bet for player, bet in self._bets.items() if bet}
        too_small = [
            at for at, bet in enumerate(self._bets.values()) if 0 < bet < smallest_bet(self._rules)
        ]
        if self._at < len(self._bets) - 1:
            self._move_to(self._at + 1)
        elif too_small or not bets:
            self._screen.host.toast(
                f"Somebody must bet, and at least {dollars(smallest_bet(self._rules))}."
            )
            self._move_to(min(too_small, default=0))
        else:
            self._deal(bets)

    def start_afresh(self) -> None:
        player = self.seat.player.id

        def carry_on(update: Update) -> None:
            self._screen.data = update.state
            self._bets[player] = smallest_bet(self._rules)
            self._screen.host.play_sound("chip")
            self._screen.prompt_changed()

        self._screen.act(lambda session: session.start_afresh(player), carry_on)
