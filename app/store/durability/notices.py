"""What the player has yet to be told about a recovery.

It is a file beside the database, so that it outlasts a second recovery and is in no backup.
"""

import logging
from pathlib import Path

from msgspec import DecodeError, Struct, json

from app.language import _, ngettext, number
from app.store import files
from app.store.database import FILE_NAME
from app.store.errors import only_logged

NOTICES_NAME = "notices.json"
_MOST_KEPT = 5

_log = logging.getLogger(__name__)


class RecoveryNotice(Struct, frozen=True):
    """The facts are kept, not the words, so that it is read in the language of the day."""

    set_aside_as: str | None
    """None if the database was missing."""
    backup_rounds: int | None
    """The rounds in the backup that was put back; None if there was no good one."""
    rounds_played: int | None
    """None if the damaged database could not say."""

    @property
    def text(self) -> str:
        return " ".join([self._cause(), *self._outcome()])

    def _cause(self) -> str:
        if self.set_aside_as is None:
            return _("{file} was missing.", file=FILE_NAME)
        return _(
            "The saved games were damaged, and have been set aside as {file}.",
            file=self.set_aside_as,
        )

    def _outcome(self) -> list[str]:
        if self.backup_rounds is None:
            return [_("There was no good backup, so stats and bankrolls start from the beginning.")]
        back = _("The backup from round {round} is back.", round=number(self.backup_rounds))
        if self.rounds_played is None or self.rounds_played < self.backup_rounds:
            return [back, _("Whatever was played after it is lost.")]
        if lost := self.rounds_played - self.backup_rounds:
            loss = ngettext("The last round is lost.", "The last {count} rounds are lost.", lost)
            return [back, loss]
        return [back, _("No finished round is lost.")]


class UnseenNotices:
    """Where the file cannot be written, they last only until the program ends."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / NOTICES_NAME
        self._notices: list[RecoveryNotice] = []
        try:
            if self._path.exists():
                self._notices = json.decode(self._path.read_bytes(), type=list[RecoveryNotice])
        except (OSError, DecodeError, UnicodeDecodeError) as error:
            _log.warning("%s could not be read. %s", self._path, error)

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(notice.text for notice in self._notices)

    def add(self, notice: RecoveryNotice) -> None:
        self._notices = [*self._notices, notice][-_MOST_KEPT:]
        with only_logged("A notice was not saved."), files.drafting(self._path) as draft:
            draft.write_bytes(json.encode(self._notices))

    def clear(self) -> None:
        self._notices = []
        with only_logged("A notice that has been seen will be shown again."):
            self._path.unlink(missing_ok=True)
