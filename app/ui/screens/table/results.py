"""What each seat has won or lost as far as it has been shown, and what deserves a celebration."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.games import events
from app.games.events import Event
from app.games.money import Cents, dollars, smallest_bet
from app.games.rules import Rules
from app.games.scene import SeatScene
from app.language import N_, _
from app.play.state import RoundState, TableState
from app.ui.art.moments import Moment
from app.ui.screens.table.panels import Nameplate
from app.views.matches import spell_score
from app.views.players import Player
from app.views.seats import Tally

_MOVES_MONEY = (events.Seated, events.Moved, events.SideBetSettled, events.Settled)


def computer_seats(round_: RoundState) -> set[int]:
    return {seat for seat, player in enumerate(round_.players) if player and player.is_bot}


def peoples_seats(round_: RoundState) -> list[int]:
    """The seats that people hold, or all the seats if only computers play."""
    seats, computers = range(len(round_.players)), computer_seats(round_)
    return [seat for seat in seats if seat not in computers] or list(seats)


def tally_of(state: TableState, player: Player | None) -> Tally:
    return next((seat.tally for seat in state.seats if seat.player == player), Tally())


def score_plates(round_: RoundState, shown: TableState) -> list[Nameplate]:
    """Each seat's wins in the last state that has been `shown` in full."""
    return [
        Nameplate(name, spell_score(round_.rules, tally_of(shown, player).wins))
        for name, player in zip(round_.names, round_.players, strict=True)
    ]


def bankroll_plates(
    saved: TableState,
    unshown: Sequence[Event],
    settlements: Sequence[events.Settled],
    uncounted: Callable[[Cents], Cents],
) -> list[Nameplate]:
    """Each seat's bankroll, wound back over what has not been shown or counted in yet."""
    round_ = saved.round
    assert round_ is not None
    owners = [player.id if player else f"seat {at}" for at, player in enumerate(round_.players)]
    balances = dict(zip(owners, round_.balances, strict=True))
    if saved.turn is None:  # A fresh bankroll may have come since that round.
        balances |= {seat.player.id: seat.balance for seat in saved.seats}
    for event in unshown:
        if isinstance(event, _MOVES_MONEY):
            balances[owners[event.seat]] -= _gain(event)
    for settled in settlements:
        balances[owners[settled.seat]] -= uncounted(_gain(settled))
    names = zip(round_.names, owners, strict=True)
    return [Nameplate(name, dollars(balances[owner])) for name, owner in names]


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


_CAPTIONS: dict[Moment, str] = {
    "blackjack": N_("BLACKJACK!"),
    "five_cards": N_("FIVE-CARD 21!"),
    "big_win": N_("BIG WIN!"),
}


class Highlight(NamedTuple):
    moment: Moment
    seat: int
    hand: int = 0

    @property
    def caption(self) -> str:
        return _(_CAPTIONS[self.moment])


def is_big_win(rules: Rules, net: Cents, balance: Cents) -> bool:
    """A tenth of the bankroll as it was, and four times the smallest bet."""
    return net > 0 and net >= max((balance - net) / 10, 4 * smallest_bet(rules))


def highlight_of(rules: Rules, seats: dict[int, SeatScene]) -> Highlight | None:
    """The rarest thing that has happened at these seats."""
    found = []
    for at, seat in seats.items():
        if not (settled := seat.settled):
            continue
        for position, (hand, result) in enumerate(zip(seat.hands, settled.hands, strict=True)):
            if result.outcome == "blackjack":
                found.append(Highlight("blackjack", at))
            elif result.outcome == "win" and hand.total == 21 and len(hand.cards) >= 5:
                found.append(Highlight("five_cards", at, position))
        if is_big_win(rules, settled.net, settled.balance):
            found.append(Highlight("big_win", at))
    order = ["five_cards", "blackjack", "big_win"]
    return min(found, key=lambda each: order.index(each.moment), default=None)
