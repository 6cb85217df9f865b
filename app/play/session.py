"""A game session: takes an intent, applies the rules, saves, and returns what happened."""

import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random, SystemRandom
from typing import Literal, Self

from msgspec import structs

from app.games.chance import Chance
from app.games.dice import Call
from app.games.errors import RefusedError
from app.games.events import Event
from app.games.money import Cents, check_bet, has_betting, is_broke
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.games.shoe import Shoe
from app.language import _
from app.play.archive import Archive
from app.play.gradebook import Gradebook
from app.play.practice import Practice
from app.play.records import Records, waiting_tables
from app.play.roster import Roster, seat_players
from app.play.state import Overview, TableState, Update
from app.play.table_play import TablePlay
from app.play.tables import Table, table_named
from app.store.database import Connection, Store
from app.store.durability.saved import SavedStore
from app.store.queries import clearing, players, preferences
from app.views.preferences import Preferences
from app.views.progress import Progress, ignore_progress

Mode = Literal["saved", "practice", "unsaved"]


class Session:
    """Synchronous, for one thread at a time. Each intent is one transaction.

    RefusedError and StorageError both mean that the intent changed nothing. After a
    RecoveredError or a restore, everything has to be read again.
    """

    def __init__(
        self,
        store: Store,
        mode: Mode,
        tables: Sequence[Table],
        chance: Chance | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.mode = mode
        self.players = Roster(store)
        self.records = Records(store)
        self.archive = Archive(store)
        self.grades = Gradebook(store)
        self._store = store
        self._offered = {table.name: table for table in tables}
        self._chance = chance or SystemRandom()
        self._clock = clock
        self._table: Table | None = None
        self._cards: Sequence[str] = ()
        self._dice: Sequence[int] = ()
        self._bankroll: Cents | None = None

    @classmethod
    def open(
        cls,
        data_dir: Path,
        tables: Sequence[Table],
        chance: Chance | None = None,
        clock: Callable[[], float] = time.time,
        progress: Progress = ignore_progress,
    ) -> Self:
        """Real play. Raises StorageError where nothing can be saved.

        `progress` hears of an upgrade, and of a recovery whenever one happens.
        """
        return cls(SavedStore(data_dir, progress), "saved", tables, chance, clock)

    @classmethod
    def practice(cls, tables: Sequence[Table], practice: Practice) -> Self:
        """Play in memory. The cards go on top of the first shoe, and the dice are rolled first."""
        chance = None if practice.seed is None else Random(practice.seed)
        self = cls(Store.in_memory(), "practice", tables, chance)
        self._cards, self._dice, self._bankroll = practice.cards, practice.dice, practice.bankroll
        return self

    @classmethod
    def unsaved(cls, tables: Sequence[Table]) -> Self:
        """Play in memory, for when no storage works."""
        return cls(Store.in_memory(), "unsaved", tables)

    def close(self) -> None:
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def notices(self) -> tuple[str, ...]:
        """The recoveries that the player has yet to be told of, also from before a restart."""
        return self._store.notices.texts if isinstance(self._store, SavedStore) else ()

    def mark_notices_seen(self) -> None:
        if isinstance(self._store, SavedStore):
            self._store.notices.clear()

    def overview(self) -> Overview:
        with self._store.reading() as db:
            waiting = waiting_tables(db)
            tables = {**self._offered, **waiting}
            last = tables.get(preferences.load(db).last_table or "")
            balance = None
            if last and has_betting(last.rules):
                balance = self._play_at(db, last).state().seats[0].balance
            player = players.seated(db)[0]
        return Overview(player, tuple(tables.values()), frozenset(waiting), last, balance)

    def preferences(self) -> Preferences:
        with self._store.reading() as db:
            return preferences.load(db)

    def prefer(self, **changes: object) -> Preferences:
        with self._store.writing() as db:
            preferences.save(db, changes)
            return preferences.load(db)

    def sit(
        self, name: str, *, player: str | None = None, seats: int = 1, bet: Cents | None = None
    ) -> TableState:
        """Go to a table on offer, or to any other with a hand waiting. The intents act there.

        `player` and `seats` say who comes along. If none of them can cover `bet`, nobody moves.
        """
        with self._store.writing() as db:
            table = table_named(name, {**self._offered, **waiting_tables(db)})
            if self._cards and isinstance(table.rules, BlackjackRules):
                Shoe(table.rules.decks).stack(self._cards)  # Refuses what the shoe cannot hold.
            preferences.save(db, {"last_table": table.name})
            seat_players(db, player, seats)
            state = self._play_at(db, table).state()
            funds = max(seat.balance for seat in state.seats[:seats])
            # A waiting hand and a fresh bankroll both come before the bet.
            if bet is not None and not state.turn and not is_broke(table.rules, funds):
                check_bet(table.rules, bet, funds)
        self._table = table
        return state

    def state(self) -> TableState:
        with self._store.reading() as db:
            return self._here(db).state()

    def deal(self, bets: Mapping[int, Cents]) -> Update:
        """Start a round with a bet by player id, 0 where nobody bets. The others sit out."""
        with self._store.writing() as db:
            events = self._here(db).deal(bets, self._cards, self._chance)
            update = Update(tuple(events), self._here(db).state())
        self._cards = ()
        return update

    def move(self, move: Move) -> Update:
        return self._play_on(lambda play: play.move(move, self._chance))

    def stay_on_all(self) -> Update:
        return self._play_on(lambda play: play.stay_on_all(self._chance))

    def roll(self, call: Call, stake: Cents) -> Update:
        """Play a game of dice as the current player. The result is the state's `roll`."""
        loaded = list(self._dice)
        with self._store.writing() as db:
            self._here(db).roll(call, stake, loaded, self._chance)
            update = Update((), self._here(db).state())
        self._dice = loaded
        return update

    def start_afresh(self, player_id: int) -> Update:
        with self._store.writing() as db:
            self._here(db).start_afresh(player_id)
            return Update((), self._here(db).state())

    def clear_stats(
        self, player_id: int | None = None, progress: Progress = ignore_progress
    ) -> None:
        """Take a backup, then clear the figures and history of one player or of everyone."""
        with self._store.erasing("clear", progress) as db:
            clearing.clear_stats(db, player_id)

    def restore(self, backup: Path, progress: Progress = ignore_progress) -> Path:
        """Check a backup and put it in place. Returns the file that keeps what it replaced."""
        if not isinstance(self._store, SavedStore):
            raise RefusedError(
                _("Nothing is saved in this game, so nothing can be restored into it.")
            )
        return self._store.restore(backup, progress)

    def _play_on(self, intent: Callable[[TablePlay], list[Event]]) -> Update:
        with self._store.writing() as db:
            play = self._here(db)
            events = intent(play)
            state = self._here(db).state()
            if state.round is None:  # The owner has made it a dice table since the deal.
                state = structs.replace(play.state(), closed=True)
        return Update(tuple(events), state)

    def _here(self, db: Connection) -> TablePlay:
        if self._table is None:
            raise RefusedError(_("Choose a table first."))
        name = self._table.name
        return self._play_at(
            db, waiting_tables(db).get(name) or self._offered.get(name, self._table)
        )

    def _play_at(self, db: Connection, table: Table) -> TablePlay:
        closed = table.name not in self._offered
        return TablePlay(db, table, closed, self._bankroll, int(self._clock()))
