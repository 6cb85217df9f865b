"""A table's seating, bets and match, to and from their stored types."""

from collections.abc import Iterable

from app.games.dice import Call
from app.store.seating import Match, Purse, Seating
from app.store.stored import v1
from app.store.stored.decisions import load_decision, store_decision
from app.views.seats import BankrollRun, Bet, Tally


def store_seating(seating: Seating) -> v1.StoredSeating:
    return v1.StoredSeating(
        seating.players,
        [(seat, store_decision((at, move))) for seat, at, move in seating.decisions],
        {player_id: _store_purse(purse) for player_id, purse in seating.purses.items()},
        _store_match(seating.match) if seating.match else None,
        seating.sitting,
    )


def load_seating(stored: v1.StoredSeating) -> Seating:
    return Seating(
        stored.players,
        [(seat, *load_decision(decision)) for seat, decision in stored.decisions],
        {player_id: _load_purse(purse) for player_id, purse in stored.purses.items()},
        _load_match(stored.match) if stored.match else None,
        stored.sitting,
    )


def store_bets(bets: Iterable[Bet]) -> tuple[v1.StoredBet, ...]:
    return tuple(v1.StoredBet(bet.amount, dict(bet.side), bet.call) for bet in bets)


def load_bets(stored: Iterable[v1.StoredBet]) -> tuple[Bet, ...]:
    return tuple(Bet(bet.amount, bet.side, Call(bet.call) if bet.call else None) for bet in stored)


def _store_purse(purse: Purse) -> v1.StoredPurse:
    tally, run = purse.tally, purse.run
    return v1.StoredPurse(
        purse.balance,
        None if purse.last_bets is None else store_bets(purse.last_bets),
        tally.wins,
        tally.losses,
        tally.ties,
        run.rounds,
        run.peak,
        run.best_win,
        run.best_cards,
    )


def _load_purse(stored: v1.StoredPurse) -> Purse:
    return Purse(
        stored.balance,
        None if stored.last_bets is None else load_bets(stored.last_bets),
        Tally(stored.wins, stored.losses, stored.ties),
        BankrollRun(stored.rounds, stored.peak, stored.best_win, stored.best_cards),
    )


def _store_match(match: Match) -> v1.StoredMatch:
    return v1.StoredMatch(
        match.rounds,
        match.players,
        match.first,
        match.played,
        match.had_turn,
        match.over,
        match.scores,
    )


def _load_match(stored: v1.StoredMatch) -> Match:
    return Match(
        stored.rounds,
        stored.players,
        stored.first,
        stored.played,
        stored.had_turn,
        stored.over,
        stored.scores,
    )
