"""What a backup holds."""

from msgspec import Struct

from app.language import _, ngettext


class BackupSummary(Struct, frozen=True):
    rounds: int
    """Ever played, also those cleared since."""
    players: tuple[str, ...]

    @property
    def contents(self) -> str:
        rounds = ngettext("{count} round", "{count} rounds", self.rounds)
        players = ngettext("{count} player", "{count} players", len(self.players))
        return _("{rounds} and {players}", rounds=rounds, players=players)
