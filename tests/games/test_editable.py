import random

import pytest
from msgspec import structs

from app.games.editable import differences, editable_rules
from app.games.rules import BlackjackRules
from app.play.tables import Catalog
from tests.games.tables import CASINO, changed
from tests.odds.any_table import any_rules


def rule(rules, key):
    return next(one for one in editable_rules(rules) if one.key == key)


def labels(rules, key):
    return [choice.label for choice in rule(rules, key).choices]


def test_every_key_can_be_edited():
    assert {one.key for one in editable_rules(CASINO)} == set(BlackjackRules.__struct_fields__)


def test_only_choices_that_fit_the_other_rules_are_offered():
    assert labels(CASINO, "surrender") == ["Off", "Late"]
    assert labels(CASINO, "original_bets_only") == ["Off"]
    no_peek = rule(CASINO, "peek").choices[0].rules
    assert differences(CASINO, no_peek) == {"peek": False, "surrender": False}
    assert labels(no_peek, "surrender") == ["Off", "Early", "Early, not to an ace"]


def test_an_unusual_value_takes_its_place_among_the_usual_ones():
    assert labels(changed(CASINO, min_bet=7, max_bet=12), "min_bet") == ["$1", "$5", "$7", "$10"]
    assert rule(changed(CASINO, pairs_pays=(1, 2, 3)), "pairs_pays").current.label == "1 · 2 · 3"


def test_the_editor_turns_round_a_pay_table_that_a_saved_round_has_best_first():
    saved = structs.replace(CASINO, pairs_pays=(25, 12, 6))
    assert {choice.rules.pairs_pays for choice in rule(saved, "decks").choices} == {(6, 12, 25)}


@pytest.mark.parametrize("seed", range(5))
def test_any_choice_can_be_saved_as_an_owners_table(seed):
    rules, base = any_rules(random.Random(seed)), Catalog().find("casino").rules
    for one in editable_rules(rules):
        assert one.current.rules == rules
        for choice in one.choices:
            assert structs.asdict(choice.rules)[one.key] == choice.value
            changes = differences(base, choice.rules).items()
            section = {key: list(new) if isinstance(new, tuple) else new for key, new in changes}
            assert (
                Catalog({"own": {"based_on": "casino", **section}}).find("own").rules
                == choice.rules
            )
