import pytest
from msgspec import structs

from app.coach.advice import CANNOT_TELL
from app.coach.coaching import advise
from app.coach.words import percent
from app.games.cards import count_values, parse_cards
from app.games.moves import Move
from app.odds.question import situation_of
from tests.games.tables import CASINO, CHASER, played


def ask(rules, hand, upcard=None, removed="", **changes):
    situation = situation_of(rules, parse_cards(hand), upcard, parse_cards(removed))
    return advise(rules, structs.replace(situation, **changes))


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
    assert advice.verdict(Move.HIT) == "Staying was best."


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
    assert (rich.best, rich.why) == (Move.INSURE, "So many tens are left that insurance pays.")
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
