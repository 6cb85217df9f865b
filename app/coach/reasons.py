"""Why one move is better than another: a plain sentence, and the figures that decide it.

A move is worth its stake, times how much more often it wins than loses. So the better of two has
the better chances, or more money on good ones, or less on bad ones. The sentence says which, from
the solver's figures, and so holds at any table and in any shoe.
"""

from typing import NamedTuple

from app import language
from app.coach.words import capitalised, is_nil, move_noun, percent, sentence
from app.games.hand import high_ace_busts
from app.games.money import Cents, dollars
from app.games.moves import ACE_MOVES, HIT_OR_STAY, INSURANCE_MOVES, Move
from app.games.payout import INSURANCE_PAYS, insurance_stake
from app.games.situation import Situation
from app.language import N_, _
from app.odds.outlook import ROUNDING, Outlook, Prospect, ranked

CLOSE = 0.02
"""Two moves are close when their values differ by less than this share of the bet."""

_TEMPTING = 0.05
"""A runner-up that is behind by less than this is the move that a hint should speak of."""
_INSURANCE_BREAKS_EVEN = 1 / (INSURANCE_PAYS + 1)
_MOST_DECIMALS = 5


class Reason(NamedTuple):
    words: str
    """One sentence, with no figures."""
    figures: tuple[str, ...] = ()
    """How often each move wins and loses, and for how much. The better one comes first."""


class _Either(NamedTuple):
    """A reason in two forms: the better move gains mostly by more wins, or by fewer losses."""

    wins_more: str
    loses_less: str


_PLAIN = _Either(
    N_("{best} wins more often than {other}."), N_("{best} loses less often than {other}.")
)
_HIT_BUSTS = _Either(
    N_("a hit busts too often, so staying wins more."),
    N_("a hit busts too often, so staying loses less."),
)
_STAY_NEEDS_A_BUST = _Either(
    N_("hitting wins more often than waiting for the dealer to bust."),
    N_("hitting loses less often than waiting for the dealer to bust."),
)
_AND_STAKES_MORE = _Either(
    N_("{best} wins more often than {other}, and for more money."),
    N_("{best} loses less often than {other}, and wins more money."),
)
_AND_RISKS_LESS = _Either(
    N_("{best} wins more often than {other}, and risks less."),
    N_("{best} loses less often than {other}, and risks less."),
)
_DESPITE_RISKING_MORE = _Either(
    N_("{best} wins more often than {other}, which is worth the extra bet."),
    N_("{best} loses less often than {other}, which is worth the extra bet."),
)
_DESPITE_STAKING_LESS = _Either(
    N_("{best} wins more often than {other}, which outweighs the bigger bet."),
    N_("{best} loses less often than {other}, which outweighs the bigger bet."),
)
_DOUBLE_GETS_ONE_CARD = _Either(
    N_("a double gets only one card, so hitting wins more often."),
    N_("a double gets only one card, so hitting loses less often."),
)


def compare(situation: Situation, outlook: Outlook, best: Move, other: Move) -> Reason:
    """Why `best` beats `other`, which must not be worth more."""
    gap = outlook.values[best] - outlook.values[other]
    if is_nil(gap):
        return Reason(
            sentence(N_("{best} and {other} are worth the same here."), best=best, other=other)
        )
    if best in INSURANCE_MOVES:
        message, figures = _insurance(situation.bet, outlook.dealer_blackjack, best)
    else:
        message = _deciding_message(situation, outlook, best, other)
        figures = _figures({move: outlook.prospects[move] for move in (best, other)}, situation.bet)
    words = _(message, best=move_noun(best), other=move_noun(other))
    if gap < CLOSE:
        words = _("It is close: {reason}", reason=words)
    return Reason(capitalised(words), figures)


def rival_of(outlook: Outlook, best: Move) -> Move | None:
    """The move that a player would most likely make in place of `best`, of those no better."""
    values = outlook.values
    others = [m for m in ranked(values) if m != best and values[m] <= values[best] + ROUNDING]
    if not others:
        return None
    runner_up = others[0]
    # Nobody weighs a 19 against a surrender, just because a hit is worse still.
    is_idle = runner_up != Move.SPLIT and values[best] - values[runner_up] > _TEMPTING
    if best in HIT_OR_STAY and is_idle:
        return next((move for move in others if move in HIT_OR_STAY), runner_up)
    return runner_up


def _deciding_message(situation: Situation, outlook: Outlook, best: Move, other: Move) -> str:
    ours, theirs = outlook.prospects[best], outlook.prospects[other]
    if best == Move.SURRENDER:
        return N_("{other} loses so often that giving up half costs less.")
    if other == Move.SURRENDER:
        return N_("{best} wins often enough to beat giving up half.")
    if best in ACE_MOVES and high_ace_busts(situation.total):
        return N_("taking 11 would bust the hand.")
    if _stake_decides(ours, theirs):
        if ours.stake > theirs.stake:
            return N_("the odds favour you, so {best} wins more money than {other}.")
        return N_("the odds are against you, so {other} loses more money than {best}.")
    if best == Move.HIT and other == Move.STAY and outlook.next_card_is_charlie:
        return N_("a Charlie is one card away, which makes hitting better than staying.")
    either = _by_chances(outlook, best, other)
    return either.wins_more if _gains_by_wins(ours, theirs) else either.loses_less


