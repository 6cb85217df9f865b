from functools import partial
from random import Random

import pytest

from app.coach.coaching import advise
from app.coach.course import lessons
from app.coach.drills import Drill
from app.coach.frequency import frequencies
from app.coach.reviews import INTERVALS, Schedule
from app.coach.rules_of_thumb import lesson_rule, lesson_title
from app.coach.solutions import chart
from app.coach.spots import spot_of, spot_title
from app.coach.standards import CHART, Playbook
from app.coach.topics import all_topics, kind_topics
from app.games.cards import DECK
from app.games.errors import RefusedError
from app.games.moves import Move
from tests.games.tables import CASINO, CHASER, PROTEUS, changed, played
from tests.odds.any_table import any_rules


def drill(rules, kind):
    playbook, schedule = Playbook(chart(rules), CHART), Schedule([], 0, lambda review: None)
    topics, judge = kind_topics(playbook, kind), partial(advise, rules, playbook=playbook)
    return Drill(topics, judge, schedule, Random(1), reviewed=chart(rules).cells, until=None)


def codes(rules, kind):
    rows = (row for row in chart(rules).rows if row.kind == kind)
    return {row.label: " ".join(cell.code for cell in row.cells) for row in rows}


def test_a_table_without_splits_charts_its_pairs_by_total():
    assert chart(CHASER).kinds == ("hard", "soft")
    assert list(codes(CHASER, "hard")) == [str(total) for total in range(4, 22)]
    assert list(codes(CHASER, "soft")) == [str(total) for total in range(12, 22)]
    with pytest.raises(RefusedError, match="no such hands"):
        drill(CHASER, "pair")


def test_fixed_aces_get_rows_of_their_own():
    assert (chart(PROTEUS).columns, chart(PROTEUS).kinds) == (("",), ("hard", "ace"))
    aces = codes(PROTEUS, "ace")
    assert list(aces) == [*map(str, range(11)), "11+"]
    assert (aces["0"], aces["5"], aces["10"], aces["11+"]) == ("11", "1", "11", "1")


def test_the_chart_falls_back_on_a_move_that_is_allowed():
    three_cards = played(CASINO, "A 4 3 9 4", "hit").situation()
    no_money = played(CASINO, "8 6 8 9", bet=10, bankroll=10).situation()
    assert (chart(CASINO).move(three_cards), chart(CASINO).move(no_money)) == ("stay", "stay")


@pytest.mark.parametrize("seed", range(8))
def test_any_table_has_a_full_chart_and_drills(seed):
    rules = any_rules(Random(seed), max_hands=1 + seed % 2)
    drawn = chart(rules)
    assert {len(row.cells) for row in drawn.rows} == {len(drawn.columns)}
    taught = {topic.spot for lesson in lessons(drawn) for topic in lesson.topics}
    assert taught == set(all_topics(drawn))
    assert all(lesson_title(lesson) and lesson_rule(lesson) for lesson in lessons(drawn))
    for kind in drawn.kinds:
        practice = drill(rules, kind)
        for _ in range(5):
            assert spot_of(rules, practice.question).startswith(kind)
            practice.answer(drawn.play(practice.question))
        assert practice.right == 5


def test_a_drill_asks_every_cell_and_agrees_with_the_chart():
    rules = changed(CASINO, decks=1)
    practice, asked = drill(rules, "soft"), set()
    for _ in range(80):
        question = practice.question
        asked.add(spot_of(rules, question))
        assert len({*question.cards, question.upcard} & set(DECK)) == 3
        assert practice.answer(chart(rules).move(question)).note is None
    assert (len(asked), practice.right, practice.streak) == (80, 80, 80)


def test_a_missed_question_comes_back_at_growing_intervals():
    practice = drill(CASINO, "pair")
    missed, best = spot_of(CASINO, practice.question), chart(CASINO).play
    practice.answer(advise(CASINO, practice.question).options[-1].move)
    waits = [0]
    while len(waits) <= 3:
        if spot_of(CASINO, practice.question) == missed:
            waits.append(0)
        else:
            waits[-1] += 1
        practice.answer(best(practice.question))
    assert tuple(waits[:3]) == INTERVALS[:3] == (3, 8, 20)


def test_the_rules_of_thumb_come_from_the_tables_own_chart():
    def rules_of_thumb(rules):
        return {lesson_title(lesson): lesson_rule(lesson) for lesson in lessons(chart(rules))}

    assert rules_of_thumb(CASINO).items() >= {
        ("Hard 13–16", "Stay against 2–6. Otherwise hit."),
        ("Hard 11", "Double against 2–10. Otherwise hit."),
        ("Two 9s", "Split against 2–6, 8–9. Otherwise stay."),
        ("Hard 16", "Surrender against 9–A."),
    }
    assert rules_of_thumb(changed(CASINO, decks=1))["Hard 11"] == "Always double."
    assert rules_of_thumb(PROTEUS)["Hard 12"] == "Always hit."


def test_how_often_a_cell_comes_up():
    often = frequencies(chart(CASINO))
    assert often["pair 8 v 6"] == pytest.approx((1 / 13**3, 0))
    assert often["hard 16 v 10"].first == pytest.approx(10 / 169 * 4 / 13 * 12 / 13)
    assert often["hard 16 v 10"].later > 0 == often["hard 20 v 6"].first


def test_an_answer_that_is_not_on_offer_does_not_count():
    practice = drill(CASINO, "hard")
    with pytest.raises(RefusedError):
        practice.answer(Move.SPLIT)
    assert practice.asked == 0


@pytest.mark.parametrize(
    ("rules", "cards", "spot", "title"),
    [
        (CASINO, "T K 6 7", "hard 16 v 10", "Hard 16 against 10"),
        (CASINO, "K 5 Q 7", "pair 10 v 5", "Two 10s against 5"),
        (CASINO, "9 A 9 7", "insurance", "Insurance"),
        (PROTEUS, "A", "ace 0", "An ace as first card"),
        (PROTEUS, "7 A", "ace 7", "An ace on 7"),
    ],
)
def test_the_saved_names_of_spots(rules, cards, spot, title):
    assert spot_of(rules, played(rules, cards).situation()) == spot
    assert spot_title(spot) == title
