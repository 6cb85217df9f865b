"""Rules and stacked rounds for the engine's tests."""

import random

from msgspec import structs

from app.games.cards import parse_cards
from app.games.clashes import reconcile
from app.games.moves import Move
from app.games.round import Round
from app.games.rules import BlackjackRules
from app.games.shoe import Shoe
from app.games.wager import Wager

CASINO = BlackjackRules(
    decks=6, penetration=0.75, seats=5, two_card_21="blackjack", betting=True,
    blackjack_pays="3:2", double_on="any", double_after_split=True, max_hands=4, surrender=True,
    insurance=True,
)  # fmt: skip
PROTEUS = BlackjackRules(
    decks="endless", deal_order="dealer_last", fixed_aces=True, card_limit=4, dealer_stays_on=18
)
CHASER = BlackjackRules(deal_order="dealer_first", two_card_21="blackjack", dealer_chases=True)


def changed(rules, **keys):
    return reconcile(structs.replace(rules, **keys), keys)


def played(rules, cards, moves="", bet=10, bankroll=1000, seats=1):
    shoe = Shoe(rules.decks)
    shoe.stack(parse_cards(cards))
    stake = (bet * 100, round(bankroll * 100)) if rules.betting else (0, 0)
    chance = random.Random(1)
    round_ = Round.deal(rules, shoe, [Wager(*stake)] * seats, chance)
    for move in moves.split():
        round_.play(Move(move), chance)
    return round_
