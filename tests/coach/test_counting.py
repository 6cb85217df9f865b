import csv
from pathlib import Path
from random import Random

import pytest

from app.coach import solutions
from app.coach.count_odds import find_count_odds
from app.coach.counting import CountingDrill, DecksLeft, TrueCount
from app.coach.indices import TAUGHT
from app.coach.standards import Playbook, Standard
from app.coach.systems import HI_LO, SYSTEMS, Count
from app.coach.topics import index_topics
from app.games.cards import DECK, count_values
from app.store.cache import Cache
from tests.games.tables import CASINO, PROTEUS, played

PUBLISHED = Path(__file__).parents[1] / "reference/indices.csv"


def casino_indices():
    return solutions.indices(CASINO, HI_LO).finish(Cache())


def test_the_count_is_of_seen_cards_only():
    for hole in "2K":
        assert HI_LO.count(played(CASINO, f"2 5 6 {hole}").unseen()) == Count(3, 3 * 52 / 309)
    assert HI_LO.count(played(PROTEUS, "2 3").unseen()) is None
    assert HI_LO.count(count_values("")) == Count(0, 0)


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_systems_average_shoe_has_the_count(system):
    assert system.total(DECK) == (4 if system.name == "ko" else 0)
    shoe = system.average_shoe(3, system.richness(-4.5, 3))
    assert (sum(shoe), system.count(shoe).deciding) == pytest.approx((3 * 52, -4.5))


def test_ko_starts_below_zero_and_has_no_true_count():
    ko = SYSTEMS["ko"]
    assert ko.count(played(CASINO, "2 7 6 K").unseen()) == Count(-20 + 3, None)
    drill = CountingDrill("cards", ko, 6, Random(0))
    cards = [card for ((card,),) in drill.question.views]
    assert drill.question.answer == -20 + ko.total(cards)


def test_halves_are_counted_exactly():
    assert SYSTEMS["halves"].count(played(CASINO, "2 5 7 K").unseen()).running == 2.5


def test_kos_indices_are_running_counts_near_the_published_ones():
    """With six decks, KO insures from +3, and stays on 16 against a ten from its key count, −4."""
    found = solutions.indices(CASINO, SYSTEMS["ko"]).finish(Cache())
    counts = {(index.spot, index.above): index.count for index in found}
    assert counts["insurance", "insure"] == pytest.approx(3, abs=1.5)
    assert counts["hard 16 v 10", "stay"] == pytest.approx(-4, abs=4)


def test_a_low_ko_index_is_worth_what_it_adds_to_the_plan():
    """A fresh shoe's count is below these too, and there they lose. The bet is one unit."""
    ko, chart = SYSTEMS["ko"], solutions.chart(CASINO)
    found = solutions.indices(CASINO, ko).finish(Cache())

    def win(indices):
        odds = solutions.Solution("", tuple, lambda: find_count_odds(chart, ko, indices))
        return 100 * sum(each.share * each.edge for each in odds.finish(Cache()))

    low = [one for one in found if one.spot in ("hard 12 v 6", "hard 12 v 5", "hard 13 v 3")]
    assert len(low) == 3
    assert sum(one.worth for one in low) == pytest.approx(win(low) - win([]), abs=0.001)
    assert not set(low) & set(found[:TAUGHT])


def test_the_hi_lo_indices_are_within_1_of_the_published_ones():
    found = {(index.spot, index.above, index.below): index for index in casino_indices()}
    rows = list(csv.DictReader(PUBLISHED.read_text().splitlines()))
    assert len(rows) == 22
    for row in rows:
        spot = f"{row['kind']} {row['hand']} v {row['up']}" if row["hand"] else row["kind"]
        ours = found[spot, row["above"], row["below"]].count
        assert ours == pytest.approx(int(row["index"]), abs=1), spot
    assert [index.spot for index in casino_indices()[:2]] == ["insurance", "hard 16 v 10"]


@pytest.mark.parametrize("name", ["hilo", "ko", "halves"])
def test_each_taught_index_is_drilled_on_both_of_its_sides(name):
    found = solutions.indices(CASINO, SYSTEMS[name]).finish(Cache())
    playbook = Playbook(solutions.chart(CASINO), Standard("indices", SYSTEMS[name]), found)
    topics = index_topics(playbook)
    assert len(topics) == TAUGHT
    for index, topic in zip(playbook.indices, topics, strict=True):
        assert {playbook.moves(hand)[0] for hand in topic.hands} >= {index.above, index.below}


def test_a_true_count_may_be_rounded_either_way_but_decks_go_by_halves():
    assert [guess for guess in range(-5, 5) if TrueCount(-7, 3).accepts(guess)] == [-3, -2]
    assert [guess for guess in range(5) if TrueCount(6, 3).accepts(guess)] == [2]
    assert DecksLeft(6, 82).answer == 4.5


@pytest.mark.parametrize(
    ("kind", "slips", "passes"), [("cards", 1, 0), ("true", 1, 1), ("true", 2, 0)]
)
def test_only_a_long_drill_forgives_a_slip(kind, slips, passes):
    drill = CountingDrill(kind, HI_LO, 6, Random(0))
    while not drill.is_over:
        drill.answer(round(drill.question.answer) + 2 * (drill.asked < slips))
    assert drill.is_passed == passes
