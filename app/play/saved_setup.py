"""Loads and saves the owner's set-up."""

from app.store.database import Store
from app.store.queries import changes, preferences, removed, setup
from app.views.progress import Progress
from app.views.setup import SavedSetup, are_alike
from config.definitions import PIN_KEY


class SetupStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    def load(self) -> SavedSetup:
        with self._store.reading() as db:
            return setup.load(db)

    def is_untouched(self) -> bool:
        """Whether this is a new card, on which nothing at all has been saved."""
        with self._store.reading() as db:
            return not changes.count(db)

    def replace(self, saved: SavedSetup, chosen: dict[str, object], progress: Progress) -> None:
        """Keep a copy of the database, then save a set-up and these preferences."""
        with self._store.overwriting(progress) as db:
            setup.save(db, saved)
            preferences.save(db, chosen)

    def save(self, saved: SavedSetup) -> None:
        """A table that this changes can be brought back as it was."""
        with self._store.writing() as db:
            earlier = setup.load(db)
            for name, table in earlier.tables.items():
                if not are_alike(saved.tables.get(name, table), table):
                    removed.remove_table(db, name)
            setup.save(db, saved)
        # A recovery must not bring back a PIN that the owner has replaced, or lose a new one.
        if earlier.values.get(PIN_KEY) != saved.values.get(PIN_KEY):
            self._store.back_up_soon()
