"""What neither the reference figures nor a small shoe can show."""

import multiprocessing
import os
import random
import signal
import subprocess
import sys
from contextlib import nullcontext
from itertools import combinations_with_replacement, product
from pathlib import Path
from statistics import fmean, stdev

import pytest
from msgspec import structs

from app.coach.solutions import house_edge
from app.coach.topics import from_full_shoe
from app.games.cards import RANKS, count_values
from app.games.moves import INSURANCE_MOVES, Move
from app.odds import simulation
from app.odds.card_pool import CardPool
from app.odds.dealer import Dealer
from app.odds.decision import evaluate, insurance_value
from app.odds.full_shoe import FullShoe
from app.odds.outlook import TooFewCardsError
from app.odds.question import full_counts, situation_of
from app.odds.simulation import simulate
from app.odds.tree import CARDS
from app.play.tables import Catalog
from tests.games.tables import CASINO, PROTEUS, changed, played
from tests.odds.any_table import any_rules


def quietly(done, total):
    pass


@pytest.mark.parametrize("seed", range(6))
def test_the_edge_is_the_average_of_the_first_decisions(seed):
    chance = random.Random(seed)
    rules = any_rules(chance, fixed_aces=False, card_limit=3, deal_order="dealer_last")
    if seed < 2:
        rules = changed(CASINO, card_limit=3, decks=1, peek=not seed)
    total = 0
    upcards = CARDS if rules.has_upcard else [None]
    for cards, upcard in product(combinations_with_replacement(CARDS, 2), upcards):
        pool, weight = CardPool(full_counts(rules)), len(set(cards))
        for card in filter(None, (*cards, upcard)):
            weight *= pool.share(CARDS.index(card) + 1)
            pool = pool.plus(card, -1)
        # Declining insurance is worth the whole hand, as it stands before any peek.
        dealt = situation_of(rules, cards, upcard)
        dealt = structs.replace(dealt, moves=INSURANCE_MOVES, bet=100, funds=1000)
        total += weight * evaluate(rules, dealt).values[Move.DECLINE]
    assert FullShoe(rules).player_ev == pytest.approx(total, abs=1e-12)


@pytest.mark.parametrize("cards", ["22", "88", "AA", "T6", "A7"])
def test_an_endless_deck_is_the_limit_of_a_large_shoe(cards):
    endless = changed(CASINO, decks="endless", resplit_aces=True)
    situation = situation_of(endless, cards, "A")
    huge = structs.replace(situation, unseen=(10_000,) * 9 + (40_000,))
    expected = evaluate(endless, huge).values
    assert evaluate(endless, situation).values == pytest.approx(expected, abs=1e-4)


def test_a_split_hand_can_only_make_the_hands_that_are_left():
    second = played(CASINO, "8 6 8 T 8", "split").situation()
    as_first = structs.replace(second, hands=1)
    three, four = (evaluate(changed(CASINO, max_hands=n), as_first).values for n in (3, 4))
    assert evaluate(CASINO, second).values == pytest.approx(three)
    assert three[Move.SPLIT] < four[Move.SPLIT]


def test_the_hole_card_and_the_order_make_no_difference():
    one, other = (played(CASINO, f"T T 6 {rest}").situation() for rest in ("5 9", "9 5"))
    assert evaluate(CASINO, one) == evaluate(CASINO, other)


def test_even_money_is_exactly_the_bet():
    values = evaluate(CASINO, played(CASINO, "A A K 5").situation()).values
    assert values == pytest.approx({Move.INSURE: 1, Move.DECLINE: 1.5 * (1 - 95 / 309)})


def test_insurance_pays_once_a_third_of_the_cards_are_tens():
    assert insurance_value(count_values("T23")) == pytest.approx(0)
    assert insurance_value(count_values("TT23")) == pytest.approx(0.25)
    assert insurance_value(None) == pytest.approx(-1 / 26)


