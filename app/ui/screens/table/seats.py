"""Who sits in each seat of a round, and what the screen may so far say of their money."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.games import events
from app.games.events import Event
from app.games.money import Cents, dollars
from app.play.state import RoundState, TableState
from app.ui.screens.table.panels import Nameplate
from app.views.matches import spell_score
from app.views.players import Player
from app.views.seats import Tally


def computer_seats(round_: RoundState) -> set[int]:
    return {seat for seat, player in enumerate(round_.players) if player and player.is_bot}


def peoples_seats(round_: RoundState) -> list[int]:
    """The seats that people hold, or all the seats if only computers play."""
    seats, computers = range(len(round_.players)), computer_seats(round_)
    return [seat for seat in seats if seat not in computers] or list(seats)


def tally_of(state: TableState, player: Player | None) -> Tally:
    return next((seat.tally for seat in state.seats if seat.player == player), Tally())


class ShownMoney(NamedTuple):
    """Bankrolls and scores, going by the events that have been shown so far."""

    saved: TableState
    shown: TableState
    """The last state that has been shown in full."""
    unshown: Sequence[Event]
    settlements: Sequence[events.Settled]
    uncounted: Callable[[Cents], Cents]

    def plate(self, seat: int) -> Nameplate:
        round_ = self.saved.round
        assert round_ is not None
        name, player = round_.names[seat], round_.players[seat]
        if not round_.rules.betting:
            return Nameplate(name, spell_score(round_.rules, tally_of(self.shown, player).wins))
        balance = round_.balances[seat]
        if self.saved.turn is None:  # A fresh bankroll may have come since that round.
            now = (each.balance for each in self.saved.seats if each.player == player)
            balance = next(now, balance)
        own = {seat} | {at for at, each in enumerate(round_.players) if each and each == player}
        to_come = sum(_gain(each) for each in self.unshown if getattr(each, "seat", None) in own)
        returned = sum(_gain(each) for each in self.settlements if each.seat in own)
        return Nameplate(name, dollars(balance - to_come - self.uncounted(returned)))


def _gain(event: Event) -> Cents:
    """What an event puts into its seat's bankroll."""
    match event:
        case events.Seated(bet=bet, side_bets=side_bets):
            return -bet - sum(side_bet.stake for side_bet in side_bets)
        case events.Moved(stake=stake):
            return -stake
        case events.SideBetSettled(side_bet=side_bet):
            return side_bet.stake + side_bet.net
        case events.Settled(returned=returned, side_bets=side_bets):
            return returned - sum(side_bet.stake + side_bet.net for side_bet in side_bets)
    return 0
