"""Side bets, and several seats on one bankroll."""

import random

import pytest

from app.games.cards import parse_cards
from app.games.errors import RefusedError
from app.games.events import SideBetSettled
from app.games.moves import Move
from app.games.narration import headline, verdict
from app.games.round import Round
from app.games.scene import replay
from app.games.shoe import Shoe
from app.games.side_bets import SIDE_BETS
from app.games.wager import Wager, check_wagers
from tests.games.tables import CASINO, changed

SIDES = changed(CASINO, pairs_pays=(6, 12, 25), three_card_pays=(5, 10, 30, 40, 100))


def played(cards, wagers, moves=""):
    shoe, chance = Shoe(SIDES.decks), random.Random(1)
    shoe.stack(parse_cards(cards))
    round_ = Round.deal(SIDES, shoe, wagers, chance)
    for move in moves.split():
        round_.play(Move(move), chance)
    return round_


@pytest.mark.parametrize(
    ("name", "cards", "line"),
    [
        ("pairs", "8H 8S", "mixed"),
        ("pairs", "8H 8D", "coloured"),
        ("pairs", "8C 8S", "coloured"),
        ("pairs", "8C 8C", "suited"),
        ("pairs", "KH QH", None),
        ("three_card", "2H 9H KH", "flush"),
        ("three_card", "9H 9H KH", "flush"),
        ("three_card", "AH 3S 2D", "straight"),
        ("three_card", "QH AS KD", "straight"),
        ("three_card", "KH AS 2D", None),
        ("three_card", "7H 7H 7D", "three_of_a_kind"),
        ("three_card", "TH JS TD", None),
        ("three_card", "JS 9S TS", "straight_flush"),
        ("three_card", "7H 7H 7H", "suited_three_of_a_kind"),
    ],
)
def test_the_line_that_cards_make(name, cards, line):
    assert SIDE_BETS[name].line_of(tuple(cards.split())) == line


def test_side_bets_are_settled_once_and_their_winnings_can_pay_for_a_split():
    wager = Wager(1000, 1700, {"pairs": 500, "three_card": 200})
    round_ = played("8H TS 8D TD 8H 8H", [wager], "split stay stay")
    assert sum(isinstance(event, SideBetSettled) for event in round_.events) == 2
    (settled,) = round_.settlements
    assert (settled.result, settled.net, settled.balance) == ("loss", 3800, 5500)
    assert headline(settled) == "Dealer wins −$20"
    assert verdict(settled, replay(round_.events)) == "Hands: 2 lost. On the side: +$58."


def test_a_side_bet_wins_against_a_dealer_blackjack():
    (settled,) = played("QH KS JD AS", [Wager(1000, 5000, {"three_card": 100})]).settlements
    assert (settled.result, settled.net) == ("loss", 0)


def test_seats_of_one_player_share_a_bankroll():
    wagers = [Wager(1000, 3000, player=1), Wager(1000, 3000), Wager(1000, 3000, player=1)]
    round_ = played("6 T 6 7 5 T 5 T T T", wagers, "double stay")
    assert Move.DOUBLE not in round_.turn.moves
    round_.play(Move.HIT, None)
    assert [settled.balance for settled in round_.settlements] == [6000, 4000, 6000]


@pytest.mark.parametrize(
    ("rules", "wagers", "reason"),
    [
        (CASINO, [Wager(1000, 5000, {"pairs": 100})], "no side bet “pairs”"),
        (SIDES, [Wager(1000, 5000, {"luck": 100})], "no side bet “luck”"),
        (SIDES, [Wager(1000, 5000, {"pairs": 0})], r"from \$1 to the bet of \$10"),
        (SIDES, [Wager(1000, 5000, {"pairs": 150})], "whole amount"),
        (SIDES, [Wager(1000, 5000, {"pairs": 1100})], "to the bet"),
        (SIDES, [Wager(1000, 1000, {"pairs": 100})], r"come to \$11"),
        (SIDES, [Wager(1000, 1500, player=1)] * 2, r"come to \$20"),
        (SIDES, [Wager(1000, 9000, player=1)] * 4, "at most 3 hands"),
    ],
)
def test_bad_wagers_are_refused(rules, wagers, reason):
    with pytest.raises(RefusedError, match=reason):
        check_wagers(rules, wagers)
