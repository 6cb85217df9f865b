"""The returns of a chart player, of a shoe with cards gone, and of side bets."""

import random
from collections import Counter
from itertools import permutations, product

import pytest

from app.coach.chart import draw_chart
from app.coach.returns import table_returns
from app.coach.solutions import chart
from app.games.cards import DECK, count_values
from app.games.moves import Move
from app.games.side_bets import SIDE_BETS
from app.odds.full_shoe import FullShoe
from app.odds.question import situation_of
from app.odds.side_bets import side_bet_returns
from app.odds.tree import CARDS
from tests.games.tables import CASINO, PROTEUS, changed
from tests.odds.any_table import any_rules
from tests.odds.oracle import return_of_play

CHARLIE = changed(CASINO, charlie=5)
GRIFFINS_EFFECTS = (-0.61, 0.38, 0.44, 0.55, 0.69, 0.46, 0.28, 0.00, -0.18, -0.51)


@pytest.mark.parametrize(
    ("rules", "cards"),
    [
        (changed(CASINO, max_hands=2), "A588888" + "T" * 9),
        (changed(CASINO, max_hands=3, peek=False, original_bets_only=True), "A8888" + "T" * 13),
        (changed(CHARLIE, max_hands=1), "AA2223" + "T" * 6),
        (changed(CASINO, max_hands=2, hit_split_aces=True), "AAA66" + "T" * 10),
        (changed(PROTEUS, decks=1), "AA359TTTT"),
    ],
)
def test_the_charts_return_is_that_of_playing_it_through_a_small_shoe(rules, cards):
    play = chart(rules).play
    expected = return_of_play(rules, cards, play)
    assert FullShoe(rules, count_values(cards), play).player_ev == pytest.approx(
        expected, abs=1e-10
    )


@pytest.mark.parametrize("seed", range(6))
def test_the_chart_is_nearly_as_good_as_best_play_at_any_table(seed):
    found = table_returns(any_rules(random.Random(seed), decks=6))
    assert -1e-12 < found.player_ev - found.chart_ev < 0.002


def test_the_chart_draws_for_a_charlie():
    drawn = draw_chart(CHARLIE, FullShoe(CHARLIE))
    moves = [drawn.move(situation_of(CHARLIE, cards, "5")) for cards in ("T5", "2346", "A235")]
    assert moves == [Move.STAY, Move.HIT, Move.HIT]
    assert drawn.cell(situation_of(CHARLIE, "2346", "5")).spot == "hard 15 in 4 v 5"


def test_removing_a_card_has_about_the_effect_that_griffin_found():
    rules = changed(CASINO, decks=1, surrender=False, double_after_split=False, max_hands=2)
    full = FullShoe(rules).player_ev
    for card in "A5T":
        unseen = count_values(other for other in DECK if other != card + "S")
        effect = 100 * (FullShoe(rules, unseen).player_ev - full)
        assert effect == pytest.approx(GRIFFINS_EFFECTS[CARDS.index(card)], abs=0.07)


@pytest.mark.parametrize("removed", [[], ["5H", "5D"], ["5", "5H"], ["T", "K"]])
def test_a_side_bets_return_is_its_mean_over_every_deal(removed):
    rules = changed(CASINO, decks=1, pairs_pays=(6, 12, 25))
    meant = [[card for card in DECK if card.startswith(name)] for name in removed]
    if "T" in removed:
        meant[0] = [card for card in DECK if card[0] in "TJQK"]
    lines = Counter(
        SIDE_BETS["pairs"].line_of(deal)
        for gone in product(*meant)
        if len(set(gone)) == len(gone)
        for deal in permutations(set(DECK) - set(gone), 2)
    )
    expected = (6 * lines["mixed"] + 12 * lines["coloured"] - lines[None]) / lines.total()
    assert side_bet_returns(rules, removed) == pytest.approx({"pairs": expected})


def test_an_endless_deck_deals_any_pair_one_time_in_13():
    rules = changed(CASINO, decks="endless", pairs_pays=(12, 12, 12))
    assert side_bet_returns(rules, ["5"]) == pytest.approx({"pairs": 0})
