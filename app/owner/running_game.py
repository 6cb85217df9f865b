"""Opens the game that the command line asked for, and holds it while the touch app runs."""

from contextlib import ExitStack, closing
from pathlib import Path

from msgspec import structs

from app.owner.installation import without_replaced
from app.owner.launch import LaunchOptions
from app.play.session import Mode, Session
from app.play.tables import Table
from app.store.durability.reader import open_to_read
from app.store.errors import only_logged
from app.store.queries import players, preferences, training
from app.views.progress import Progress
from app.views.setup import SavedSetup


class RunningGame:
    """Only `mode` may be read from any thread."""

    def __init__(self, options: LaunchOptions) -> None:
        self._options = options
        self._session: Session | None = None

    @property
    def mode(self) -> Mode | None:
        """None while no game is open."""
        session = self._session
        return session.mode if session else None

    @property
    def session(self) -> Session:
        assert self._session is not None, "no game is open"
        return self._session

    def open(self, progress: Progress, *, unsaved: bool = False) -> Session:
        """Open the game, unless it is open already. Raises StorageError."""
        if self._session is None:
            session = self._new_session(progress, unsaved)
            with ExitStack() as unless_seated:
                unless_seated.enter_context(session)  # Or its lock would turn the next try away.
                self._seat_players(session)
                unless_seated.pop_all()
            self._session = session
        self.reload_setup()
        return self._session

    def reload_setup(self) -> None:
        """Put the saved set-up in force, as a restore or a recovery may have changed it."""
        if self.mode == "saved":
            installation = self._options.installation
            saved = self.session.setup.load()
            if (kept := without_replaced(installation, saved)) != saved:
                with only_logged("What the settings file replaces is still saved."):
                    self.session.setup.save(kept)
            installation.adopt(kept)
            self.session.offer(self._offered())
        self.session.players.translate_names(self._language)

    def keep_setup(self, saved: SavedSetup) -> None:
        """Save a set-up, and put it in force. In a game that is not saved, it lasts as long."""
        if self.mode == "saved":
            self.session.setup.save(saved)
        earlier = self._language
        self._options.installation.adopt(saved)
        if self._session:
            self._session.offer(self._offered())
            self._session.players.translate_names(self._language, earlier)

    def close(self) -> None:
        session, self._session = self._session, None
        if session:
            session.close()

    @property
    def _language(self) -> str:
        """The owner's, which a visitor's never replaces in what is saved."""
        return self._options.installation.settings.device.language

    def _offered(self) -> tuple[Table, ...]:
        options = self._options
        tables = {table.name: table for table in options.installation.catalog.offered}
        if options.table:
            tables[options.table.name] = options.table
        return tuple(tables.values())

    def _seat_players(self, session: Session) -> None:
        options = self._options
        if options.guest and not session.overview().guest:
            session.players.start_guest()
        if options.seats and not options.guest:
            session.players.fill_seats(options.seats)
        if options.bots is not None and not options.match:
            session.prefer(bots=options.bots)
        options.start_match(session)

    def _new_session(self, progress: Progress, unsaved: bool) -> Session:
        options, offered = self._options, self._offered()
        if options.practice:
            session = Session.practice(offered, options.practice)
            _copy_preferences(options.installation.data_dir, session)
            return session
        if unsaved:
            return Session.unsaved(offered)
        return Session.open(options.installation.data_dir, offered, progress=progress)


def _copy_preferences(data_dir: Path, practice: Session) -> None:
    """Give a practice game the saved preferences, and the current player's choices in Train."""
    with only_logged("The saved settings could not be read."):
        with closing(open_to_read(data_dir)) as store, store.reading() as db:
            chosen = preferences.chosen(db)
            learner = training.learner(db, players.seated(db)[0].id)
        # The table and the computer players are for the command line to decide.
        practice.prefer(**{name: chosen[name] for name in chosen.keys() - {"last_table", "bots"}})
        practice.grades.choose(practice.overview().player.id, **structs.asdict(learner))
