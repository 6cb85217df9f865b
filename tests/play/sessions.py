"""Verbs for tests that play through a Session."""

import sqlite3
from contextlib import closing
from random import Random

from app.games.dice import Call
from app.games.money import smallest_bet
from app.games.moves import Move
from app.games.rules import DiceRules
from app.play.practice import Practice
from app.play.session import Session
from app.play.tables import Catalog
from app.views.seats import Bet
from tests.play.stacking import Stacked

TABLES = Catalog().offered
NOON = 1_700_049_600


def open_saved(folder, cards="", dice="", tables=TABLES, seed=0):
    return Session.open(folder, tables, Stacked(cards, dice, seed), lambda: NOON)


def practice(cards="", dice=(), bankroll=None, tables=TABLES):
    options = Practice(cards=tuple(cards.split()), dice=dice, seed=0, bankroll=bankroll)
    return Session.practice(tables, options)


def changed(name, *rules):
    """The built-in tables, with other rules at one of them."""
    return tuple(table.with_rules(rules) if table.name == name else table for table in TABLES)


def play(session, table, bets, *moves):
    """Deal at a table, make the moves, and return the state after them."""
    session.sit(table)
    state = session.deal(bets).state
    for move in moves:
        state = session.move(Move(move)).state
    return state


def throw(session, call, stake):
    """Throw the dice with only the first player betting."""
    return session.throw({session.state().seats[0].player.id: Bet(stake, call=call)})


def play_at_random(session, table, rounds, seed=0):
    random = Random(seed)
    state = session.sit(table)
    for _ in range(rounds):
        bet = smallest_bet(state.table.rules)
        for seat in filter(state.is_broke, state.seats):
            session.start_afresh(seat.player.id)
        if isinstance(state.table.rules, DiceRules):
            state = throw(session, random.choice(list(Call)), bet).state
        else:
            state = session.deal({seat.player.id: bet for seat in state.seats}).state
        while state.turn:
            state = session.move(random.choice(state.turn.moves)).state
    return state


def finish_backup(session):
    session._store.automatic_backups.wait()


def sql(path, statement, *values):
    """Reach into a database as another program would."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())
