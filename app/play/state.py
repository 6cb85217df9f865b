"""What a player may see of a table. Nothing here holds the hole card or the order of the shoe."""

from msgspec import Struct, field

from app.games import side_bets
from app.games.dice import Roll
from app.games.events import Event
from app.games.money import Cents, has_betting, is_broke, largest_bet, smallest_bet
from app.games.moves import Turn
from app.games.rules import BlackjackRules, DiceRules, seats_at
from app.games.situation import Situation
from app.games.wager import MAX_SEATS_EACH
from app.play.tables import Table
from app.views.matches import ChallengeState, MatchState
from app.views.players import Player, name_at
from app.views.seats import BankrollRun, Bet, Experience, Tally


class SeatState(Struct, frozen=True):
    """A seated player. Amounts are 0 where nobody bets, and match chips in a match."""

    player: Player
    balance: Cents
    """Without what is staked in an open round."""
    last_bets: tuple[Bet, ...] | None = None
    """One for each hand: none if they sat the last round out, and None before their first bet."""
    tally: Tally = field(default_factory=Tally)
    run: BankrollRun = field(default_factory=BankrollRun)
    next_bet: Bet | None = None
    """What a computer will bet."""
    experience: Experience = "practised"

    @property
    def last_bet(self) -> Cents | None:
        """The player's last bet on their first hand."""
        return self.last_bets[0].amount if self.last_bets else None

    @property
    def sitting_out(self) -> bool:
        return self.last_bets == ()


class SeatRoll(Struct, frozen=True):
    player: Player
    roll: Roll


class RoundState(Struct, frozen=True):
    """The open round, or else the last one. It has its own rules and its own players."""

    rules: BlackjackRules
    players: tuple[Player | None, ...]
    """By seat, so once for each hand. None for one who was removed, or cleared their stats."""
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
    """One for each player: the current one first and computers last. A match keeps them all."""
    round: RoundState | None = None
    turn: Turn | None = None
    """None unless a round is open."""
    situation: Situation | None = None
    shoe: ShoeState | None = None
    """None for an endless deck, and for dice."""
    rolls: tuple[SeatRoll, ...] = ()
    """The last throw of the dice."""
    match: MatchState | None = None
    closed: bool = False
    """The table is no longer offered, so no new round starts here."""

    @property
    def roll(self) -> Roll | None:
        """The first seat's roll."""
        return self.rolls[0].roll if self.rolls else None

    @property
    def challenge(self) -> ChallengeState | None:
        return self.match.challenge if self.match else None

    def seat_of(self, player: Player | None) -> SeatState | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def is_broke(self, seat: SeatState) -> bool:
        return is_broke(self.table.rules, seat.balance)

    @property
    def to_bet(self) -> tuple[SeatState, ...]:
        """Who can take part in the next round, in betting order."""
        if self.match is None:
            return self.seats
        seats = {seat.player: seat for seat in self.seats}
        return tuple(seats[player] for player in self.match.up)

    @property
    def dealt_in(self) -> tuple[SeatState, ...]:
        """The same players in the order of their seats, which stays as the betting rotates."""
        to_bet = self.to_bet
        return tuple(seat for seat in self.seats if seat in to_bet)

    @property
    def knocked_out(self) -> tuple[Player, ...]:
        """The people whom the last round has put out of the match."""
        if self.match is None or self.turn:
            return ()
        played = self.round.players if self.round else [each.player for each in self.rolls]
        out = (place.player for place in self.match.standings if place.out)
        return tuple(player for player in out if player in played and not player.is_bot)

    def most_hands(self, seat: SeatState) -> int:
        """How many hands leave the others a seat each. Outside a match, computers give way."""
        rules = self.table.rules
        if isinstance(rules, DiceRules) or (self.match and self.match.by_wins):
            return 1
        others = [one for one in self.to_bet if one.player != seat.player]
        taken = sum(bool(self.match) or not one.player.is_bot for one in others)
        return max(1, min(MAX_SEATS_EACH, rules.seats - taken))

    @property
    def repeat_bets(self) -> dict[int, tuple[Bet, ...]] | None:
        """The people's last bets by player id, or None if somebody has to choose anew.

        It is empty when only computers are up in a match.
        """
        rules = self.table.rules
        people = [seat for seat in self.to_bet if not seat.player.is_bot]
        if not people:
            return {} if self.to_bet else None
        if not has_betting(rules):
            return {seat.player.id: (Bet(0),) for seat in people}
        playing = [seat for seat in people if not seat.sitting_out]
        bets = {seat.player.id: seat.last_bets or () for seat in playing}
        bots = len(self.to_bet) - len(people) if self.match else 0
        fit = 0 < sum(map(len, bets.values())) <= seats_at(rules) - bots
        return bets if fit and all(map(self._can_repeat, playing)) else None

    def _can_repeat(self, seat: SeatState) -> bool:
        rules, bets = self.table.rules, seat.last_bets or ()
        offered = {} if isinstance(rules, DiceRules) else side_bets.offered(rules)
        return 0 < sum(bet.total for bet in bets) <= seat.balance and all(
            smallest_bet(rules) <= bet.amount <= largest_bet(rules, seat.balance)
            and bet.side.keys() <= offered.keys()
            for bet in bets
        )


class Update(Struct, frozen=True):
    """What an intent led to. It is already saved."""

    events: tuple[Event, ...]
    state: TableState


class Overview(Struct, frozen=True):
    """What the menu shows."""

    player: Player
    tables: tuple[Table, ...]
    """Those on offer, then any other with a hand or a match waiting."""
    waiting: frozenset[str]
    """The names of the tables with an open round."""
    last_table: Table | None
    balance: Cents | None
    """The player's at the last table, if it has betting and shows no match."""
    matches: frozenset[str] = frozenset()
    """The names of the tables that show a match."""
    guest: Player | None = None
    """While a guest plays. The tables and the balance are then the guest's."""
