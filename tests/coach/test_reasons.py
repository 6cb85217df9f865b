"""A reason compares the move made with the right one, by what decides between those two."""

import random
import re

import pytest

from app.coach import solutions
from app.coach.advice import Advice
from app.coach.coaching import advise
from app.coach.reasons import CLOSE
from app.coach.standards import CHART, Playbook
from app.coach.topics import all_topics
from app.coach.words import move_noun
from app.games.moves import Move
from app.games.round import Round
from app.games.shoe import Shoe
from app.games.wager import Wager
from app.odds.decision import evaluate
from app.odds.outlook import TooFewCardsError
from app.play.tables import Catalog
from tests.coach.test_advice import ask
from tests.games.tables import CASINO, PROTEUS, changed
from tests.odds.any_table import any_rules

CHARLIE = changed(CASINO, charlie=5)


@pytest.mark.parametrize(
    ("rules", "hand", "upcard", "why"),
    [
        (CASINO, "T 3", "6", "A hit busts too often, so staying wins more."),
        (CASINO, "T 9", "7", "A hit busts too often, so staying wins more."),
        (CASINO, "3 5", "9", "Hitting wins more often than waiting for the dealer to bust."),
        (CASINO, "A 7", "9", "Hitting wins more often than staying."),
        (CASINO, "6 5", "6", "The odds favour you, so doubling wins more money than hitting."),
        (CASINO, "8 8", "6", "Splitting wins more often than staying, and for more money."),
        (CASINO, "T 6", "T", "Hitting loses so often that giving up half costs less."),
        (CASINO, "T 4", "T", "Hitting wins often enough to beat giving up half."),
        (CHARLIE, "2 3 4 6", "9", "A Charlie is one card away, which makes hitting better"),
        (PROTEUS, "T 5 A", None, "Taking 11 would bust the hand."),
        (PROTEUS, "A", None, "Taking 11 wins more often than taking 1."),
    ],
)
def test_a_hint_speaks_of_the_likeliest_other_move(rules, hand, upcard, why):
    assert ask(rules, hand, upcard).why.startswith(why)


def test_each_wrong_move_has_its_own_reason():
    advice = ask(CASINO, "8 8", "T")
    split = "Splitting wins 35% and loses 55%, staking $11.70 on average."
    assert advice.reason(Move.STAY) == (
        "Splitting wins more often than staying, which is worth the extra bet.",
        (split, "Staying wins 23% and loses 77%, staking $5."),
    )
    assert advice.reason(Move.SURRENDER) == (
        "Splitting wins often enough to beat giving up half.",
        (split, "Surrendering always loses $2.50."),
    )


def test_a_close_case_says_so():
    assert ask(CASINO, "6 5", "A").reason(Move.DOUBLE).words == (
        "It is close: a double gets only one card, so hitting wins more often."
    )


def read(figure):
    """What a reader gets from one line: the chances to win and to lose, and the average result."""
    shares = [float(share) / 100 for share in re.findall(r"([\d.]+)%", figure)]
    amounts = [float(amount) for amount in re.findall(r"\$(\d+(?:\.\d+)?)", figure)]
    if "always loses" in figure:
        return 0, 1, -amounts[0]
    if "otherwise loses" in figure:
        (win,), (prize, stake) = shares, amounts
        return win, 1 - win, win * prize - (1 - win) * stake
    win, loss = shares
    return win, loss, (win - loss) * (amounts[0] if amounts else 1)


def check(advice, wrong):
    """The figures by themselves favour the right move, and bear out what the sentence says."""
    words, figures = advice.reason(wrong)
    said = advice.situation.cards, advice.situation.upcard, words, figures
    gap = advice.cost(wrong) / (advice.bet or 1)
    assert words.startswith("It is close") == (gap < CLOSE), said
    assert words.count(".") == 1, said
    if Move.INSURE in advice.situation.moves:
        for figure in figures:
            assert (read(figure)[2] > 0) == (advice.best == Move.INSURE), said
        return
    for figure, move in zip(figures, (advice.best, wrong), strict=True):
        assert figure.lower().startswith(move_noun(move)), said
        unit = advice.bet / 100 or 1
        assert read(figure)[2] / unit == pytest.approx(advice.outlook.values[move], abs=0.05), said
    (our_wins, our_losses, ours), (their_wins, their_losses, theirs) = map(read, figures)
    assert ours > theirs, said
    if re.search(r"wins more( often|\.)", words):
        assert our_wins > their_wins, said
    if "loses less" in words:
        assert our_losses < their_losses, said
    if "odds favour you" in words:
        assert our_wins > our_losses, said
    if "odds are against you" in words:
        assert their_wins < their_losses, said


@pytest.mark.parametrize("name", ["casino", "european", "proteus", "chaser"])
def test_every_wrong_move_in_every_cell(name):
    rules = Catalog().find(name).rules
    playbook, checked = Playbook(solutions.chart(rules), CHART), 0
    for topic in all_topics(playbook.chart).values():
        advice = advise(rules, topic.hands[0], playbook)
        for wrong in filter(advice.is_mistake, topic.hands[0].moves):
            check(advice, wrong)
            checked += 1
    assert checked >= len(all_topics(playbook.chart)) - 2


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
def test_every_wrong_move_under_any_rules_and_in_any_shoe(seed):
    for rules, situation in random_decisions(seed, 20):
        try:
            advice = Advice(situation=situation, outlook=evaluate(rules, situation))
        except TooFewCardsError:
            continue
        assert {option.move for option in advice.options} == set(situation.moves)
        assert advice.why
        for wrong in filter(advice.is_mistake, situation.moves):
            check(advice, wrong)
