"""What a backup holds."""

from msgspec import Struct

from app.games.words import counted


class BackupSummary(Struct, frozen=True):
    rounds: int
    """Ever played, also those cleared since."""
    players: tuple[str, ...]

    @property
    def contents(self) -> str:
        return f"{counted(self.rounds, 'round')} and {counted(len(self.players), 'player')}"
