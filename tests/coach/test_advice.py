import random
import re

import pytest
from msgspec import structs

from app.coach.advice import CANNOT_TELL, advice_from
from app.coach.coaching import advise
from app.coach.words import percent
from app.games.cards import count_values, parse_cards
from app.games.moves import Move
from app.games.round import Round
from app.games.shoe import Shoe
from app.games.wager import Wager
from app.odds.decision import evaluate
from app.odds.outlook import TooFewCardsError
from app.odds.question import situation_of
from tests.games.tables import CASINO, CHASER, PROTEUS, changed, played
from tests.odds.any_table import any_rules

CHARLIE = changed(CASINO, charlie=5)


def ask(rules, hand, upcard=None, removed="", **changes):
    situation = situation_of(rules, parse_cards(hand), upcard, parse_cards(removed))
    return advise(rules, structs.replace(situation, **changes))


@pytest.mark.parametrize(
    ("rules", "hand", "upcard", "best", "why"),
    [
        (CASINO, "T 3", "6", "stay", "A hit busts 39% of the time, and the dealer busts 42%."),
        (CASINO, "T 9", "7", "stay", "A hit busts 84% of the time, and staying wins 77%."),
        (CASINO, "3 5", "9", "hit", "No card can bust you, and staying wins only 23%."),
        (CASINO, "T 4", "7", "hit", "Hitting wins 30% of the time; staying wins 26%."),
        (CASINO, "6 5", "A", "hit", "A hit leaves you free to draw again; a double does not."),
        (CASINO, "6 5", "6", "double", "One more card wins 64% and loses 30%, so stake more."),
        (CASINO, "8 8", "T", "split", "On average, two hands from 8s lose less than one 16."),
        (CASINO, "K Q", "6", "stay", "On average, one 20 earns more than two hands from 10s."),
        (CASINO, "T 6", "T", "surrender", "Playing on loses 53% of the bet on average, not half."),
        (CASINO, "T 4", "T", "hit", "On average hitting loses 46% of the bet, a surrender 50%."),
        (CHARLIE, "2 3 4 6", "5", "hit", "One more card makes a Charlie 45% of the time."),
        (PROTEUS, "T 5 A", None, "1", "Taking 11 would bust the hand."),
        (PROTEUS, "A", None, "11", "Taking 11 wins 56% of the time; taking 1 wins 46%."),
    ],
)
def test_reasons(rules, hand, upcard, best, why):
    advice = ask(rules, hand, upcard)
    assert (advice.best, advice.why, advice.note) == (best, why, None)


def test_values_and_costs_are_money_at_the_hands_own_bet():
    advice = advise(CASINO, played(CASINO, "T T 6 7", bet=100).situation())
    assert [(option.move, option.text) for option in advice.options] == [
        ("surrender", "−$50.00"),
        ("hit", "−$53.47"),
        ("stay", "−$54.10"),
        ("double", "−$106.94"),
    ]
    assert advice.cost(Move.STAY) == pytest.approx(409.54, abs=0.01)
    assert advice.verdict(Move.STAY) == "Surrendering was best. Staying cost $4.10 on average."
    assert advice.verdict(Move.SURRENDER) == "Surrendering was right."


def test_where_nobody_bets_values_are_chances_and_costs_are_games():
    advice = ask(CHASER, "T 9", "5")
    stay, hit = advice.options
    assert (stay.cents, stay.text) == (None, f"wins {stay.win:.0%}")
    lead = [2 * option.win + option.tie - 1 for option in (stay, hit)]
    assert advice.cost(Move.HIT) == pytest.approx(lead[0] - lead[1])
    assert advice.verdict(Move.HIT) == (
        f"Staying was best: it wins {stay.win:.0%} of the time, not {hit.win:.0%}."
    )


def test_a_note_says_when_the_cards_dealt_overrule_the_chart():
    advice = ask(CASINO, "T 5", "T", "2 3 4 5 6 " * 12, moves=(Move.HIT, Move.STAY))
    assert advice.best == Move.STAY
    assert advice.note == "The chart favours hitting; the cards dealt change that."


def test_a_short_bankroll_is_not_blamed_on_the_cards_dealt():
    """Twos are split against a two only for the doubles that may follow."""
    advice = ask(CASINO, "2 2", "2", funds=500)
    assert advice.best == Move.HIT
    assert advice.note == "The chart favours splitting; this hand is an exception."


def test_insurance_is_advised_once_the_shoe_is_rich_in_tens():
    offer = played(CASINO, "9 A 9 5").situation()
    fresh = advise(CASINO, offer)
    rich = advise(CASINO, structs.replace(offer, unseen=(5,) * 9 + (30,)))
    assert (fresh.best, fresh.note) == (Move.DECLINE, None)
    assert (rich.best, rich.why[-10:]) == (Move.INSURE, "it is 40%.")
    assert "declining" in rich.note


def test_insurance_is_declined_when_it_would_cost_a_better_double():
    offer = played(CASINO, "6 A 5 9", bet=10, bankroll=20).situation()
    advice = advise(CASINO, structs.replace(offer, unseen=count_values("9" * 19 + "T" * 10)))
    assert (advice.best, advice.why) == (
        Move.DECLINE,
        "The stake is better kept for a double or a split.",
    )


def test_of_two_equal_moves_neither_is_a_mistake():
    advice = ask(CHASER, "T 6", "T", unseen=count_values("T" * 9))
    assert advice.why == "Staying and hitting are worth the same here."
    assert not advice.is_mistake(Move.HIT)


def test_a_shoe_with_too_few_cards_gets_no_advice_and_no_blame():
    advice = ask(CASINO, "T 2", "6", unseen=count_values("23"))
    assert (advice, advice.best, advice.cost(Move.HIT)) == (CANNOT_TELL, None, 0)


@pytest.mark.parametrize(
    ("share", "unlike", "text"),
    [(0, None, "0%"), (0.001, None, "<1%"), (0.999, None, ">99%"), (0.5012, 0.5, "50.1%")],
)
def test_a_percentage_never_rounds_a_difference_away(share, unlike, text):
    assert percent(share, unlike=unlike) == text


def random_decisions(seed, rounds):
    chance = random.Random(seed)
    rules = any_rules(chance, penetration=1, decks=chance.choice([1, 1, "endless"]))
    shoe, bet = Shoe(rules.decks), 1000 * rules.betting
    for _ in range(rounds):
        game = Round.deal(rules, shoe, [Wager(bet, bet * chance.choice([1, 2, 3, 9]))], chance)
        while game.turn:
            yield rules, game.situation()
            game.play(chance.choice(game.turn.moves), chance)


@pytest.mark.parametrize("seed", range(12))
def test_any_decision_gets_one_short_sentence_that_favours_the_best_move(seed):
    for rules, situation in random_decisions(seed, 20):
        try:
            advice = advice_from(situation, evaluate(rules, situation), None)
        except TooFewCardsError:
            continue
        assert {option.move for option in advice.options} == set(situation.moves)
        assert len(advice.why) <= 62, advice.why
        assert all(advice.verdict(move) for move in situation.moves)
        if said := re.search(r"(wins|loses) \D?([\d.]+)% of the time; .* \D?([\d.]+)%", advice.why):
            ours, theirs = float(said[2]), float(said[3])
            assert ours >= theirs if said[1] == "wins" else ours <= theirs, advice.why
