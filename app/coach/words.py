"""How the coach names moves in its sentences, and words its figures."""

from app import language
from app.games.moves import Move
from app.language import N_, _
from app.odds.outlook import ROUNDING

# Each stands in a sentence as its subject or its object, as in "hitting wins more often".
_MOVE_NOUNS = {
    Move.STAY: N_("staying"),
    Move.HIT: N_("hitting"),
    Move.DOUBLE: N_("doubling"),
    Move.SPLIT: N_("splitting"),
    Move.SURRENDER: N_("surrendering"),
    Move.DECLINE: N_("declining"),
    Move.INSURE: N_("insuring"),
    Move.ACE_LOW: N_("taking 1"),
    Move.ACE_HIGH: N_("taking 11"),
}


def move_noun(move: Move) -> str:
    return _(_MOVE_NOUNS[move])


def sentence(message: str, **values: object) -> str:
    """Translate a message, name any moves in it, and begin it with a capital."""
    named = {key: move_noun(one) if isinstance(one, Move) else one for key, one in values.items()}
    return capitalised(_(message, **named))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(share: float, *, unlike: float | None = None) -> str:
    """A share as a percentage, with enough decimals to differ from `unlike`.

    What is merely near 0% or 100% is written as <1% or >99%.
    """
    for places in range(3):
        text = language.percent(abs(share), places)
        if unlike is None or text != language.percent(abs(unlike), places):
            break
    if text == language.percent(0) and not is_nil(share):
        return _("<{percentage}", percentage=language.percent(0.01))
    if text == language.percent(1) and share < 1 and not is_nil(1 - share):
        return _(">{percentage}", percentage=language.percent(0.99))
    return text


def is_nil(amount: float) -> bool:
    """Whether a solved figure is zero, but for rounding."""
    return abs(amount) <= ROUNDING
