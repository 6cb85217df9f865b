"""What a player may see of a table. Nothing here holds the hole card or the order of the shoe."""

from msgspec import Struct

from app.games.dice import Roll
from app.games.events import Event
from app.games.money import Cents, has_betting, is_broke, largest_bet, smallest_bet
from app.games.moves import Turn
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.play.tables import Table
from app.views.players import Player, name_at


class SeatState(Struct, frozen=True):
    """A seated player. Amounts are 0 where nobody bets."""

    player: Player
    balance: Cents
    """Without what is staked in an open round."""
    last_bet: Cents | None = None
    """None before their first bet here, and when they sat the last round out."""
    sitting_out: bool = False


class RoundState(Struct, frozen=True):
    """The open round, or else the last one. It has its own rules and its own players."""

    rules: BlackjackRules
    players: tuple[Player | None, ...]
    """By seat. None once that player has been removed, or has cleared their stats."""
    balances: tuple[Cents, ...]
    events: tuple[Event, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name_at(seat, player) for seat, player in enumerate(self.players))


class ShoeState(Struct, frozen=True):
    size: int
    remaining: int
    shuffle_due: bool
    unseen: tuple[int, ...]
    """Aces, twos, ... ten-counts in the shoe and the hole together."""


class TableState(Struct, frozen=True):
    table: Table
    """With the rules in force: those of the open round, if there is one."""
    seats: tuple[SeatState, ...]
    """Who plays the next round, the current player first."""
    round: RoundState | None = None
    turn: Turn | None = None
    """None unless a round is open."""
    situation: Situation | None = None
    shoe: ShoeState | None = None
    """None for an endless deck, and for dice."""
    roll: Roll | None = None
    """The last game of dice."""
    closed: bool = False
    """The table is no longer offered, so no new round starts here."""

    def is_broke(self, seat: SeatState) -> bool:
        return is_broke(self.table.rules, seat.balance)

    @property
    def repeat_bets(self) -> dict[int, Cents] | None:
        """The last bets by player id, or None if somebody has to choose anew."""
        rules = self.table.rules
        if not has_betting(rules):
            return {seat.player.id: 0 for seat in self.seats}
        bets = {}
        for seat in self.seats:
            if seat.sitting_out:
                continue
            bet = seat.last_bet or 0
            if not smallest_bet(rules) <= bet <= largest_bet(rules, seat.balance):
                return None
            bets[seat.player.id] = bet
        return bets or None


class Update(Struct, frozen=True):
    """What an intent led to. It is already saved."""

    events: tuple[Event, ...]
    state: TableState


class Overview(Struct, frozen=True):
    """What the menu shows."""

    player: Player
    tables: tuple[Table, ...]
    """Those on offer, then any other with a hand waiting."""
    waiting: frozenset[str]
    """The names of the tables with an open round."""
    last_table: Table | None
    balance: Cents | None
    """The player's at the last table, if it has betting."""
