"""Random intents at every kind of table: each is refused whole, or keeps the books balanced."""

from contextlib import suppress
from random import Random

import pytest

from app.games.dice import Call
from app.games.errors import RefusedError
from app.games.money import largest_bet, smallest_bet
from app.games.rules import DiceRules
from app.views.seats import Bet
from tests.play.sessions import practice

TABLES = ("pocket", "chaser", "dice")


def play_on(session, state, random):
    rules = state.table.rules
    if state.turn:
        return session.move(random.choice(state.turn.moves))
    bets = {}
    for seat in (seat for seat in state.to_bet if not seat.player.is_bot):
        amount = random.choice([smallest_bet(rules), largest_bet(rules, seat.balance)])
        if state.is_broke(seat):
            return session.start_afresh(seat.player.id)
        hands = random.randint(1, state.most_hands(seat)) if amount == smallest_bet(rules) else 1
        bets[seat.player.id] = [Bet(amount, call=random.choice(list(Call)))] * hands
    if isinstance(rules, DiceRules):
        return session.throw({player: own[0] for player, own in bets.items()})
    return session.deal(bets)


def interrupt(session, random):
    table, players = random.choice(TABLES), session.players
    visitors = {"guests": random.randint(0, 1), "bots": random.randint(0, 2)}
    random.choice(
        [
            lambda: session.sit(table, bots=random.randint(0, 2)),
            lambda: session.start_match(table, random.randint(1, 3), **visitors),
            lambda: players.fill_seats(random.randint(1, 3)),
            lambda: players.remove(random.choice(players.all()).id),
            lambda: session.players.clear_stats(random.choice(players.all()).id),
            *(players.start_guest, players.end_guest, players.new_sitting),
            *(session.rematch, session.leave_match, session.stay_on_all),
        ]
    )()


@pytest.mark.parametrize("seed", range(3))
def test_any_order_of_intents(seed):
    session, random, podiums = practice(), Random(seed), 0
    state = session.sit("pocket")
    for _ in range(400):
        before, after = state, None
        with suppress(RefusedError):
            if random.random() < 0.25:
                after = interrupt(session, random) or "changed"
            else:
                after = play_on(session, state, random).state
                assert after == session.state()
        state = session.state()
        assert after or state == before
        assert not (state.turn and state.round.players[state.turn.seat].is_bot)
        assert not state.match or state.match.over or state.to_bet
        podiums += bool(state.match and state.match.over)
    assert podiums
    assert session.archive.audit().problems == ()
    assert session.overview()