def test_the_chances_of_a_move_add_up_to_its_value():
    outlook = evaluate(CASINO, situation_of(CASINO, "A6", "T"))
    for move, stake in ((Move.STAY, 1), (Move.HIT, 1), (Move.DOUBLE, 2)):
        chances = outlook.chances[move]
        assert stake * (chances.win - chances.loss) == pytest.approx(outlook.values[move])


def test_the_chances_at_proteus_are_those_of_the_table():
    win = tie = 0
    for first, second in product(RANKS, RANKS):
        outlook = evaluate(
            PROTEUS, situation_of(PROTEUS, "A" if first == "A" else first + second, None)
        )
        win += outlook.chances[outlook.best].win / 13**2
        tie += outlook.chances[outlook.best].tie / 13**2
    assert (win, tie) == pytest.approx((0.45252, 0.06919), abs=5e-6)


def test_the_risks_allow_for_the_peek():
    """The hole card is no ten, so it is the five one time in six, and else a nine."""
    situation = structs.replace(situation_of(CASINO, "T6", "A"), unseen=count_values("99999TTTT5"))
    outlook = evaluate(CASINO, situation)
    assert outlook.hit_busts == pytest.approx(1 - 5 / 6 * 1 / 9)
    assert outlook.dealer_busts == pytest.approx(1 / 6)


@pytest.mark.parametrize("unseen", ["", "T", "23", "AA22"])
def test_the_last_cards_of_a_shoe_are_refused(unseen):
    situation = structs.replace(situation_of(CASINO, "T2", "6"), unseen=count_values(unseen))
    with pytest.raises(TooFewCardsError):
        evaluate(CASINO, situation)


@pytest.mark.parametrize(
    ("pair", "upcard", "unseen", "is_refused"),
    [
        ("22", "2", (3, 2, 3, 2, 2, 0, 2, 2, 1, 3), True),
        ("44", "A", (2, 1, 1, 3, 2, 1, 0, 1, 1, 4), True),
        ("22", "T", (1, 3, 1, 3, 1, 3, 1, 0, 2, 3), False),
    ],
)
def test_a_split_is_refused_if_it_is_likely_enough_to_run_out(pair, upcard, unseen, is_refused):
    situation = structs.replace(situation_of(CASINO, pair, upcard), unseen=unseen)
    with pytest.raises(TooFewCardsError) if is_refused else nullcontext():
        assert Move.SPLIT in evaluate(CASINO, situation).values


def test_hands_that_are_still_to_play_may_use_up_the_shoe():
    game = played(CASINO, "T 5 5 6 6 4 4 9", seats=3)
    situation = structs.replace(game.situation(), unseen=count_values("2345TTTT"))
    assert situation.others == 2
    assert evaluate(CASINO, structs.replace(situation, others=0)).best
    with pytest.raises(TooFewCardsError):
        evaluate(CASINO, situation)


@pytest.mark.parametrize("table", Catalog().tables, ids=lambda table: table.name)
def test_simulation_agrees_with_the_exact_edge(table):
    rules = table.with_rules(["penetration=0"] * (table.name != "dice")).rules
    found = simulate(rules, 12_000, 1, quietly)
    assert 0.008 < found.stderr < 0.012
    assert found.mean == pytest.approx(-house_edge(rules), abs=3 * found.stderr)


@pytest.mark.parametrize("seed", range(8))
def test_simulation_plays_the_best_move_of_a_full_shoe(seed):
    """Far sharper than a mean: each choice is checked against a solve of its own."""
    chance = random.Random(seed)
    rules = any_rules(chance, decks=chance.choice([2, "endless"]), insurance=False)
    solved = FullShoe(rules)
    for _ in range(25):
        pair = chance.choice(CARDS)
        game = played(rules, " ".join(chance.choices(pair * 8 + CARDS, k=6)))
        while game.turn:
            situation = from_full_shoe(rules, game.situation())
            move = solved.move(situation)
            if situation.hands == 1 or Move.SPLIT not in situation.moves:
                assert move == evaluate(rules, situation).best, situation
            game.play(move, chance)


