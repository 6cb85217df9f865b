"""Whether the unseen cards are enough to see a hand out.

When a shoe runs out the round goes on with the discards, which the solver knows nothing of.
The tests here go by *pips*, the sum of the cards' values with the ace as 1.
"""

from collections.abc import Sequence
from functools import cache

from app.games.cards import ACE, TEN, VALUE
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.odds.outlook import TooFewCardsError
from app.odds.split import Split
from app.odds.tree import NOWHERE, ROOT

_NEGLIGIBLE = 1e-6
"""The chance of running out that a split may ignore; CDP1 itself gives away far more."""

_WIDEST_SWING = 16
"""From four doubled hands lost to four won, in bets."""

_ANY_HAND = 20 + TEN
"""The most pips that a hand can hold, when it hits 20 and busts."""


def check_hand(rules: BlackjackRules, situation: Situation) -> None:
    """Raise TooFewCardsError unless the round can finish, whatever this hand draws."""
    if (unseen := situation.unseen) is None:
        return
    needed = _reserve(rules, situation)
    if situation.moves != (Move.STAY,):
        room = 21 - (situation.total - TEN * situation.soft)
        # The hand's last card may bust it, but it cannot be the hole card.
        highest = max((value for value, count in enumerate(unseen, ACE) if count), default=0)
        needed = max(needed + room, room - 1 + highest * rules.has_hole_card)
    if _pips(unseen) <= needed:
        raise TooFewCardsError


def check_round(rules: BlackjackRules, unseen: Sequence[float] | None) -> None:
    """Raise TooFewCardsError unless these cards are sure to last one seat a whole round."""
    # The dealer's first two cards, or any hand that still draws, hold at most 20 pips.
    if unseen is not None and _pips(unseen) <= rules.max_hands * _ANY_HAND + 2 * TEN:
        raise TooFewCardsError


def check_split(rules: BlackjackRules, situation: Situation, split: Split) -> None:
    """Raise TooFewCardsError if running out of cards could change what the split is worth."""
    if situation.unseen is None:
        return
    live = split.each.hands.showdown.live[ROOT].item()
    for limit, net in split.nets.items():
        risk = _risk(split, limit, situation.unseen, _reserve(rules, situation))
        behind = (split.net - net).item() / live
        if risk > _NEGLIGIBLE and risk * _WIDEST_SWING >= behind:
            raise TooFewCardsError


def _risk(split: Split, limit: int, unseen: tuple[int, ...], reserve: int) -> float:
    """The chance that the hands cut into the reserve, found by playing them out."""
    tree = split.each.hands.tree
    if _pips(unseen) > limit * _ANY_HAND + reserve:
        return 0.0
    children = tree.children.tolist()
    hits = (split.each.hands.hits & (split.each.hands.showdown.dealt > 0))[:, 0].tolist()
    doubles = split.each.doubles[:, 0].tolist()
    most = _most_pips(children, hits, unseen)
    one_hand = max(most[ROOT], 2 * TEN * any(doubles))

    @cache
    def play(left: tuple[int, ...], hand: int, waiting: int, unmade: int, spare: int) -> float:
        """`waiting` hands come after this one, and `unmade` more can come from resplits."""
        pips = _pips(left)
        if pips <= reserve:
            return 1.0
        if hand == NOWHERE or not hits[hand]:
            return play(left, ROOT, waiting - 1, unmade, spare) if waiting else 0.0
        unmade = min(unmade, left[split.each.pair])
        own = one_hand if hand == ROOT else most[hand]
        if pips > own + waiting * one_hand + unmade * (one_hand + split.each.pair + 1) + reserve:
            return 0.0
        risk = 0.0
        for card, chance, rest in _next_cards(left):
            if hand == ROOT and card == split.each.pair and unmade and spare:
                risk += chance * play(rest, ROOT, waiting + 1, unmade - 1, spare - 1)
            elif hand == ROOT and doubles[card] and spare:
                for _, then, last in _next_cards(rest) or [(0, 1.0, rest)]:
                    risk += chance * then * play(last, NOWHERE, waiting, unmade, spare - 1)
            else:
                risk += chance * play(rest, children[hand][card], waiting, unmade, spare)
        return risk

    return play(unseen, ROOT, 1, limit - 2, split.spare)


def _most_pips(children: list[list[int]], hits: list[bool], unseen: Sequence[int]) -> list[int]:
    """The most that each hand of a tree can still take."""
    most = [0] * (len(children) + 1)
    for hand in reversed(range(len(children))):
        if hits[hand]:
            after = enumerate(children[hand][:TEN])
            most[hand] = max(ACE + card + most[child] for card, child in after if unseen[card])
    return most


def _next_cards(left: tuple[int, ...]) -> list[tuple[int, float, tuple[int, ...]]]:
    """Each card that can come, its chance, and what it leaves."""
    size = sum(left)
    return [
        (card, count / size, (*left[:card], count - 1, *left[card + 1 :]))
        for card, count in enumerate(left)
        if count
    ]


def _reserve(rules: BlackjackRules, situation: Situation) -> int:
    """The most pips that the other hands and the dealer can take and still want another card."""
    highest = max(total for total in range(21) if rules.dealer_draws(total, False, 0, 21))
    shown = VALUE[situation.upcard] if situation.upcard else 0
    return highest - shown + situation.others * _ANY_HAND


def _pips(counts: Sequence[float]) -> float:
    return sum(value * count for value, count in enumerate(counts, ACE))
