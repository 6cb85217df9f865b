"""Words and amounts that several pages of Stats and History share."""

from app.games.money import WHOLE, format_money, has_betting
from app.games.rules import Rules
from app.language import _, ngettext, number, pgettext
from app.ui import theme
from app.ui.screens.records.figures import TableRecord
from app.ui.theme import Colour
from app.views.history import PastRound
from app.views.players import Player


def name_of(player: Player | None) -> str:
    return player.name if player else _("Everyone")


def games_words(games: int) -> str:
    return ngettext("{count} game", "{count} games", games)


def round_words(past: PastRound) -> str:
    return _("Round {number}", number=number(past.id))


def unit_of(rules: Rules) -> int:
    """How many of the coach's units make a dollar. Where nobody bets, its unit is one game."""
    return WHOLE if has_betting(rules) else 1


def rounded(rules: Rules, amount: float) -> float:
    """To a hundredth of a dollar, or of a game."""
    return round(amount) if has_betting(rules) else round(amount, 2)


def worth(rules: Rules, amount: float, *, signed: bool = False) -> str:
    """One of the coach's amounts, as money or else as games."""
    if has_betting(rules):
        return format_money(rules, round(amount), signed=signed)
    games = rounded(rules, amount)
    if games % 1:
        return pgettext("with decimals", "{amount} games", amount=number(games, 2, signed=signed))
    whole = int(games)
    figure = number(whole, signed=signed)
    return ngettext("{amount} game", "{amount} games", abs(whole), amount=figure)


def colour_of(amount: float) -> Colour:
    return theme.GOOD if amount > 0 else theme.BAD if amount < 0 else theme.TEXT


def grading_words(record: TableRecord) -> str:
    return ngettext(
        "The coach is catching up, and has graded {graded} of {count} game.",
        "The coach is catching up, and has graded {graded} of {count} games.",
        record.standing.stats.games,
        graded=number(record.graded_games),
    )
