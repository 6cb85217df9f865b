"""An open round and its shoe, to and from their stored types."""

from app.games.hand import Hand, Seat
from app.games.moves import Move, Turn
from app.games.round import Round
from app.games.shoe import Shoe
from app.store.stored import v1
from app.store.stored.events import load_events, load_side_bets, store_events, store_side_bets
from app.store.stored.rules import load_rules, store_rules


def store_round(round_: Round) -> v1.StoredRound:
    turn = round_.turn
    return v1.StoredRound(
        store_rules(round_.rules),
        store_shoe(round_.shoe),
        [_store_seat(seat) for seat in round_.seats],
        round_.to_deal,
        _store_hand(round_.dealer),
        round_.hole,
        round_.phase,
        v1.StoredTurn(turn.seat, turn.hand, tuple([move.value for move in turn.moves]))
        if turn
        else None,
        store_events(round_.events),
    )


def load_round(stored: v1.StoredRound) -> Round:
    turn = stored.turn
    return Round(
        rules=load_rules(stored.rules),
        shoe=load_shoe(stored.shoe),
        seats=[_load_seat(seat) for seat in stored.seats],
        to_deal=stored.to_deal,
        dealer=_load_hand(stored.dealer),
        hole=stored.hole,
        phase=stored.phase,
        turn=Turn(turn.seat, turn.hand, tuple(map(Move, turn.moves))) if turn else None,
        events=load_events(stored.events),
    )


def store_shoe(shoe: Shoe) -> v1.StoredShoe:
    return v1.StoredShoe(shoe.decks, shoe.cards, shoe.stacked, shoe.needs_shuffle)


def load_shoe(stored: v1.StoredShoe) -> Shoe:
    return Shoe(
        decks=stored.decks,
        cards=stored.cards,
        stacked=stored.stacked,
        needs_shuffle=stored.needs_shuffle,
    )


def _store_seat(seat: Seat) -> v1.StoredSeat:
    hands, side_bets = [_store_hand(hand) for hand in seat.hands], store_side_bets(seat.side_bets)
    return v1.StoredSeat(hands, seat.bet, seat.funds, seat.insurance, side_bets, seat.shares_with)


def _load_seat(stored: v1.StoredSeat) -> Seat:
    return Seat(
        hands=[_load_hand(hand) for hand in stored.hands],
        bet=stored.bet,
        funds=stored.funds,
        insurance=stored.insurance,
        side_bets=load_side_bets(stored.side_bets),
        shares_with=stored.shares_with,
    )


def _store_hand(hand: Hand) -> v1.StoredHand:
    return v1.StoredHand(
        hand.cards, hand.total, hand.soft, hand.bet, hand.from_split, hand.ace_waiting, hand.ending
    )


def _load_hand(stored: v1.StoredHand) -> Hand:
    return Hand(
        cards=stored.cards,
        total=stored.total,
        soft=stored.soft,
        bet=stored.bet,
        from_split=stored.from_split,
        ace_waiting=stored.ace_waiting,
        ending=stored.ending,
    )
