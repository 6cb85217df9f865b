"""One program at a time plays in a data folder."""

import fcntl
import os
from pathlib import Path

from app.language import _
from app.store.errors import InUseError


class PlayLock:
    """A lock on the data folder. The kernel holds it, so a killed program leaves none behind."""

    def __init__(self, folder: Path) -> None:
        self._descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            fcntl.flock(self._descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            self.release()
            if not isinstance(error, BlockingIOError):
                raise
            raise InUseError(
                _(
                    "Hitstay is already running on {folder}."
                    " Quit it first, or use another --data-dir.",
                    folder=folder,
                )
            ) from None

    def covers(self, folder: Path) -> bool:
        """False once the folder has been deleted and made again."""
        return os.path.samestat(os.fstat(self._descriptor), folder.stat())

    def release(self) -> None:
        os.close(self._descriptor)
