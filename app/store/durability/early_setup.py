"""Reads the saved set-up before any game is open: quickly, without the lock, leaving no trace."""

from contextlib import closing
from pathlib import Path

from app.store.database import FILE_NAME, connect, connect_to_read, wal_of
from app.store.durability import backups
from app.store.errors import explained, only_logged
from app.store.queries import setup
from app.views.setup import SavedSetup


def saved_setup_in(folder: Path) -> SavedSetup:
    """It never raises. The newest backup stands in for a damaged database, so a PIN still holds."""
    with only_logged("The saved set-up was not read."):
        for path in (folder / FILE_NAME, *(backup.path for backup in backups.listed(folder))):
            with only_logged("The set-up in a database was not read."), explained(path):
                if path.is_file() and path.stat().st_size:
                    return _read(path)
    return SavedSetup()


def _read(path: Path) -> SavedSetup:
    # With no log there is no writer, and so no need for the side files that a reader leaves.
    db = connect_to_read(path) if wal_of(path).exists() else connect(path, "ro&immutable=1")
    with closing(db):
        db.execute("BEGIN")
        return setup.load(db)
