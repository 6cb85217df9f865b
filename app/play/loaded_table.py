"""One table as it is saved, with who sits there and what each of them holds."""

from msgspec import Struct, structs

from app.games.errors import RefusedError
from app.games.money import Cents, has_betting, is_broke, starting_bankroll
from app.games.rules import seats_at
from app.language import _
from app.play.tables import Table
from app.store.database import Connection
from app.store.queries import accounts, players, sittings, tables
from app.store.queries.accounts import PlayerAccount
from app.store.queries.tables import SavedTable, game_of
from app.store.seating import Match, Purse, Seating
from app.views.players import Player, bot, guest, visitor
from app.views.seats import Bet, Tally


class TableChoice(Struct, frozen=True):
    """The table that a session has gone to, and how."""

    table: Table
    closed: bool = False
    """It is no longer offered."""
    bots: int = 0
    most_people: int | None = None
    """How many of the seated players come along, if not all."""
    bankroll: Cents | None = None
    """In place of the table's starting bankroll."""


class LoadedTable:
    """Read once in a transaction, and of no use after it, so a failed commit needs no undoing."""

    def __init__(self, db: Connection, choice: TableChoice) -> None:
        self.db = db
        self.choice = choice
        self._load()

    def _load(self) -> None:
        table = self.choice.table
        self.sitting = sittings.current(self.db)
        self.saved = saved = tables.find(
            self.db, table.name, game_of(table.rules), self.sitting.guest
        )
        self.seating = saved.seating if saved else Seating()
        self.match = self.seating.match
        if saved and (saved.round or self.match):
            table = Table(saved.name, saved.title, saved.rules)
        self.table = table
        """With the rules in force: those of an open round or a match, if there is one."""
        in_play = self.seating.players + (self.match.players if self.match else [])
        seated, self._people = players.seated_and_named(self.db, in_play)
        self.players = self._players([guest()] if self.sitting.guest else seated)
        """Who plays the next round, or all the players of the match."""
        self._accounts: dict[int, PlayerAccount] = {}
        if saved:
            self._accounts = accounts.at_table(self.db, saved.table_id, list(self._people))
        if not self.match and self.seating.sitting != self.sitting.number:
            self.seating.sitting = self.sitting.number
            for player_id, purse in self.seating.purses.items():
                self.seating.purses[player_id] = structs.replace(purse, tally=Tally())

    def _players(self, people: list[Player]) -> list[Player]:
        if self.match:
            return [self.player(player_id) for player_id in self.match.players]
        bots = [bot(number + 1) for number in range(self.choice.bots)]
        return (people[: self.choice.most_people] + bots)[: seats_at(self.table.rules)]

    @property
    def closed(self) -> bool:
        """Whether no new round can start because the table is no longer offered."""
        return self.choice.closed and not (self.match and not self.match.over)

    def player(self, player_id: int) -> Player:
        return self._people.get(player_id) or visitor(player_id)

    def uses_account(self, player: Player) -> bool:
        """Whether the player's money here is their own bankroll, with a ledger behind it."""
        return not (self.match or player.is_visitor)

    def account(self, player: Player) -> PlayerAccount:
        """A saved player's account here. It exists once `prepare` has been called."""
        return self._accounts[player.id]

    def purse(self, player: Player) -> Purse:
        """What a player holds, or would start with. A broke computer starts afresh by itself."""
        rules = self.table.rules
        if self.uses_account(player):
            account = self._accounts.get(player.id)
            held, has_bankroll = (account.purse, account.has_bankroll) if account else (None, False)
        else:
            held = self.seating.purses.get(player.id)
            has_bankroll = held is not None and held.run.peak > 0
        tally = held.tally if held else Tally()
        if not has_betting(rules):
            return Purse(0, tally=tally)
        if held and player.is_bot and not self.match and is_broke(rules, held.balance):
            has_bankroll = False
        if held and has_bankroll:
            return held
        return structs.replace(Purse.fresh(self._starting_funds()), tally=tally)

    def remember_bets(self, player: Player, bets: tuple[Bet, ...]) -> None:
        purse = structs.replace(self.purse(player), last_bets=bets)
        if self.uses_account(player):
            account = self._accounts[player.id] = structs.replace(self.account(player), purse=purse)
            accounts.remember_bets(self.db, account.id, bets)
        else:
            self.seating.purses[player.id] = purse

    def prepare(self, match: Match | None = None) -> SavedTable:
        """Ready the table for a new round or a new match, and open the accounts that it needs."""
        if not self.match:
            table = self.choice.table
            tables.prepare(self.db, table.name, table.title, table.rules, self.sitting.guest, match)
            self._load()
        assert self.saved is not None
        if [player for player in self.players if self._open_account(self.saved, player)]:
            self._accounts = accounts.at_table(self.db, self.saved.table_id, list(self._people))
        return self.saved

    def begin_sitting_if_due(self, now: int) -> None:
        """An open round or an unfinished match carries its sitting on, however long the break."""
        under_way = (self.saved and self.saved.round) or (self.match and not self.match.over)
        if self.sitting.is_over(now) and not under_way:
            sittings.begin(self.db)
            self._load()

    def expect_open(self) -> None:
        if self.closed:
            raise RefusedError(_("This table is no longer offered. Choose another."))

    def _open_account(self, saved: SavedTable, player: Player) -> bool:
        """Return whether anything was missing."""
        account, betting = self._accounts.get(player.id), has_betting(saved.rules)
        if player.is_visitor or (account and (account.has_bankroll or not betting)):
            return False
        account_id = account.id if account else accounts.add(self.db, player.id, saved.table_id)
        if betting:
            fresh = Purse.fresh(self._starting_funds())
            accounts.book(self.db, account_id, "opening", fresh.balance)
            accounts.save_run(self.db, account_id, fresh.run)
        return True

    def _starting_funds(self) -> Cents:
        bankroll = self.choice.bankroll
        return starting_bankroll(self.table.rules) if bankroll is None else bankroll
