"""Players' names: any script, kept as typed."""

import unicodedata
from collections.abc import Iterable

from app.games.errors import RefusedError
from app.views.players import Player

LONGEST_NAME = 24
TOO_LONG = f"A name can have at most {LONGEST_NAME} characters."

# Persian, the Indic scripts and emoji need the two joiners. Other invisible characters can hide
# text or turn it round.
_JOINERS = "\u200c\u200d"
_NOT_TEXT = ("Cc", "Cf", "Cs", "Zl", "Zp")


def checked(typed: str, others: Iterable[Player]) -> str:
    """The name without the spaces around it, or a refusal."""
    name = typed.strip()
    if any(map(is_control, name)):
        raise RefusedError("A name cannot hold control characters.")
    if not _folded(name):
        raise RefusedError("A name needs at least one character.")
    if len(name) > LONGEST_NAME:
        raise RefusedError(TOO_LONG)
    if twin := named(name, others):
        raise RefusedError(f"There is already a player called {twin.name}.")
    return name


def named(name: str, players: Iterable[Player]) -> Player | None:
    """Letter case, and the way that an accent was typed, make no difference."""
    return next((player for player in players if _folded(player.name) == _folded(name)), None)


def is_control(char: str) -> bool:
    return unicodedata.category(char) in _NOT_TEXT and char not in _JOINERS


def _folded(name: str) -> str:
    visible = name.translate(dict.fromkeys(map(ord, _JOINERS)))
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
