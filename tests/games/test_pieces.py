"""Cards, the stacked shoe, money, dice and the words for a result."""

import random

import pytest

from app.games import dice
from app.games.cards import DECK, parse_cards
from app.games.errors import RefusedError
from app.games.money import bet_steps, coins, dollars
from app.games.narration import headline, verdict
from app.games.rules import DiceRules
from app.games.scene import replay
from app.games.shoe import Shoe
from tests.games.tables import CASINO, changed, played


def test_cards_are_read_as_people_type_them():
    assert parse_cards("a, 10h,ks  T") == ["A", "TH", "KS", "T"]


@pytest.mark.parametrize("word", ["1", "11", "KX", "100", "S", "AA", "kſ"])  # noqa: RUF001
def test_a_bad_card_is_named(word):
    with pytest.raises(RefusedError, match=f"'{word}' is not a card"):
        parse_cards(f"A {word}")


def test_stacked_cards_come_out_of_the_shoe_and_survive_a_shuffle():
    shoe, chance = Shoe(1), random.Random(1)
    shoe.stack(["A", "AS", "9"])
    shoe.shuffle(chance)
    drawn = [shoe.draw(chance) for _ in DECK]
    assert drawn[:3] == ["AH", "AS", "9D"]
    assert sorted(drawn) == sorted(DECK)


@pytest.mark.parametrize("cards", ["A A A A A", "KS KS"])
def test_a_shoe_cannot_be_stacked_with_cards_that_it_lacks(cards):
    with pytest.raises(RefusedError, match="does not hold another"):
        Shoe(1).stack(parse_cards(cards))


def test_amounts_are_spelt_exactly():
    assert [dollars(100000000), dollars(-750), dollars(5, signed=True)] == [
        "$1,000,000", "−$7.50", "+$0.05",
    ]  # fmt: skip
    assert [coins(100), coins(-200000)] == ["1 coin", "−2,000 coins"]


def test_bet_steps_keep_within_the_limits_and_the_bankroll():
    assert bet_steps(CASINO, 9950) == [500, 1000, 2500, 5000]
    assert bet_steps(changed(CASINO, min_bet=2, max_bet=3), 9950) == [200, 300]
    assert bet_steps(CASINO, 450) == []


@pytest.mark.parametrize(
    ("call", "faces", "net"),
    [
        ("under", "1 5", 10), ("under", "3 4", -10), ("over", "3 4", -10),
        ("over", "2 6", 10), ("seven", "6 1", 40), ("seven", "6 6", -10),
    ],
)  # fmt: skip
def test_dice_payout(call, faces, net):
    loaded = dice.parse_dice(faces)
    roll = dice.roll(DiceRules(), dice.Call(call), 1000, 1000, random.Random(1), loaded)
    assert (roll.net, roll.balance) == (net * 100, 1000 + net * 100)


def test_every_dice_bet_costs_a_sixth():
    assert {dice.player_ev(DiceRules(), call) * 6 for call in dice.Call} == {-1}


@pytest.mark.parametrize(
    ("cards", "moves", "words"),
    [
        ("A 9 K 8", "", "Blackjack +$15 / 21 with the first two cards."),
        ("T 9 8 T", "stay", "Dealer wins −$10 / 19 beats 18."),
        ("T 9 8 T 5", "hit", "Bust −$10 / 23 is over 21."),
        (
            "T A 9 T",
            "insure",
            "Insured: broke even / The dealer has blackjack. Insurance pays $10.",
        ),
        ("T A 8 7", "insure stay", "Dealer wins −$5 / Both have 18. Insurance loses $5."),
        ("8 9 8 T 7 K A", "split hit stay", "Dealer wins −$10 / Hands: 1 lost, 1 tied."),
    ],
)
def test_a_result_is_explained(cards, moves, words):
    round_ = played(CASINO, cards, moves)
    [settled] = round_.settlements
    assert f"{headline(settled)} / {verdict(settled, replay(round_.events))}" == words
