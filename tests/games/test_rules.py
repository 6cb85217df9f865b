import pytest

from app.games import clashes
from app.games.clashes import ContradictionError
from app.games.explain import explain, felt_lines, summary
from app.games.rules import DiceRules
from app.games.side_bets import SIDE_BETS
from tests.games.tables import CASINO, CHASER, PROTEUS, changed


@pytest.mark.parametrize(
    ("rules", "keys", "at_odds"),
    [
        (CASINO, {"peek": False, "surrender": True}, ("surrender", "peek")),
        (CASINO, {"max_hands": 2, "resplit_aces": True}, ("resplit_aces", "max_hands")),
        (CASINO, {"min_bet": 600}, ("min_bet", "max_bet")),
        (CASINO, {"bankroll": 4}, ("min_bet", "bankroll")),
        (CASINO, {"fixed_aces": True}, ("fixed_aces", "deal_order")),
        (CHASER, {"seats": 2}, ("seats", "dealer_chases")),
        (CHASER, {"double_on": "any"}, ("double_on", "betting")),
        (PROTEUS, {"two_card_21": "blackjack"}, ("two_card_21", "fixed_aces")),
    ],
)
def test_a_contradiction_is_refused_by_name(rules, keys, at_odds):
    with pytest.raises(ContradictionError) as refused:
        changed(rules, **keys)
    assert refused.value.keys == at_odds
    assert all(key in str(refused.value) for key in at_odds)


def test_inherited_features_give_way_to_what_is_stated():
    assert not changed(CASINO, peek=False).surrender
    free = changed(CASINO, betting=False)
    assert (free.double_on, free.max_hands, free.insurance) == ("none", 1, False)


@pytest.mark.parametrize("kind", SIDE_BETS.values(), ids=SIDE_BETS)
def test_a_pay_table_is_read_from_either_end(kind):
    for pays in (*kind.usual_pays, (2,) * (len(kind.lines) - 1) + (3,)):
        for written in (pays, pays[::-1]):
            rules = changed(CASINO, **{kind.rule_key: written})
            assert tuple(kind.pays(rules).values()) == pays


def test_an_uneven_pay_table_is_read_weakest_first():
    as_trips = (5, 10, 20, 30, 20)
    assert changed(CASINO, three_card_pays=as_trips).three_card_pays == as_trips


def test_a_table_takes_no_more_side_bets_than_the_felt_has_circles(monkeypatch):
    monkeypatch.setattr(clashes, "MOST_AT_A_TABLE", 1)
    with pytest.raises(ContradictionError) as refused:
        changed(CASINO, pairs_pays=(6, 12, 25), three_card_pays=(9,) * 5)
    assert refused.value.keys == ("pairs_pays", "three_card_pays")


def prose(rules):
    return " ".join(sentence for section in explain(rules) for sentence in section.sentences)


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (CASINO, ["pays 3 to 2", "6 decks", "75%", "$5 to $500", "Surrender"], ["soft 17"]),
        (changed(CASINO, peek=False), ["only after you have played"], ["Surrender", "checks"]),
        (changed(CASINO, dealer_hits_soft_17=True, double_on="9-11"), ["soft 17", "9 to 11"], []),
        (changed(CASINO, charlie=6), ["hard 21 stays", "6 cards without a bust"], ["beats a Ch"]),
        (changed(CASINO, hit_split_aces=True), ["Split aces can hit"], ["one card each"]),
        (changed(CASINO, pairs_pays=(6, 12, 25)), ["One-colour pair: 12 to 1"], ["poker"]),
        (changed(CASINO, peek=False, surrender="early"), ["even if the dealer"], ["to an ace"]),
        (changed(CASINO, peek=False, surrender="early_ten"), ["surrender to an ace"], []),
        (changed(CASINO, peek=False, original_bets_only=True), ["first bet"], ["every stake"]),
        (PROTEUS, ["fix each", "below 18", "4 cards", "endless"], ["Double", "blackjack", "$"]),
        (CHASER, ["below your total"], ["pays", "Split"]),
        (DiceRules(seven_pays=6), ["6 to 1. Player edge 16.7%", "House edge 16.7%"], ["dealer"]),
    ],
)
def test_the_explanation_follows_the_rules(rules, said, unsaid):
    assert [words for words in said + unsaid if words in prose(rules)] == said


def test_the_felt_and_the_summary_follow_the_rules():
    assert felt_lines(changed(CASINO, blackjack_pays="6:5"))[0] == "BLACKJACK PAYS 6 TO 5"
    assert felt_lines(PROTEUS) == ("CLOSEST TO 21 WINS", "Dealer stays on 18 · 4 cards at most")
    assert summary(CHASER) == "1 deck · the dealer chases you · no betting"
