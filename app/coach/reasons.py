"""One short sentence on why the best move is best.

Each is chosen by the solver's figures and quotes them, so it holds at any table and in any shoe.
"""

from typing import NamedTuple

from app.coach import sentences
from app.coach.words import is_nil, percent
from app.games.cards import ACE, VALUE
from app.games.hand import high_ace_busts
from app.games.moves import ACE_MOVES, INSURANCE_MOVES, Move
from app.games.payout import INSURANCE_PAYS
from app.games.situation import Situation
from app.language import N_, _
from app.odds.outlook import ROUNDING, Chances, Outlook, ranked

_INSURANCE_BREAKS_EVEN = 1 / (INSURANCE_PAYS + 1)
_TEMPTED_TO_SURRENDER = -0.45
"""For a hand that is worth more than this, surrender is not the alternative to explain."""

# By whether the pair is of aces, whether splitting is best, and whether the best move loses money.
_SPLIT_REASONS = {
    (True, True, True): N_("On average, two hands from aces lose less than one soft 12."),
    (True, True, False): N_("On average, two hands from aces earn more than one soft 12."),
    (True, False, True): N_("On average, one soft 12 loses less than two hands from aces."),
    (True, False, False): N_("On average, one soft 12 earns more than two hands from aces."),
    (False, True, True): N_("On average, two hands from {card}s lose less than one {total}."),
    (False, True, False): N_("On average, two hands from {card}s earn more than one {total}."),
    (False, False, True): N_("On average, one {total} loses less than two hands from {card}s."),
    (False, False, False): N_("On average, one {total} earns more than two hands from {card}s."),
}
_BETTER_THAN_SURRENDER = {
    Move.HIT: N_("On average hitting loses {share} of the bet, a surrender {half}."),
    Move.STAY: N_("On average staying loses {share} of the bet, a surrender {half}."),
}


class Comparison(NamedTuple):
    """Two moves' chances as percentages: of winning if `of_wins`, and else of losing."""

    of_wins: bool
    ours: str
    theirs: str


def why(situation: Situation, outlook: Outlook) -> str:
    best, *others = ranked(outlook.values)
    if not others:
        return _("This hand stays by itself.")
    rival = others[0]
    if is_nil(outlook.values[best] - outlook.values[rival]):
        same = sentences.WORTH_THE_SAME
        return _(same.get((best, rival)) or same[rival, best])
    if best in INSURANCE_MOVES:
        return _insurance(outlook, best)
    if best in ACE_MOVES and high_ace_busts(situation.total):
        return _("Taking 11 would bust the hand.")
    if rival == Move.SURRENDER:
        if best in _BETTER_THAN_SURRENDER and outlook.values[best] < _TEMPTED_TO_SURRENDER:
            lost = percent(-outlook.values[best], unlike=0.5)
            return _(_BETTER_THAN_SURRENDER[best], share=lost, half=percent(0.5))
        rival = others[1]
    if Move.SPLIT in (best, rival) and best not in (Move.DOUBLE, Move.SURRENDER):
        return _split(situation, outlook, best)
    return _REASONS.get(best, _compare)(outlook, best, rival)


def comparison(ours: Chances, theirs: Chances) -> Comparison:
    """How a better move is better: it wins more often, or else it loses less often."""
    of_wins = ours.win - theirs.win >= min(theirs.loss - ours.loss, 0.01)
    one, other = (ours.win, theirs.win) if of_wins else (ours.loss, theirs.loss)
    return Comparison(of_wins, percent(one, unlike=other), percent(other, unlike=one))


def _compare(outlook: Outlook, best: Move, rival: Move) -> str:
    """For hit against stay, or one value of an ace against the other."""
    of_wins, ours, theirs = comparison(outlook.chances[best], outlook.chances[rival])
    messages = sentences.WINS_MORE if of_wins else sentences.LOSES_LESS
    return _(messages[best], ours=ours, theirs=theirs)


def _stay(outlook: Outlook, best: Move, rival: Move) -> str:
    if is_nil(outlook.hit_busts):
        return _compare(outlook, best, Move.HIT)
    wins = outlook.chances[best].win
    if is_nil(wins - outlook.dealer_busts):
        message = N_("A hit busts {busts} of the time, and the dealer busts {wins}.")
    else:
        message = N_("A hit busts {busts} of the time, and staying wins {wins}.")
    return _(message, busts=percent(outlook.hit_busts), wins=percent(wins))


def _hit(outlook: Outlook, best: Move, rival: Move) -> str:
    if rival == Move.DOUBLE:
        if outlook.values[rival] > 0:
            return _("A hit leaves you free to draw again; a double does not.")
        loses = percent(outlook.chances[rival].loss - outlook.extra_stakes_return)
        return _("A double would lose {loses} of the time, at twice the stake.", loses=loses)
    if outlook.next_card_is_charlie:
        chance = percent(1 - outlook.hit_busts)
        return _("One more card makes a Charlie {chance} of the time.", chance=chance)
    staying = outlook.chances[rival].win
    if is_nil(outlook.hit_busts) and staying < min(outlook.chances[best].win, 0.5):
        return _("No card can bust you, and staying wins only {wins}.", wins=percent(staying))
    return _compare(outlook, best, rival)


def _double(outlook: Outlook, best: Move, rival: Move) -> str:
    wins, loses = outlook.chances[best].win, outlook.chances[best].loss
    message = N_("One more card wins {wins} and loses {loses}, so stake more.")
    if not is_nil(spared := outlook.extra_stakes_return):
        wins, loses = wins / (1 - spared), (loses - spared) / (1 - spared)
        message = N_("Barring a blackjack, one more card wins {wins}, loses {loses}.")
    return _(message, wins=percent(wins, unlike=loses), loses=percent(loses, unlike=wins))


def _surrender(outlook: Outlook, best: Move, rival: Move) -> str:
    lost = percent(-outlook.values[rival], unlike=0.5)
    return _("Playing on loses {share} of the bet on average, not half.", share=lost)


def _split(situation: Situation, outlook: Outlook, best: Move) -> str:
    value = VALUE[situation.cards[0]]
    message = _SPLIT_REASONS[value == ACE, best == Move.SPLIT, outlook.values[best] < 0]
    return _(message, card=value, total=situation.total)


def _insurance(outlook: Outlook, best: Move) -> str:
    chance = outlook.dealer_blackjack
    if best == Move.DECLINE and chance > _INSURANCE_BREAKS_EVEN - ROUNDING:
        return _("The stake is better kept for a double or a split.")
    shown = percent(chance, unlike=_INSURANCE_BREAKS_EVEN)
    return _("Insurance needs a 1 in 3 chance of blackjack; it is {chance}.", chance=shown)


_REASONS = {Move.STAY: _stay, Move.HIT: _hit, Move.DOUBLE: _double, Move.SURRENDER: _surrender}
