"""Rules are stored by key, with nothing to add for a new one, and old ones keep their meaning."""

import json
import shutil

import pytest

from app.games.editable import editable_rules
from app.games.rules import BlackjackRules, DiceRules
from app.play.tables import Catalog
from app.store.stored.rules import load_rules, rules_from, rules_text, store_rules
from deploy.tools.format_fixture import FIXTURES
from tests.play.sessions import open_saved, sql

RELEASED_DEFAULTS = """{
    "game": "blackjack", "decks": 1, "penetration": 0.0, "deal_order": "player_first", "seats": 1,
    "two_card_21": "ordinary", "peek": true, "fixed_aces": false, "card_limit": "none",
    "dealer_stays_on": 17, "dealer_hits_soft_17": false, "dealer_chases": false, "betting": false,
    "bankroll": 1000, "min_bet": 5, "max_bet": 500, "blackjack_pays": "1:1", "double_on": "none",
    "double_after_split": false, "max_hands": 1, "resplit_aces": false, "surrender": false,
    "insurance": false, "charlie": "none", "hit_split_aces": false, "original_bets_only": false,
    "pairs_pays": [], "three_card_pays": []
}"""


def test_no_released_key_or_default_has_changed():
    assert rules_from(RELEASED_DEFAULTS) == BlackjackRules()
    assert rules_from('{"game": "dice", "bankroll": 1000, "seven_pays": 4}') == DiceRules()
    assert set(json.loads(RELEASED_DEFAULTS)) <= {"game", *BlackjackRules.__struct_fields__}


def test_the_text_has_only_the_keys_that_are_set():
    rules = BlackjackRules(decks=2, penetration=1)
    assert rules_text(rules) == '{"decks":2,"game":"blackjack","penetration":1.0}'


@pytest.mark.parametrize("table", Catalog().tables, ids=lambda table: table.name)
def test_every_value_of_every_rule_comes_back(table):
    assert rules_from(rules_text(table.rules)) == table.rules
    for rule in editable_rules(table.rules) if table.name != "dice" else ():
        for _value, _label, rules in rule.choices:
            assert rules_from(rules_text(rules)) == load_rules(store_rules(rules)) == rules


@pytest.mark.parametrize("old", ["format_1.db", "format_2.db"])
def test_old_rules_are_found_by_their_text(old, tmp_path):
    db = shutil.copy(FIXTURES / old, tmp_path / "hitstay.db")
    before = [rules_from(text) for (text,) in sql(db, "SELECT rules FROM rule_sets ORDER BY id")]
    open_saved(tmp_path).close()
    after = [text for (text,) in sql(db, "SELECT rules FROM rule_sets ORDER BY id")]
    assert after == [rules_text(rules) for rules in before]


def test_high_scores_follow_a_pay_table_that_is_turned_round(tmp_path):
    db = shutil.copy(FIXTURES / "format_2.db", tmp_path / "hitstay.db")
    best_first = '{"game":"blackjack","betting":true,"pairs_pays":[25,12,6]}'
    sql(db, "INSERT INTO rule_sets (id, rules) VALUES (99, ?)", best_first)
    sql(db, "INSERT INTO scores VALUES (99, 1, 99, 10, 1, NULL, 5000)")
    open_saved(tmp_path).close()
    ((scored,),) = sql(
        db,
        "SELECT rules FROM scores JOIN rule_sets ON rule_sets.id = rule_set_id AND scores.id = 99",
    )
    ((kept,),) = sql(db, "SELECT rules FROM rule_sets WHERE id = 99")
    assert scored == rules_text(BlackjackRules(betting=True, pairs_pays=(6, 12, 25)))
    assert rules_from(kept).pairs_pays == (25, 12, 6)
