"""Picks the results that deserve a celebration."""

from typing import NamedTuple

from app.games.money import Cents, smallest_bet
from app.games.rules import Rules
from app.games.scene import SeatScene
from app.language import N_, _
from app.ui.art.moments import Moment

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
