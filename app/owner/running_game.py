"""Opens the game that the command line asked for, and holds it while the touch app runs."""

from contextlib import ExitStack

from app.owner.launch import LaunchOptions
from app.play.session import Mode, Session
from app.views.progress import Progress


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
                if self._options.seats:
                    session.players.fill_seats(self._options.seats)
                unless_seated.pop_all()
            self._session = session
        return self._session

    def close(self) -> None:
        session, self._session = self._session, None
        if session:
            session.close()

    def _new_session(self, progress: Progress, unsaved: bool) -> Session:
        options = self._options
        tables = {table.name: table for table in options.installation.catalog.offered}
        if options.table:
            tables[options.table.name] = options.table
        offered = tuple(tables.values())
        if options.practice:
            return Session.practice(offered, options.practice)
        if unsaved:
            return Session.unsaved(offered)
        return Session.open(options.installation.data_dir, offered, progress=progress)
