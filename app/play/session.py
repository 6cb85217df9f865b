"""A game session: takes an intent, applies the rules, saves, and returns what happened."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random, SystemRandom
from typing import Literal, Self

from msgspec import structs

from app.coach.gradebook import Gradebook
from app.games.chance import Chance
from app.games.errors import RefusedError
from app.games.events import Event
from app.games.money import Cents, check_bet, is_broke
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.games.shoe import Shoe
from app.language import _
from app.play import challenges, matches
from app.play.archive import Archive
from app.play.badges import Badges
from app.play.loaded_table import LoadedTable, TableChoice
from app.play.practice import Practice
from app.play.records import Records
from app.play.removed import Removed
from app.play.roster import Roster, match_players, seat_players
from app.play.saved_setup import SetupStore
from app.play.scores import Scores
from app.play.state import Overview, TableState, Update
from app.play.table_play import Clock, TablePlay
from app.play.table_state import overview, reachable_tables, state_of
from app.play.tables import DEFAULT_TABLE, Table, table_named
from app.play.visit import Visit
from app.store.cache import Cache
from app.store.database import Connection, Store
from app.store.durability.saved import SavedStore
from app.store.queries import experience, preferences, sittings
from app.store.queries.tables import waiting
from app.views.preferences import Preferences
from app.views.progress import Progress, ignore_progress
from app.views.seats import Bet
from hardware import clock as hardware_clock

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
        self.removed = Removed(store)
        self.challenges = challenges.Challenges(store)
        self.archive = Archive(store)
        self.badges = Badges(store, is_saved=mode == "saved")
        self.grades = Gradebook(store, Cache(store.path.parent if mode == "saved" else None))
        self.setup = SetupStore(store)
        self.visit = Visit(store)
        self._store = store
        self.offer(tables)
        self._chance = chance or SystemRandom()
        self._clock = Clock(clock, hardware_clock.is_set)
        self._choice: TableChoice | None = None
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
        return cls(SavedStore(data_dir, progress, clock), "saved", tables, chance, clock)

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

    def offer(self, tables: Sequence[Table]) -> None:
        """Replace the tables on offer. A waiting hand keeps the rules that it was dealt by."""
        self._offered = {table.name: table for table in tables}
        self.scores = Scores(self._store, tables)

    @property
    def offered(self) -> frozenset[str]:
        return frozenset(self._offered)

    def overview(self) -> Overview:
        with self._store.reading() as db:
            return overview(db, self._offered, self._bankroll)

    def preferences(self) -> Preferences:
        with self._store.reading() as db:
            return preferences.load(db)

    def prefer(self, **changes: object) -> Preferences:
        with self._store.writing() as db:
            preferences.save(db, changes)
            return preferences.load(db)

    def sit(
        self,
        name: str,
        *,
        player: str | None = None,
        seats: int = 1,
        bet: Cents | None = None,
        bots: int | None = None,
    ) -> TableState:
        """Go to a table on offer, or to any other that waits. The intents act there.

        `player` and `seats` say who comes along. If none of them can cover `bet`, nobody moves.
        `bots` takes the place of the preference, and of any seated player beyond `seats`.
        """
        with self._store.writing() as db:
            seat_players(db, player, seats)
            here = self._go_to(db, name, bots, seats if bots else None)
            state = state_of(here)
            funds = max(seat.balance for seat in state.seats[:seats])
            # A waiting hand, a match and a fresh bankroll all come before the bet.
            if not (bet is None or state.turn or state.match or is_broke(state.table.rules, funds)):
                check_bet(state.table.rules, bet, funds)
        self._choice = here.choice
        return state

    def state(self) -> TableState:
        with self._store.reading() as db:
            return state_of(self._here(db))

    def note_welcome(self) -> None:
        """Remember that everyone at the table has been offered the guided round."""
        with self._store.writing() as db:
            for player in self._here(db).players:
                experience.note_welcome(db, player)

    def deal(self, bets: Mapping[int, Cents | Sequence[Bet]]) -> Update:
        """Start a round with each person's bet, or a Bet for each hand. The others sit out."""
        asked = {one: [Bet(bet)] if isinstance(bet, int) else bet for one, bet in bets.items()}
        with self._playing() as play:
            events = play.deal(asked, self._cards)
            update = self._update(play.here, events)
        self._cards = ()
        return update

    def move(self, move: Move) -> Update:
        """Hit, stay, double or make any other move on the hand whose turn it is."""
        with self._playing() as play:
            events = play.move(move)
            return self._update(play.here, events)

    def note_hint(self) -> None:
        """The hand in play has been advised, so it earns no badge for good play."""
        with self._playing() as play:
            play.note_hint()

    def stay_on_all(self) -> Update:
        with self._playing() as play:
            events = play.stay_on_all()
            return self._update(play.here, events)

    def throw(self, bets: Mapping[int, Bet]) -> Update:
        """Throw the dice once, on each person's bet. The result is the state's `rolls`."""
        loaded = list(self._dice)
        with self._playing() as play:
            play.throw(bets, loaded)
            update = self._update(play.here)
        self._dice = loaded
        return update

    def start_afresh(self, player_id: int) -> Update:
        with self._playing() as play:
            play.start_afresh(player_id)
            return self._update(play.here)

    def start_match(
        self,
        name: str,
        rounds: int,
        player_ids: Sequence[int] | None = None,
        *,
        guests: int = 0,
        bots: int = 0,
        give_up: bool = False,
    ) -> TableState:
        """Go to a table and begin a match there: by default, of those who are seated.

        With `give_up` it takes the place of the match that is under way there.
        """
        with self._store.writing() as db:
            if give_up:
                here = self._go_to(db, name)
                if here.choice.closed:
                    raise RefusedError(_("This table is no longer offered. Choose another."))
                self._leave_match(here)
            players = match_players(db, player_ids, guests, bots)
            here = self._go_to(db, name)
            matches.start(here, rounds, players)
            state = state_of(LoadedTable(db, here.choice))
        self._choice = here.choice
        return state

    def start_challenge(
        self, number: int | None = None, *, player: str | None = None
    ) -> TableState:
        """Begin a challenge, or carry it on: by default the current player's or guest's next."""
        with self._store.writing() as db:
            seat_players(db, player, 1)
            challenges.start(db, number)
            here = self._go_to(db, challenges.TABLE.name)
            state = state_of(here)
        self._choice = here.choice
        return state

    def rematch(self) -> TableState:
        if (match := self.state().match) and match.over and match.challenge:
            return self.start_challenge(match.challenge.number)
        with self._store.writing() as db:
            matches.restart(self._here(db))
            return state_of(self._here(db))

    def leave_match(self) -> TableState:
        """End the match, finished or not, and go back to ordinary play at its table.

        After a challenge that is the table that the player came from.
        """
        with self._store.writing() as db:
            here = self._here(db)
            self._leave_match(here)
            choice = here.choice
            if here.match and here.match.challenge:
                wanted = here.match.challenge.came_from, DEFAULT_TABLE, *self._offered
                name = next(name for name in wanted if name and name in self._offered)
                choice = self._go_to(db, name).choice
            state = state_of(LoadedTable(db, choice))
        self._choice = choice
        return state

    def restore(self, backup: Path, progress: Progress = ignore_progress) -> Path:
        """Check a backup and put it in place. Returns the file that keeps what it replaced."""
        if not isinstance(self._store, SavedStore):
            raise RefusedError(
                _("Nothing is saved in this game, so nothing can be restored into it.")
            )
        return self._store.restore(backup, progress)

    def _go_to(
        self, db: Connection, name: str, bots: int | None = None, most_people: int | None = None
    ) -> LoadedTable:
        """Find a table, and remember it as the last one. One on offer has today's rules."""
        is_guest = sittings.current(db).guest
        reachable = reachable_tables(self._offered, waiting(db, is_guest))
        known = {**reachable, **self._offered}
        table = known.get(name) or table_named(name, known)
        if is_guest:
            sittings.set_guest(db, True, table.name)
        else:
            preferences.save(db, {"last_table": table.name})
        if self._cards and isinstance(table.rules, BlackjackRules):
            Shoe(table.rules.decks).stack(self._cards)  # Refuses what the shoe cannot hold.
        bots = preferences.load(db).bots if bots is None else bots
        closed = table.name not in self._offered
        here = LoadedTable(db, TableChoice(table, closed, bots, most_people, self._bankroll))
        here.begin_sitting_if_due(int(self._clock.now()))
        return here

    def _leave_match(self, here: LoadedTable) -> None:
        """An open hand is played out first, by staying, so that nobody walks away from a loss."""
        if here.match and here.saved and here.saved.round:
            TablePlay(here, self._chance, self._clock).stay_on_all()
        if here.match and here.match.challenge:
            challenges.end_try(here, here.match.challenge)
        matches.leave(here)

    def _here(self, db: Connection) -> LoadedTable:
        if self._choice is None:
            raise RefusedError(_("Choose a table first."))
        table = self._offered.get(self._choice.table.name, self._choice.table)
        closed = table.name not in self._offered
        return LoadedTable(db, structs.replace(self._choice, table=table, closed=closed))

    @contextmanager
    def _playing(self) -> Iterator[TablePlay]:
        """The chosen table, in a transaction that is committed when the block ends."""
        with self._store.writing() as db:
            yield TablePlay(self._here(db), self._chance, self._clock)

    def _update(self, here: LoadedTable, events: Sequence[Event] = ()) -> Update:
        """The events, and the table after them. It is read again unless the round goes on."""
        round_goes_on = events and here.saved and here.saved.round
        state = state_of(here if round_goes_on else self._here(here.db))
        if events and state.round is None:  # The owner has made it a dice table since the deal.
            last = structs.replace(here.choice, table=here.table, closed=True)
            state = state_of(LoadedTable(here.db, last))
        return Update(tuple(events), state)
