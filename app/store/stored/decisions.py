"""A player's decisions, to and from their stored types."""

from app.games.moves import Move
from app.games.situation import Situation
from app.store.stored import v1

Decision = tuple[Situation, Move]


def store_decision(decision: Decision) -> v1.StoredDecision:
    situation, move = decision
    return v1.StoredDecision(store_situation(situation), move.value)


def load_decision(stored: v1.StoredDecision) -> Decision:
    return load_situation(stored.situation), Move(stored.move)


def store_situation(situation: Situation) -> v1.StoredSituation:
    return v1.StoredSituation(
        situation.cards,
        situation.total,
        situation.soft,
        situation.upcard,
        tuple([move.value for move in situation.moves]),
        situation.unseen,
        situation.bet,
        situation.hands,
        situation.funds,
        situation.others,
    )


def load_situation(stored: v1.StoredSituation) -> Situation:
    return Situation(
        cards=stored.cards,
        total=stored.total,
        soft=stored.soft,
        upcard=stored.upcard,
        moves=tuple(map(Move, stored.moves)),
        unseen=stored.unseen,
        bet=stored.bet,
        hands=stored.hands,
        funds=stored.funds,
        others=stored.others,
    )
