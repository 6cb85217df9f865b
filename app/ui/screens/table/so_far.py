"""Bankrolls, the shoe and the count as far as the screen has got, never ahead of the cards."""

from collections.abc import Sequence

from app.coach.systems import CountingSystem
from app.games import events
from app.games.events import Event
from app.games.money import Cents
from app.games.rules import BlackjackRules
from app.games.scene import Scene
from app.language import _, number
from app.play.state import ShoeState, TableState
from app.ui.screens.table.scenery import ShoeLevel


def seats_sharing(state: TableState, seat: int) -> list[int]:
    """The seats of the round that play from the same bankroll as this one."""
    assert state.round is not None
    players = state.round.players
    return [
        at
        for at, player in enumerate(players)
        if at == seat or (player and player == players[seat])
    ]


def shown_balance(state: TableState, seat: int, unshown: Sequence[Event]) -> Cents:
    """A seat's saved balance, wound back over the events that have not been shown yet."""
    assert state.round is not None
    balance, own = state.round.balances[seat], seats_sharing(state, seat)
    if state.turn is None:  # A fresh bankroll may have come since that round.
        player = state.round.players[seat]
        balance = next((one.balance for one in state.seats if one.player == player), balance)
    return balance - sum(gain(event) for event in unshown if getattr(event, "seat", None) in own)


def gain(event: Event) -> Cents:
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


def shoe_level(
    shoe: ShoeState | None, rules: BlackjackRules, scene: Scene | None, unshown: Sequence[Event]
) -> ShoeLevel:
    if shoe is None:
        return ShoeLevel()
    to_come = sum(isinstance(event, events.Dealt | events.HoleDealt) for event in unshown)
    left, on_the_felt = min(shoe.size, shoe.remaining + to_come), 0
    if scene:
        hands = [scene.dealer, *(hand for seat in scene.seats for hand in seat.hands)]
        on_the_felt = scene.hole_down + sum(len(hand.cards) for hand in hands)
    behind_cut = round(shoe.size * (1 - rules.penetration)) if rules.penetration else 0
    return ShoeLevel(shoe.size, left, behind_cut, max(0, shoe.size - left - on_the_felt))


def shoe_note(state: TableState, rules: BlackjackRules, system: CountingSystem | None) -> str:
    if (shoe := state.shoe) is None:
        return ""
    if shoe.shuffle_due and not state.turn:
        # Before the very first shuffle no card has been dealt, so no cut card has come.
        is_cut = rules.penetration and shoe.remaining < shoe.size
        return _("Cut card: shuffle next") if is_cut else ""
    if system and (now := system.count(shoe.unseen)):
        running, true = number(now.running, signed=True), number(now.true, 1, signed=True)
        return _("Count {running} · true {true}", running=running, true=true)
    return ""
