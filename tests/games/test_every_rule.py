"""Each rule is explained, applied by the round, and known to the solver.

These go by the definitions, so a new rule is held to them with no change here.
"""

from functools import cache
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from app.games.cards import DECK
from app.games.editable import editable_rules
from app.games.errors import RefusedError
from app.games.explain import explain
from app.games.round import Round
from app.games.rules import BlackjackRules, rule_definitions
from app.games.shoe import Shoe
from app.games.side_bets import SIDE_BETS, offered
from app.games.wager import Wager
from app.odds.full_shoe import FullShoe
from app.odds.side_bets import side_bet_returns
from tests.games.tables import CASINO, PROTEUS, changed

TABLES = (CASINO, changed(CASINO, peek=False, seats=1, max_hands=1), PROTEUS, BlackjackRules())

NOT_IN_A_ROUND = {"bankroll"}
NOT_IN_THE_ODDS = {"bankroll", "min_bet", "max_bet", "seats", "penetration", "insurance", "betting"}
"""The house edge is that of one bet from a full shoe, where insurance never pays."""


def matters(key, outcome):
    """Whether changing this rule, and no other, changes the outcome at any of the tables."""
    for rules in TABLES:
        before = {rule.key: rule for rule in editable_rules(rules)}
        for choice in before[key].choices:
            others = (other for other in before if other != key)
            alone = all(getattr(choice.rules, other) == getattr(rules, other) for other in others)
            if (alone or key == "betting") and outcome(choice.rules) != outcome(rules):
                return True
    return False


@cache
def random_play(rules):
    """The events of seeded rounds from a shoe that starts with aces, and the bets refused."""
    chance, shoe, happened = Random(1), Shoe(rules.decks), []
    shoe.stack("A5A5AA")
    for bet, seats in [(2500, 1), (500, 1), (50_000, 1), (2500, 2)] * 100:
        sides = dict.fromkeys(offered(rules), 100)
        wager = Wager(bet, 10**6, sides) if rules.betting else Wager(0, 0)
        try:
            round_ = Round.deal(rules, shoe, [wager] * seats, chance)
        except RefusedError:
            happened.append(None)
            continue
        while turn := round_.turn:
            happened.append(turn.moves)
            round_.play("split" if "split" in turn.moves else chance.choice(turn.moves), chance)
        happened += round_.events
    return happened


@cache
def odds(rules):
    return round(FullShoe(rules).player_ev, 12), side_bet_returns(rules)


@pytest.mark.parametrize("key", rule_definitions())
def test_it_has_a_sentence(key):
    assert matters(key, explain), f"Say what {key} does, in app/games/explain.py."


@pytest.mark.parametrize("key", sorted(rule_definitions().keys() - NOT_IN_A_ROUND))
def test_the_round_applies_it(key):
    assert matters(key, random_play), f"Apply {key} in app/games/round.py, moves.py or payout.py."


@pytest.mark.parametrize("key", sorted(rule_definitions().keys() - NOT_IN_THE_ODDS))
def test_the_solver_applies_it(key):
    assert matters(key, odds), f"Apply {key} in app/odds."


@pytest.mark.parametrize("kind", SIDE_BETS.values(), ids=SIDE_BETS)
def test_a_side_bet_makes_the_lines_that_it_lists(kind):
    upcards = [(card,) for card in DECK] if kind.uses_upcard else [()]
    deals = product(combinations_with_replacement(DECK, 2), upcards)
    assert {kind.line_of(own + upcard) for own, upcard in deals} - {None} == set(kind.lines)
