"""What the top bar says at a blackjack table, without running ahead of the cards."""

from collections.abc import Iterable

from app.coach.systems import HI_LO
from app.games import events
from app.games.events import Event
from app.games.money import Cents
from app.games.rules import BlackjackRules
from app.play.state import TableState
from app.ui.screens.table.choices import TopBar


def shown_balance(state: TableState, seat: int, unshown: Iterable[Event]) -> Cents:
    """A seat's saved balance, wound back over the events that have not been shown yet."""
    assert state.round is not None
    balance = state.round.balances[seat]
    if state.turn is None:  # A fresh bankroll may have come since that round.
        player = state.round.players[seat]
        balance = next((one.balance for one in state.seats if one.player == player), balance)
    for event in unshown:
        match event:
            case events.Settled(returned=returned) if event.seat == seat:
                balance -= returned
            case events.Seated(bet=stake) | events.Moved(stake=stake) if event.seat == seat:
                balance += stake
    return balance


def with_shoe(standing: TopBar, state: TableState, rules: BlackjackRules, counts: bool) -> TopBar:
    if (shoe := state.shoe) is None:
        return standing
    note = ""
    if shoe.shuffle_due and not state.turn:
        # Before the very first shuffle no card has been dealt, so no cut card has come.
        is_cut = rules.penetration and shoe.remaining < shoe.size
        note = "Cut card: shuffle next" if is_cut else ""
    elif counts and (now := HI_LO.count(shoe.unseen)):
        note = f"Count {now.running:+d} · true {now.true:+z.1f}".replace("-", "−")
    cut = 1 - rules.penetration if rules.penetration else None
    return standing._replace(shoe=shoe.remaining / shoe.size, cut=cut, shoe_note=note)
