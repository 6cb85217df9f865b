"""What the coach has to say about one decision."""

from msgspec import Struct

from app.coach.reasons import Reason, compare, rival_of
from app.coach.systems import Count
from app.coach.words import is_nil, percent, sentence
from app.games.money import Cents, dollars
from app.games.moves import Move
from app.games.situation import Situation
from app.language import N_, _
from app.odds.outlook import Outlook, ranked
from app.odds.question import AMPLE_BETS

_COUNT_SAYS = {
    Move.STAY: N_("At a count of {count}, stay."),
    Move.HIT: N_("At a count of {count}, hit."),
    Move.DOUBLE: N_("At a count of {count}, double."),
    Move.SPLIT: N_("At a count of {count}, split."),
    Move.SURRENDER: N_("At a count of {count}, surrender."),
    Move.DECLINE: N_("At a count of {count}, decline."),
    Move.INSURE: N_("At a count of {count}, insure."),
}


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
    """Its words are made when they are asked for, in the language of the moment."""

    situation: Situation | None = None
    outlook: Outlook = Outlook(values={})
    """It has no values when too few cards are left to tell."""
    by_chart: Move | None = None
    taught: tuple[Move, ...] = ()
    """The move of the player's standard, then any other that it accepts. Exact play has none."""
    count: Count | None = None
    """Given where the standard goes by it."""

    @property
    def bet(self) -> Cents:
        return self.situation.bet if self.situation else 0

    @property
    def options(self) -> tuple[MoveValue, ...]:
        """Best first."""
        return tuple(_option(move, self.outlook, self.bet) for move in ranked(self.outlook.values))

    @property
    def best(self) -> Move | None:
        """The move to make, by the player's standard."""
        return next(iter(self.taught or ranked(self.outlook.values)), None)

    @property
    def why(self) -> str:
        """One plain sentence for a hint."""
        return self.reason().words

    def reason(self, made: Move | None = None) -> Reason:
        """Why `best` beats the move that was made, or if that was no mistake, its nearest rival."""
        situation, outlook, best = self.situation, self.outlook, self.best
        if situation is None or best is None:
            return Reason(_("Too few cards are left in the shoe to tell."))
        is_mistake = made is not None and self.is_mistake(made)
        other = made if is_mistake else rival_of(outlook, best)
        reason = compare(situation, outlook, best, other) if other else None
        if self._goes_by_the_count and self.count is not None:
            words = _(_COUNT_SAYS[best], count=self.count.text)
            return Reason(words, reason.figures if reason else ())
        if self._is_beaten(best) and not is_mistake:
            return Reason(sentence(N_("On most hands like this, {move} is best."), move=best))
        return reason or Reason(_("This hand stays by itself."))

    @property
    def note(self) -> str | None:
        """Says so where the chart's move is not the best one for these very cards."""
        situation, best = self.situation, self.best
        if situation is None or best is None or self._goes_by_the_count:
            return None
        if self._is_beaten(best):
            tip = N_("Tip: with these very cards, {move} is better.")
            return sentence(tip, move=self.outlook.best)
        if not self.taught and self.by_chart and self._is_beaten(self.by_chart):
            return _why_not_the_chart(situation, self.by_chart, best)
        return None

    def cost(self, move: Move) -> float:
        """What a legal move gives up against `best`: in cents, or in games where nobody bets."""
        if (best := self.best) is None or move in self.taught:
            return 0.0
        lost = self.outlook.values[best] - self.outlook.values[move]
        return 0.0 if lost < 0 or is_nil(lost) else lost * (self.bet or 1)

    def is_mistake(self, move: Move) -> bool:
        return self.cost(move) > 0

    def verdict(self, move: Move) -> str:
        """Whether a move was right, and if not, which was and what the mistake cost."""
        if self.best is None:
            return self.why
        if not self.is_mistake(move):
            return sentence(N_("{move} was right."), move=move)
        right = sentence(N_("{move} was best."), move=self.best)
        return f"{right} {self.price(move)}".strip()

    def price(self, move: Move) -> str:
        """What a mistake cost. Nothing is said where nobody bets."""
        if not self.bet or not (cost := self.cost(move)):
            return ""
        if cost < 1:
            return sentence(N_("{move} cost under a cent on average."), move=move)
        amount = dollars(round(cost), with_cents=True)
        return sentence(N_("{move} cost {amount} on average."), move=move, amount=amount)

    @property
    def _goes_by_the_count(self) -> bool:
        return self.count is not None and self.by_chart not in (None, self.best)

    def _is_beaten(self, move: Move) -> bool:
        values = self.outlook.values
        return not is_nil(max(values.values()) - values[move])


CANNOT_TELL = Advice()


def _option(move: Move, outlook: Outlook, bet: Cents) -> MoveValue:
    value = outlook.values[move]
    if bet:
        return MoveValue(move, value, cents=round(value * bet))
    return MoveValue(move, value, win=outlook.chances[move].win, tie=outlook.chances[move].tie)


def _why_not_the_chart(situation: Situation, by_chart: Move, best: Move) -> str:
    # Besides the cards, a split's value depends on the money and on the hands already made.
    is_cramped = situation.hands > 1 or situation.funds < AMPLE_BETS * situation.bet
    if situation.unseen is None or (is_cramped and Move.SPLIT in (by_chart, best)):
        return sentence(N_("The chart favours {move}; this hand is an exception."), move=by_chart)
    return sentence(N_("The chart favours {move}; the cards dealt change that."), move=by_chart)
