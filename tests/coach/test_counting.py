import csv
from pathlib import Path
from random import Random

import pytest

from app.coach import solutions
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
def test_a_system_is_balanced_and_its_average_shoe_has_the_count(system):
    assert system.total(DECK) == 0
    assert system.count(system.average_shoe(3, -4.5)).true == pytest.approx(-4.5)


def test_the_hi_lo_indices_are_within_1_of_the_published_ones():
    found = {(index.spot, index.above, index.below): index for index in casino_indices()}
    rows = list(csv.DictReader(PUBLISHED.read_text().splitlines()))
    assert len(rows) == 22
    for row in rows:
        spot = f"{row['kind']} {row['hand']} v {row['up']}" if row["hand"] else row["kind"]
        ours = found[spot, row["above"], row["below"]].true_count
        assert ours == pytest.approx(int(row["index"]), abs=1), spot
    assert [index.spot for index in casino_indices()[:2]] == ["insurance", "hard 16 v 10"]


def test_each_taught_index_is_drilled_on_both_of_its_sides():
    playbook = Playbook(solutions.chart(CASINO), Standard("indices"), casino_indices())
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
