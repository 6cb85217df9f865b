"""The solver against brute force on the real round engine."""

import random
from collections import Counter
from functools import cache

import pytest

from app.games.moves import Move
from app.odds.decision import evaluate
from app.odds.outlook import TooFewCardsError
from tests.games.tables import CASINO, CHASER, PROTEUS, changed
from tests.odds.any_table import any_rules
from tests.odds.oracle import Oracle


def compare(rules, cards, spare_bets):
    """Check every decision that these cards can lead to, and count them by move."""

    @cache
    def solve(situation):
        try:
            return evaluate(rules, situation)
        except TooFewCardsError:
            return None

    oracle = Oracle(rules, cards, spare_bets, lambda at: solve(at) and solve(at).best)
    checked = Counter()
    for situation, values in oracle.decisions().items():
        if outlook := solve(situation):
            assert outlook.values == pytest.approx(values, abs=1e-10), situation
            checked.update(situation.moves)
        else:
            checked["refused"] += 1
    return checked


def small_shoe(chance):
    low = chance.choice("AAA2345")
    return low * chance.randint(2, 3) + chance.choice("6789") * 4 + "T" * chance.randint(5, 7)


@pytest.mark.parametrize("seed", range(16))
def test_random_rules(seed):
    chance = random.Random(seed)
    rules = any_rules(chance, decks=1, max_hands=chance.choice([1, 2]))
    checked = compare(rules, small_shoe(chance), chance.choice([0, 0.5, 1, 2, 9]))
    assert checked[Move.HIT] >= max(5, 3 * checked["refused"])


@pytest.mark.parametrize(
    ("rules", "cards", "spare_bets", "move"),
    [
        (changed(PROTEUS, decks=1), "AA3399TTTT", 0, Move.ACE_HIGH),
        (changed(PROTEUS, decks=1, dealer_chases=True), "AA5557TTTT", 0, Move.ACE_HIGH),
        (CHASER, "AA2288TTTT", 0, Move.HIT),
        (changed(CASINO, max_hands=1), "AA556TTTTTT", 1, Move.INSURE),
        (changed(CASINO, resplit_aces=True), "AAAAA" + "T" * 14, 9, Move.SPLIT),
        (changed(CASINO, peek=False), "A88888" + "T" * 12, 9, Move.SPLIT),
        (changed(CASINO, deal_order="dealer_last", max_hands=3), "A9999" + "T" * 9, 9, Move.SPLIT),
    ],
    ids=["fixed aces", "fixed and chased", "chased", "insurance", "aces", "no peek", "no upcard"],
)
def test_each_kind_of_table(rules, cards, spare_bets, move):
    assert compare(rules, cards, spare_bets)[move]


NO_PEEK = changed(CASINO, peek=False, max_hands=2)


@pytest.mark.parametrize(
    ("rules", "keys", "cards", "move"),
    [
        (CASINO, {"charlie": 5, "max_hands": 1}, "AA2222TTTTT", Move.HIT),
        (NO_PEEK, {"charlie": 5}, "A2222" + "T" * 9, Move.SPLIT),
        (CHASER, {"charlie": 6}, "AAA222TTTT", Move.HIT),
        (PROTEUS, {"decks": 1, "card_limit": "none", "charlie": 5}, "AA222TTTT", Move.ACE_HIGH),
        (NO_PEEK, {"surrender": "early", "blackjack_pays": "2:1"}, "A66" + "T" * 9, Move.SURRENDER),
        (NO_PEEK, {"surrender": "early_ten"}, "A66" + "T" * 9, Move.SURRENDER),
        (NO_PEEK, {"original_bets_only": True, "max_hands": 3}, "A6666" + "T" * 13, Move.SPLIT),
        (NO_PEEK, {"original_bets_only": True}, "A555" + "T" * 11, Move.DOUBLE),
        (CASINO, {"hit_split_aces": True, "resplit_aces": True}, "AAAA5" + "T" * 12, Move.SPLIT),
        (NO_PEEK, {"hit_split_aces": True, "charlie": 5}, "AAA22" + "T" * 9, Move.SPLIT),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, dict) else "",
)
def test_each_optional_rule(rules, keys, cards, move):
    assert compare(changed(rules, **keys), cards, 9)[move]


@pytest.mark.parametrize("spare_bets", [1, 2, 3, 4, 9])
def test_split_hands_share_one_bankroll(spare_bets):
    assert compare(CASINO, "55555" + "T" * 14, spare_bets)[Move.SPLIT]


@pytest.mark.parametrize("cards", ["A2358T", "AA227TT", "8888TTT", "22345T", "88886TTTT", "A56TT"])
@pytest.mark.parametrize("rules", [CASINO, changed(CASINO, peek=False, dealer_stays_on=19)])
def test_a_shoe_that_may_run_out_is_refused_and_never_guessed(rules, cards):
    assert compare(rules, cards, 9)["refused"]


@pytest.mark.parametrize(
    ("rules", "cards", "spare_bets"),
    [
        (CASINO, "55555" + "T" * 14, 9),
        (CASINO, "55555" + "T" * 14, 2),
        (CASINO, "8888866" + "T" * 12, 9),
        (changed(NO_PEEK, original_bets_only=True, insurance=False), "A555" + "T" * 11, 9),
    ],
    ids=["resplit and double", "short of money", "ties", "extra bets returned"],
)
def test_what_each_move_stakes_wins_and_loses(rules, cards, spare_bets):
    solve = cache(lambda situation: evaluate(rules, situation))
    oracle, checked = Oracle(rules, cards, spare_bets, lambda at: solve(at).best), set()
    for situation in oracle.decisions():
        for move, prospect in solve(situation).prospects.items():
            won, lost, staked = (
                oracle.mean(measure, situation, move)
                for measure in (
                    lambda settled: sum(max(hand.net, 0) for hand in settled.hands),
                    lambda settled: sum(max(-hand.net, 0) for hand in settled.hands),
                    lambda settled: settled.returned - settled.net,
                )
            )
            found = prospect.stake * prospect.win, prospect.stake * prospect.loss
            assert found == pytest.approx((won, lost), abs=1e-10), (situation, move)
            if move != Move.SURRENDER and not rules.original_bets_only:
                assert prospect.stake == pytest.approx(staked, abs=1e-10)
            checked.add(move)
    assert checked >= {Move.HIT, Move.STAY, Move.DOUBLE, Move.SPLIT}