def test_a_seed_fixes_a_simulation():
    pocket = Catalog().find("pocket").rules
    first, again, other = (simulate(pocket, 500, seed, quietly) for seed in (7, 7, 8))
    assert first == again != other


@pytest.mark.parametrize("name", ["pocket", "casino", "dice"])
def test_the_stated_error_is_the_spread_between_seeds(name, monkeypatch):
    """Batches that went together, or the rounds of one shoe, would widen the spread alone."""
    monkeypatch.setattr(simulation, "_BATCH", 25)
    rules = Catalog().find(name).rules
    runs = [simulate(rules, 75, seed, quietly) for seed in range(300)]
    stated = fmean(run.stderr**2 for run in runs) ** 0.5
    # The spread of 300 runs is itself uncertain by 4%.
    assert stdev(run.mean for run in runs) == pytest.approx(stated, rel=0.12)


def test_no_two_batches_get_the_same_shuffle_even_with_neighbouring_seeds(monkeypatch):
    monkeypatch.setattr(simulation, "_BATCH", 2)
    pocket, shuffle, orders = Catalog().find("pocket").rules, simulation._QuickChance.shuffle, set()

    def watched(chance, cards):
        shuffle(chance, cards)
        orders.add(tuple(cards))

    monkeypatch.setattr(simulation._QuickChance, "shuffle", watched)
    for seed in range(10):
        simulate(pocket, 20, seed, quietly)
    assert len(orders) == 200


def test_processes_share_a_simulation_without_changing_it(monkeypatch):
    monkeypatch.setattr(simulation, "_BATCH", 150)
    pocket, done = Catalog().find("pocket").rules, []
    alone = simulate(pocket, 1000, 7, quietly)
    assert simulate(pocket, 1000, 7, lambda so_far, total: done.append(so_far), jobs=3) == alone
    assert (len(done), done[-1]) == (8, 1000)
    assert simulate(pocket, 300, 7, quietly).mean != simulate(pocket, 150, 7, quietly).mean


def test_numpy_waits_for_the_first_solve_and_then_keeps_to_one_thread():
    script = """
import os, sys
import app.cli.analysis, app.coach.counting, app.coach.coaching as coaching
from app.games.rules import BlackjackRules
assert "numpy" not in sys.modules
coaching.solutions.house_edge(BlackjackRules())
assert len(os.listdir("/proc/self/task")) == 1
"""
    plain = {name: value for name, value in os.environ.items() if "NUM_THREADS" not in name}
    subprocess.run([sys.executable, "-c", script], env=plain, check=True)


def test_simulating_processes_inherit_no_signal_handler():
    """SDL takes over SIGTERM, and a worker that kept its handler could not be ended."""
    before = signal.signal(signal.SIGTERM, lambda *_: None)
    handlers = []

    def look(so_far, total):
        for worker in multiprocessing.active_children():
            status = Path(f"/proc/{worker.pid}/status").read_text()
            handlers.append(
                int(status.split("SigCgt:")[1].split()[0], 16) >> signal.SIGTERM - 1 & 1
            )

    try:
        simulate(Catalog().find("dice").rules, 20_001, 1, look, jobs=2)
    finally:
        signal.signal(signal.SIGTERM, before)
    assert set(handlers) == {0}


@pytest.mark.parametrize(("limit", "chases"), [*product([3, 4, "none"], [False, True])])
def test_no_total_is_left_out_between_those_that_the_dealer_ends_on(limit, chases):
    """`Joint.contest` counts on it."""
    for stays_on, upcard in product(range(17, 21), CARDS):
        rules = structs.replace(
            CASINO, card_limit=limit, dealer_stays_on=stays_on, dealer_chases=chases
        )
        dealer = Dealer(rules, upcard)
        for against in range(17, 22):
            totals = list(dealer.endings(CardPool(None), against))
            assert totals == list(range(21, totals[-1] - 1, -1))
