import random

import pytest

from app.games import events
from app.games.cards import DECK
from app.games.errors import RefusedError
from app.games.moves import ACE_MOVES, Move
from app.games.round import Round
from app.games.shoe import Shoe
from app.games.wager import Wager
from tests.games.tables import CASINO, CHASER, PROTEUS, changed, played

NO_PEEK = changed(CASINO, peek=False)
RESPLIT = changed(CASINO, resplit_aces=True)


def ranks(hand):
    return " ".join(card[0] for card in hand.cards)


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "net", "dealer"),
    [
        (changed(CASINO, blackjack_pays="6:5"), "A 9 K 8", "", 12, "9 8"),
        (changed(CASINO, blackjack_pays="6:5"), "A A K 8", "insure", 7, "A 8"),
        (CASINO, "A A K K", "insure", 10, "A K"),
        (CASINO, "A 6 K 5", "", 15, "6 5"),
        (CASINO, "T A 6 5", "insure surrender", -10, "A 5"),
        (CASINO, "T 6 5 5 6 T", "hit", 0, "6 5 T"),
        (CASINO, "T 6 2 5 T", "double", -20, "6 5"),
        (CASINO, "K 6 T T A 9 5", "split stay", -10, "6 T 5"),
        (CASINO, "8 6 8 T 3 T 2 9 T", "split double double", 40, "6 T T"),
        (CASINO, "A 9 A T A 9", "split", 0, "9 T"),
        (RESPLIT, "A 9 A T A 9 9 9", "split split", 30, "9 T"),
        (NO_PEEK, "T A 6 T K", "insure hit", 0, "A K"),
        (NO_PEEK, "T A 6 T 5", "insure hit", -15, "A 5"),
        (NO_PEEK, "T A 6 T", "decline hit", -10, "A"),
        (NO_PEEK, "A T K 5", "", 15, "T 5"),
        (NO_PEEK, "A T K A", "", 0, "T A"),
        (NO_PEEK, "A 9 K", "", 15, "9"),
        (NO_PEEK, "7 T 7 7 A", "hit", -10, "T A"),
        (NO_PEEK, "A T A K K A", "split", -20, "T A"),
    ],
)
def test_payout_and_the_dealers_last_hand(rules, cards, moves, net, dealer):
    round_ = played(rules, cards, moves)
    [settled] = round_.settlements
    assert (settled.net, settled.balance) == (net * 100, (1000 + net) * 100)
    assert ranks(round_.dealer) == dealer


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "result"),
    [
        (PROTEUS, "A K A K", "11", "tie"),
        (PROTEUS, "A A", "11 11", "loss"),
        (PROTEUS, "2 3 5 A T T", "hit hit 11", "win"),
        (PROTEUS, "T 8 A 7", "stay", "tie"),
        (CHASER, "T 7 T 7", "stay", "tie"),
        (CHASER, "T 6 T 6 T", "stay", "win"),
        (CHASER, "A K 9 9", "", "loss"),
        (CHASER, "A K A Q", "", "tie"),
    ],
)
def test_result_where_nobody_bets(rules, cards, moves, result):
    assert [settled.result for settled in played(rules, cards, moves).settlements] == [result]


def test_a_first_ace_is_fixed_before_the_second_card():
    round_ = played(PROTEUS, "A 5")
    assert (ranks(round_.seats[0].hands[0]), round_.turn.moves) == ("A", ACE_MOVES)


def test_a_split_hand_is_finished_before_the_next_gets_its_card():
    round_ = played(CASINO, "8 6 8 T 3", "split")
    assert [ranks(hand) for hand in round_.seats[0].hands] == ["8 3", "8"]


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "bankroll", "legal"),
    [
        (RESPLIT, "A 9 A T A", "split", 1000, "stay split"),
        (CASINO, "T A 9 5", "", 15, "insure decline"),
        (CASINO, "T A 9 5", "", 14.99, "hit stay surrender"),
        (CASINO, "8 A 8 5", "insure", 20, "hit stay surrender"),
        (changed(CASINO, double_on="9-11"), "A 6 8 T", "", 1000, "hit stay surrender"),
        (changed(CASINO, double_on="9-11"), "5 6 4 T", "", 1000, "hit stay double surrender"),
        (changed(CASINO, double_on="10-11"), "5 6 4 T", "", 1000, "hit stay surrender"),
        (changed(CASINO, double_after_split=False), "8 6 8 T 3", "split", 1000, "hit stay"),
        (NO_PEEK, "T T 6", "", 1000, "hit stay double"),
    ],
)
def test_legal_moves(rules, cards, moves, bankroll, legal):
    assert " ".join(played(rules, cards, moves, bankroll=bankroll).turn.moves) == legal


def test_an_ace_that_drops_is_announced_once():
    round_ = played(CASINO, "A 9 A T 5 9", "hit hit")
    assert round_.events.count(events.AceDropped(0, 0)) == 1


@pytest.mark.parametrize(
    ("bet", "reason"),
    [
        (400, "smallest"),
        (50100, "largest"),
        (550, "whole"),
        (20000, "more than"),
        (-500, "smallest"),
    ],
)
def test_a_bad_bet_leaves_the_shoe_alone(bet, reason):
    shoe = Shoe(6)
    with pytest.raises(RefusedError, match=reason):
        Round.deal(CASINO, shoe, [Wager(1000, 10000), Wager(bet, 10000)], random.Random(1))
    assert shoe == Shoe(6)


def test_the_cut_card_is_checked_between_rounds():
    rules = changed(CASINO, decks=1)
    for left, shuffles in ((14, False), (13, True)):
        shoe = Shoe(1, list(DECK[:left]), needs_shuffle=False)
        round_ = Round.deal(rules, shoe, [Wager(500, 500)], random.Random(1))
        assert (events.Shuffled() in round_.events) == shuffles


def test_an_empty_shoe_goes_on_with_the_discards_and_is_shuffled_next_round():
    rules = changed(CASINO, decks=1, penetration=1)
    shoe = Shoe(1, ["5S", "6S", "7S"], needs_shuffle=False)
    round_ = Round.deal(rules, shoe, [Wager(500, 500)], random.Random(1))
    assert events.Shuffled(discards_only=True) in round_.events
    assert sorted([*shoe.cards, round_.hole, "5S", "6S", "7S"]) == sorted(DECK)
    assert shoe.shuffle_due(rules.penetration)


def test_a_round_that_uses_every_card_is_void_and_returns_every_stake():
    # Five seats split to four hands each and then hit until a single deck is gone.
    cards = "2 3 4 5 T 6 2 3 4 5 T 6 2 2 A A A A K K K K 3 3 7 7 7 7 6 6 Q Q 4 4"
    round_ = played(changed(CASINO, decks=1), cards, seats=5)
    chance = random.Random(1)
    while turn := round_.turn:
        round_.play(Move.SPLIT if Move.SPLIT in turn.moves else Move.HIT, chance)
    results = [(each.is_void, each.result, each.balance) for each in round_.settlements]
    assert results == [(True, "tie", 100000)] * 5