def _stake_decides(ours: Prospect, theirs: Prospect) -> bool:
    """Whether both moves lean the same way, and stakes make more of the gap than chances."""
    by_chances = (ours.lead - theirs.lead) * ours.stake
    by_stake = (ours.stake - theirs.stake) * theirs.lead
    return ours.lead * theirs.lead > 0 and by_stake > by_chances


def _gains_by_wins(ours: Prospect, theirs: Prospect) -> bool:
    return ours.win - theirs.win >= min(theirs.loss - ours.loss, 0.01)


def _by_chances(outlook: Outlook, best: Move, other: Move) -> _Either:
    """For a move with the better chances: where they come from, or how the stakes bear on it."""
    ours, theirs = outlook.prospects[best], outlook.prospects[other]
    if (best, other) == (Move.STAY, Move.HIT) and not is_nil(outlook.hit_busts):
        return _HIT_BUSTS
    if (best, other) == (Move.HIT, Move.STAY) and is_nil(theirs.win - outlook.dealer_busts):
        return _STAY_NEEDS_A_BUST
    if (best, other) == (Move.HIT, Move.DOUBLE) and theirs.lead > 0:
        return _DOUBLE_GETS_ONE_CARD
    if is_nil(ours.stake - theirs.stake):
        return _PLAIN
    if ours.stake > theirs.stake:
        return _AND_STAKES_MORE if ours.lead > 0 else _DESPITE_RISKING_MORE
    return _DESPITE_STAKING_LESS if theirs.lead > 0 else _AND_RISKS_LESS


def _figures(prospects: dict[Move, Prospect], bet: Cents) -> tuple[str, ...]:
    """With just enough decimals that the figures, as printed, bear the sentence out."""
    for decimals in range(_MOST_DECIMALS + 1):
        shown = {move: _as_printed(each, bet, decimals) for move, each in prospects.items()}
        if _bears_out([*shown.values()], [*prospects.values()]):
            break
    return tuple(_figure(move, each, bet, decimals) for move, each in shown.items())


def _as_printed(prospect: Prospect, bet: Cents, decimals: int) -> Prospect:
    """The stake in whole cents, and the rounded shares of that stake."""
    stake = round(prospect.stake * bet) / bet if bet else prospect.stake
    scale = prospect.stake / stake
    win, loss = (round(share * scale, decimals + 2) for share in (prospect.win, prospect.loss))
    return Prospect(stake, win, loss)


def _bears_out(shown: list[Prospect], exact: list[Prospect]) -> bool:
    ours, theirs = shown
    if _stake_decides(*exact):
        shows_why = ours.lead * theirs.lead > 0
    else:
        shows_why = ours.win > theirs.win if _gains_by_wins(*exact) else ours.loss < theirs.loss
    rounds_a_chance_away = any(
        (not one.win and not is_nil(real.win)) or (not one.loss and not is_nil(real.loss))
        for one, real in zip(shown, exact, strict=True)
    )
    is_better = ours.stake * ours.lead > theirs.stake * theirs.lead + ROUNDING
    return is_better and shows_why and not rounds_a_chance_away


def _figure(move: Move, prospect: Prospect, bet: Cents, decimals: int) -> str:
    stake = dollars(round(prospect.stake * bet))
    win, loss = (language.percent(abs(each), decimals) for each in (prospect.win, prospect.loss))
    if move == Move.SURRENDER:
        message = N_("{move} always loses {stake}.")
    elif not bet:
        message = N_("{move} wins {win} and loses {loss}.")
    elif round(prospect.stake * bet) % bet:
        message = N_("{move} wins {win} and loses {loss}, staking {stake} on average.")
    else:
        message = N_("{move} wins {win} and loses {loss}, staking {stake}.")
    return sentence(message, move=move, win=win, loss=loss, stake=stake)


def _insurance(bet: Cents, chance: float, best: Move) -> tuple[str, tuple[str, ...]]:
    if best == Move.DECLINE and chance > _INSURANCE_BREAKS_EVEN - ROUNDING:
        return N_("the stake is better kept for a double or a split."), ()
    stake = insurance_stake(bet)
    figure = _(
        "Insuring wins {prize} {win} of the time, and otherwise loses {stake}.",
        prize=dollars(stake * INSURANCE_PAYS),
        win=percent(chance, unlike=_INSURANCE_BREAKS_EVEN),
        stake=dollars(stake),
    )
    if best == Move.DECLINE:
        return N_("the dealer has a blackjack too seldom for insurance to pay."), (figure,)
    return N_("so many tens are left that insurance pays."), (figure,)
