"""What a backup holds."""

from msgspec import Struct

from app.language import _, ngettext


class BackupSummary(Struct, frozen=True):
    rounds: int
    """Ever played, also those cleared since."""
    players: tuple[str, ...]
    passes: int
    """The lessons, exams and drills that have been passed in Train."""
    device: str | None
    """Its name, if that was saved with the data."""
    saved_at: int | None
    """When its last change was saved, in Unix time, if the clock was set."""
    is_empty: bool

    @property
    def contents(self) -> str:
        rounds = ngettext("{count} round", "{count} rounds", self.rounds)
        players = ngettext("{count} player", "{count} players", len(self.players))
        return _("{rounds} and {players}", rounds=rounds, players=players)
