"""Applies a player's intent to one table, inside one transaction."""

from collections.abc import Mapping, Sequence

from app.games import dice
from app.games.cards import DECK, count_values
from app.games.chance import Chance
from app.games.errors import RefusedError
from app.games.events import Event
from app.games.hand import high_ace_busts
from app.games.money import Cents, coins, has_betting, is_broke, starting_bankroll
from app.games.moves import Move
from app.games.round import Round
from app.games.rules import BlackjackRules, DiceRules, seats_at
from app.games.shoe import Shoe
from app.language import N_, _
from app.play.state import RoundState, SeatState, ShoeState, TableState
from app.play.tables import Table
from app.store.database import Connection
from app.store.queries import accounts, grades, players, rounds, tables
from app.store.queries.accounts import PlayerAccount
from app.store.queries.tables import SavedTable, game_of
from app.views.players import Player

_LARGEST_STAKE = 10**14
"""Loaded dice could otherwise double a bankroll out of the database's 64 bits."""
_NO_CARDS = N_("There are no cards at this table. Choose under, seven or over.")


class TablePlay:
    """Nothing outlives the transaction, so a failed commit leaves nothing to undo."""

    def __init__(
        self, db: Connection, table: Table, closed: bool, bankroll: Cents | None, now: int
    ) -> None:
        self._db = db
        self._closed = closed
        self._now = now
        self._saved = tables.find(db, table.name, game_of(table.rules))
        self._table = table
        self._bankroll = bankroll

    def deal(
        self, bets: Mapping[int, Cents], stacked: Sequence[str], chance: Chance
    ) -> list[Event]:
        rules = self._table.rules
        if not isinstance(rules, BlackjackRules):
            raise RefusedError(_(_NO_CARDS))
        saved = self._prepare()
        seated = [self._account(saved, player) for player in self._seated()]
        playing = [account for account in seated if account.player.id in bets]
        if len(playing) < len(bets):
            raise RefusedError(_("Only a seated player can play."))
        if not playing:
            raise RefusedError(_("Everyone is sitting out. Place a bet first."))
        shoe = saved.shoe or Shoe(rules.decks)
        if stacked:
            shoe.stack(stacked)
        stakes = [(bets[account.player.id], self._funds(account)) for account in playing]
        round_ = Round.deal(rules, shoe, stakes, chance)
        for account in seated if rules.betting else ():
            accounts.remember_bet(self._db, account.id, bets.get(account.player.id, 0))
        accounts.set_open_seats(self._db, saved.id, [account.id for account in playing])
        self._save(saved, round_)
        return round_.events

    def move(self, move: Move, chance: Chance) -> list[Event]:
        saved, round_ = self._open_round()
        assert round_.turn is not None
        account = accounts.in_open_round(self._db, saved.id)[round_.turn.seat]
        situation = round_.situation()
        events = round_.play(move, chance)
        grades.add_decision(self._db, account.id, situation, move)
        self._save(saved, round_)
        return events

    def stay_on_all(self, chance: Chance) -> list[Event]:
        """End the round without another card or stake. The coach does not grade this."""
        saved, round_ = self._open_round()
        events = []
        while turn := round_.turn:
            passive = [Move.STAY, Move.DECLINE, Move.ACE_LOW]
            if not high_ace_busts(round_.situation().total):
                passive.insert(0, Move.ACE_HIGH)
            events += round_.play(next(move for move in passive if move in turn.moves), chance)
        self._save(saved, round_)
        return events

    def roll(self, call: dice.Call, stake: Cents, loaded: list[int], chance: Chance) -> None:
        rules = self._table.rules
        if not isinstance(rules, DiceRules):
            raise RefusedError(_("There are no dice at this table."))
        saved = self._prepare()
        account = self._account(saved, self._seated()[0])
        if _LARGEST_STAKE < stake <= self._funds(account):
            raise RefusedError(
                _("The house covers no stake above {stake}.", stake=coins(_LARGEST_STAKE))
            )
        roll = dice.roll(rules, call, stake, self._funds(account), chance, loaded)
        accounts.remember_bet(self._db, account.id, stake)
        rounds.finish(self._db, saved, [account.id], roll, self._now)

    def start_afresh(self, player_id: int) -> None:
        rules, saved = self._table.rules, self._prepare()
        player = next((one for one in self._seated() if one.id == player_id), None)
        if player is None:
            raise RefusedError(_("Only a seated player can start afresh."))
        account = self._account(saved, player)
        funds = self._funds(account)
        if not is_broke(rules, funds):
            raise RefusedError(_("A fresh bankroll is only for a player who cannot cover a bet."))
        accounts.book(self._db, account.id, "fresh", starting_bankroll(rules) - funds)

    def state(self) -> TableState:
        table = self._table
        saved = tables.find(self._db, table.name, game_of(table.rules))
        held = accounts.at_table(self._db, saved.id) if saved else {}
        if saved and saved.round:
            return self._open_state(saved, saved.round, held)
        seats = tuple(self._seat(player, held.get(player.id), None) for player in self._seated())
        past = rounds.get(self._db, saved.last_round_id) if saved and saved.last_round_id else None
        if isinstance(table.rules, DiceRules):
            own = past and [seat.player for seat in past.seats] == [seats[0].player]
            return TableState(table, seats, roll=past.roll if past and own else None)
        last = None
        if past and past.seats and isinstance(past.rules, BlackjackRules):
            who = tuple(seat.player for seat in past.seats)
            balances = tuple(seat.balance for seat in past.seats)
            last = RoundState(past.rules, who, balances, past.events)
        shoe = saved.shoe if saved and saved.rules == table.rules else None
        return TableState(
            table, seats, last, shoe=_shoe_between_rounds(table.rules, shoe), closed=self._closed
        )

    def _open_state(
        self, saved: SavedTable, round_: Round, held: Mapping[int, PlayerAccount]
    ) -> TableState:
        who = tuple(account.player for account in accounts.in_open_round(self._db, saved.id))
        funds = tuple(seat.funds for seat in round_.seats)
        situation = round_.situation()
        return TableState(
            self._table,
            tuple(self._seat(player, held.get(player.id), round_) for player in self._seated()),
            RoundState(round_.rules, who, funds, tuple(round_.events)),
            round_.turn,
            situation,
            _shoe_state(round_.rules, round_.shoe, situation.unseen) if situation.unseen else None,
            closed=self._closed,
        )

    def _seat(
        self, player: Player, account: PlayerAccount | None, round_: Round | None
    ) -> SeatState:
        if account is None or not has_betting(self._table.rules):
            return SeatState(player, self._funds(None))
        funds = self._funds(account)
        if round_ and account.open_seat is not None:
            funds = round_.seats[account.open_seat].funds
        return SeatState(player, funds, account.last_bet or None, account.last_bet == 0)

    def _seated(self) -> tuple[Player, ...]:
        return players.seated(self._db)[: seats_at(self._table.rules)]

    def _funds(self, account: PlayerAccount | None) -> Cents:
        if not has_betting(self._table.rules):
            return 0
        if account and account.balance is not None:
            return account.balance
        return starting_bankroll(self._table.rules) if self._bankroll is None else self._bankroll

    def _account(self, saved: SavedTable, player: Player) -> PlayerAccount:
        bankroll = self._funds(None) if has_betting(saved.rules) else None
        return accounts.ensure(self._db, player.id, saved.id, bankroll)

    def _prepare(self) -> SavedTable:
        if self._saved and self._saved.round:
            raise RefusedError(_("Finish this round first."))
        if self._closed:
            raise RefusedError(_("This table is no longer offered. Choose another."))
        return tables.prepare(self._db, self._table.name, self._table.title, self._table.rules)

    def _open_round(self) -> tuple[SavedTable, Round]:
        if isinstance(self._table.rules, DiceRules):
            raise RefusedError(_(_NO_CARDS))
        if not (self._saved and self._saved.round):
            raise RefusedError(_("No hand is in play. Deal first."))
        return self._saved, self._saved.round

    def _save(self, saved: SavedTable, round_: Round) -> None:
        tables.save_round(self._db, saved.id, round_)
        if round_.turn is None:
            seated = [account.id for account in accounts.in_open_round(self._db, saved.id)]
            rounds.finish(self._db, saved, seated, round_.events, self._now)
            accounts.set_open_seats(self._db, saved.id, [])


def _shoe_between_rounds(rules: BlackjackRules, shoe: Shoe | None) -> ShoeState | None:
    if rules.decks == "endless":
        return None
    shoe = shoe or Shoe(rules.decks, list(DECK * rules.decks))
    return _shoe_state(rules, shoe, count_values(shoe.cards + shoe.stacked))


def _shoe_state(rules: BlackjackRules, shoe: Shoe, unseen: tuple[int, ...]) -> ShoeState:
    return ShoeState(shoe.size, shoe.remaining, shoe.shuffle_due(rules.penetration), unseen)
