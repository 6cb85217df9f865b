"""Seeded rule sets that between them use every key."""

from app.games.clashes import reconcile
from app.games.editable import usual_values
from app.games.rules import BlackjackRules, rule_definitions

_CHOICES = {
    "decks": [1, 2, 6, 8, "endless"],
    "deal_order": ["player_first", "player_first", "dealer_first", "dealer_last"],
    "two_card_21": ["blackjack", "blackjack", "ordinary"],
    "peek": [True, False],
    "fixed_aces": [False, False, False, False, True],
    "card_limit": ["none", "none", "none", 3, 4, 5],
    "charlie": ["none", "none", 5, 5, 6, 7],
    "dealer_stays_on": [17, 17, 17, 18, 19, 20],
    "dealer_hits_soft_17": [False, True],
    "dealer_chases": [False, False, False, True],
    "betting": [True, True, True, True, False],
    "blackjack_pays": ["3:2", "6:5", "1:1", "2:1"],
    "double_on": ["any", "any", "9-11", "10-11", "none"],
    "double_after_split": [True, True, False],
    "max_hands": [1, 2, 3, 4, 4],
    "resplit_aces": [False, True],
    "hit_split_aces": [False, True],
    "original_bets_only": [False, True],
    "pairs_pays": [(), (6, 12, 25)],
    "three_card_pays": [(), (5, 10, 30, 40, 100)],
    "surrender": [False, True],
    "insurance": [False, True, True],
}
_LEFT_ALONE = {"penetration", "seats", "bankroll", "min_bet", "max_bet"}
# A new rule is drawn too, so the solver is checked against the round with it.
_CHOICES |= {
    key: usual_values(key) for key in rule_definitions() if key not in {*_CHOICES, *_LEFT_ALONE}
}


def any_rules(chance, **fixed):
    keys = {key: chance.choice(choices) for key, choices in _CHOICES.items()}
    if keys["fixed_aces"]:
        keys["deal_order"] = "dealer_last"
    if keys["surrender"] and not keys["peek"]:
        keys["surrender"] = chance.choice(["early", "early_ten"])
    return reconcile(BlackjackRules(**keys | fixed), ())
