"""Loads and saves the owner's set-up."""

from app.store.database import Store
from app.store.durability.early_setup import saved_setup_in as saved_setup_in
from app.store.queries import rounds, setup
from app.views.progress import Progress
from app.views.setup import SavedSetup
from config.definitions import PIN_KEY


class SetupStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    def load(self) -> SavedSetup:
        with self._store.reading() as db:
            return setup.load(db)

    def is_untouched(self) -> bool:
        """Whether this is a new card, on which nothing has been set up and no round played."""
        with self._store.reading() as db:
            return not rounds.ever_played(db) and setup.load(db) == SavedSetup()

    def replace(self, saved: SavedSetup, progress: Progress) -> None:
        """Take a backup, then save."""
        with self._store.erasing("restore", progress) as db:
            setup.save(db, saved)

    def save(self, saved: SavedSetup) -> None:
        with self._store.writing() as db:
            earlier = setup.load(db)
            setup.save(db, saved)
        # A recovery must not bring back a PIN that the owner has replaced, or lose a new one.
        if earlier.values.get(PIN_KEY) != saved.values.get(PIN_KEY):
            self._store.back_up_soon()
