"""What the coach has to say about one decision."""

from msgspec import Struct

from app.coach import sentences
from app.coach.reasons import comparison, why
from app.coach.words import is_nil, percent
from app.games.money import Cents, dollars
from app.games.moves import Move
from app.games.situation import Situation
from app.language import _, number
from app.odds.outlook import Chances, Outlook, ranked
from app.odds.question import AMPLE_BETS


class MoveValue(Struct, frozen=True):
    move: Move
    value: float
    """Net winnings per unit bet, with best play afterwards."""
    cents: Cents | None = None
    """The value at this hand's bet; None where nobody bets."""
    win: float | None = None
    """The chance to win, only where nobody bets; likewise `tie`."""
    tie: float | None = None

    @property
    def text(self) -> str:
        if self.cents is None:
            return _("wins {chance}", chance=percent(self.win or 0))
        return dollars(self.cents, signed=True, with_cents=True)


class Advice(Struct, frozen=True, kw_only=True):
    reason: str | None = None
    """None when the coach cannot tell."""
    options: tuple[MoveValue, ...] = ()
    """Best first. There are none when the coach cannot tell."""
    note: str | None = None
    """Set when the chart's or the standard's move is not the best one here."""
    taught: tuple[Move, ...] = ()
    """The move of the player's standard, then any other that it accepts. Exact play has none."""
    bet: Cents = 0

    @property
    def why(self) -> str:
        return self.reason or _("Too few cards are left in the shoe to tell.")

    @property
    def best(self) -> Move | None:
        """The move to make, by the player's standard."""
        return next(iter(self.taught or [option.move for option in self.options]), None)

    def cost(self, move: Move) -> float:
        """What a legal move gives up against `best`: in cents, or in games where nobody bets."""
        if self.best is None or move in self.taught:
            return 0.0
        lost = self._option(self.best).value - self._option(move).value
        return 0.0 if lost < 0 or is_nil(lost) else lost * (self.bet or 1)

    def is_mistake(self, move: Move) -> bool:
        return self.cost(move) > 0

    def verdict(self, move: Move) -> str:
        """One line on a move that has been made."""
        if self.best is None:
            return self.why
        if not self.is_mistake(move):
            return _(sentences.WAS_RIGHT[move])
        best, made = self._option(self.best), self._option(move)
        if self.bet:
            cost = self.cost(move)
            messages = sentences.COST if cost >= 1 else sentences.COST_UNDER_A_CENT
            price = _(messages[move], amount=dollars(round(cost), with_cents=True))
            return f"{_(sentences.WAS_BEST[best.move])} {price}"
        chances = (Chances(option.win or 0, option.tie or 0) for option in (best, made))
        of_wins, ours, theirs = comparison(*chances)
        messages = sentences.BEST_WINS_MORE if of_wins else sentences.BEST_LOSES_LESS
        return _(messages[best.move], ours=ours, theirs=theirs)

    def _option(self, move: Move) -> MoveValue:
        return next(option for option in self.options if option.move == move)


CANNOT_TELL = Advice()


def advice_from(
    situation: Situation,
    outlook: Outlook,
    by_chart: Move | None = None,
    *,
    taught: tuple[Move, ...] = (),
    true_count: float | None = None,
) -> Advice:
    """`true_count` is given where the standard goes by it."""
    options = tuple(_option(move, outlook, situation.bet) for move in ranked(outlook.values))
    reason, note = why(situation, outlook), None

    def is_beaten(move: Move) -> bool:
        return not is_nil(options[0].value - outlook.values[move])

    if not taught:
        if by_chart and is_beaten(by_chart):
            note = _note(situation, by_chart, outlook.best)
    elif true_count is not None and by_chart and taught[0] != by_chart:
        reason = _(sentences.COUNT_SAYS[taught[0]], count=number(true_count, 1, signed=True))
    elif is_beaten(taught[0]):
        reason, note = _(sentences.CHART_SAYS[taught[0]]), _(sentences.TIP[outlook.best])
    return Advice(reason=reason, options=options, note=note, taught=taught, bet=situation.bet)


def _option(move: Move, outlook: Outlook, bet: Cents) -> MoveValue:
    value = outlook.values[move]
    if bet:
        return MoveValue(move, value, cents=round(value * bet))
    return MoveValue(move, value, win=outlook.chances[move].win, tie=outlook.chances[move].tie)


def _note(situation: Situation, by_chart: Move, best: Move) -> str:
    # Besides the cards, a split's value depends on the money and on the hands already made.
    is_cramped = situation.hands > 1 or situation.funds < AMPLE_BETS * situation.bet
    if situation.unseen is None or (is_cramped and Move.SPLIT in (by_chart, best)):
        return _(sentences.HAND_IS_AN_EXCEPTION[by_chart])
    return _(sentences.CARDS_CHANGE_THE_CHART[by_chart])
