"""How the coach words its figures."""

from app import language
from app.coach.sentences import LAST_TIME
from app.games.moves import Move
from app.language import _
from app.odds.outlook import ROUNDING


def last_time(best: Move, made: Move) -> str:
    """A reminder of a mistake."""
    return _(LAST_TIME[best, made])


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
