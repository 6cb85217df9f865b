"""Players' names: any script, kept as typed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from app.games.errors import RefusedError
from app.language import LANGUAGES, N_, _, ngettext
from app.language.catalogues import catalogue
from app.language.characters import characters
from app.views.players import Player

NUMBERED = N_("Player {number}")
"""The name of a player who has not chosen one. A new database has its first in English."""

LONGEST_NAME = 24
"""In characters as a reader counts them: a flag is one, and so is a letter with its accents."""

# The longest emoji has ten code points. Far more in one character is a tower of accents.
_MOST_CODE_POINTS = 16

# Persian, the Indic scripts and emoji need the two joiners, and right-to-left keyboards type the
# three direction marks. Other invisible characters can hide text or turn it round.
_INVISIBLE = "\u200c\u200d\u200e\u200f\u061c"
_NOT_TEXT = ("Cc", "Cf", "Cs", "Zl", "Zp")
# Invisible tags spell the region of a flag such as Scotland's, and belong nowhere else.
_TAG = re.compile(r"[\U000e0030-\U000e0039\U000e0061-\U000e007a\U000e007f]")
_REGIONAL_FLAG = re.compile(r"\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f")


def checked(typed: str, others: Iterable[Player]) -> str:
    """The name without the spaces around it. Raises RefusedError if it cannot be used."""
    name = typed.strip()
    if any(map(is_control, name)) or _TAG.search(_REGIONAL_FLAG.sub("", name)):
        raise RefusedError(_("A name cannot hold control characters."))
    if not _folded(name):
        raise RefusedError(_("A name needs at least one character."))
    if shortened(name) != name:
        raise RefusedError(too_long())
    if twin := named(name, others):
        raise RefusedError(_("There is already a player called {name}.", name=twin.name))
    return name


def length(name: str) -> int:
    """How much of `LONGEST_NAME` a name takes."""
    return len(characters(name))


def shortened(typed: str, longest: int = LONGEST_NAME) -> str:
    """As many whole characters from the start as a name may have."""
    kept = []
    for character in characters(typed[: longest * _MOST_CODE_POINTS + 1])[:longest]:
        if len(character) > _MOST_CODE_POINTS:
            break
        kept.append(character)
    return "".join(kept)


def too_long(longest: int = LONGEST_NAME) -> str:
    return ngettext(
        "A name can have at most {count} character.",
        "A name can have at most {count} characters.",
        longest,
    )


def named(name: str, players: Iterable[Player]) -> Player | None:
    """Find a player, whatever the letter case, the invisible marks or the form of an accent."""
    return next((player for player in players if _folded(player.name) == _folded(name)), None)


@cache
def numbered_wording(language: str) -> str:
    """`NUMBERED` in one of the languages, with its placeholder."""
    return catalogue(language).gettext(NUMBERED)


def is_numbered(name: str, languages: Iterable[str] = LANGUAGES) -> bool:
    """Whether this is a name such as "Player 1", which stands for nobody in particular."""
    wording, numbers = re.subn("[0-9]+", "{number}", name)
    return numbers == 1 and any(wording == numbered_wording(one) for one in languages)


def is_control(char: str) -> bool:
    """Whether a code point commands a display, and so is not part of any name."""
    return unicodedata.category(char) in _NOT_TEXT and not (char in _INVISIBLE or _TAG.match(char))


def _folded(name: str) -> str:
    visible = name.translate(dict.fromkeys(map(ord, _INVISIBLE)))
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
