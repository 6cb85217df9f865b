"""What each seat has won or lost as far as it has been shown, and what deserves a celebration."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from app.games import events
from app.games.events import SIGN, Event, Result, Settled, result_of
from app.games.money import Cents, dollars, has_betting, smallest_bet
from app.games.narration import headline, outcome_label, tally, verdict
from app.games.rules import Rules
from app.language import N_, _
from app.play.state import RoundState, TableState
from app.ui.art.moments import Moment
from app.ui.screens.table.panels import Nameplate, colour_of
from app.ui.screens.table.playback import RoundView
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
        Nameplate(
            name,
            spell_score(round_.rules, tally_of(shown, player).wins),
            colour_of(shown.match, player),
        )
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
    return [
        Nameplate(name, dollars(balances[owner]), colour_of(saved.match, player))
        for name, owner, player in zip(round_.names, owners, round_.players, strict=True)
    ]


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


class Summary(NamedTuple):
    result: Result
    title: str
    reason: str


def is_big_win(rules: Rules, net: Cents, balance: Cents) -> bool:
    """A tenth of the bankroll as it was, and four times the smallest bet."""
    return net > 0 and net >= max((balance - net) / 10, 4 * smallest_bet(rules))


def by_player(view: RoundView, seats: Iterable[int]) -> dict[str, list[Settled]]:
    """The results at these seats of a finished round, by their players' names."""
    results: dict[str, list[Settled]] = {}
    for seat in seats:
        results.setdefault(view.names[seat], []).append(view.settlements[seat])
    return results


def joint_result(rules: Rules, seats: Sequence[Settled]) -> Result:
    """Whether several seats together won or lost: by their money, or else by their number."""
    return result_of(sum(one.net if has_betting(rules) else SIGN[one.result] for one in seats))


def highlight_of(rules: Rules, view: RoundView, seats: Iterable[int]) -> Highlight | None:
    """The rarest thing that has happened at these seats to a player who won the round."""
    found = []
    for own in by_player(view, seats).values():
        if joint_result(rules, own) != "win":
            continue
        if is_big_win(rules, sum(one.net for one in own), own[0].balance):
            found.append(Highlight("big_win", max(own, key=lambda one: one.net).seat))
        for settled in own:
            hands = zip(view.scene.seats[settled.seat].hands, settled.hands, strict=True)
            for position, (hand, result) in enumerate(hands):
                if result.outcome == "blackjack":
                    found.append(Highlight("blackjack", settled.seat))
                elif result.outcome == "win" and hand.total == 21 and len(hand.cards) >= 5:
                    found.append(Highlight("five_cards", settled.seat, position))
    order = ["five_cards", "blackjack", "big_win"]
    return min(found, key=lambda each: order.index(each.moment), default=None)


def summary(rules: Rules, view: RoundView, seats: Iterable[int]) -> Summary | None:
    """What a finished round came to for the people at these seats.

    There is none for several people of whom each has just one amount, which lies on their cards.
    """
    results = by_player(view, seats)
    if len(results) > 1:
        totals = [
            _("{name}: {result}.", name=name, result=_total(own))
            for name, own in results.items()
            if has_betting(rules) and (own[1:] or own[0].side_net or own[0].hands[1:])
        ]
        return Summary("tie", _("In all"), " ".join(totals)) if totals else None
    [own] = results.values()
    result, first = joint_result(rules, own), own[0]
    if len(own) == 1 and not first.side_net:
        return Summary(first.result, headline(first), verdict(first, view.scene))
    title = _("{amount} in all", amount=_total(own))
    if len(own) == 1:
        return Summary(result, title, f"{headline(first)}. {verdict(first, view.scene)}")
    hands = [
        hand.net if has_betting(rules) else SIGN[one.result] for one in own for hand in one.hands
    ]
    return Summary(result, title if has_betting(rules) else outcome_label(result), tally(hands))


def _total(seats: Sequence[Settled]) -> str:
    return dollars(sum(one.net for one in seats), signed=True)
