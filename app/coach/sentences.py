"""The coach's sentences that name a move: a whole message for each move, or pair of moves."""

from app.games.moves import Move
from app.language import N_

WAS_RIGHT = {
    Move.STAY: N_("Staying was right."),
    Move.HIT: N_("Hitting was right."),
    Move.DOUBLE: N_("Doubling was right."),
    Move.SPLIT: N_("Splitting was right."),
    Move.SURRENDER: N_("Surrendering was right."),
    Move.DECLINE: N_("Declining was right."),
    Move.INSURE: N_("Insuring was right."),
    Move.ACE_LOW: N_("Taking 1 was right."),
    Move.ACE_HIGH: N_("Taking 11 was right."),
}

WAS_BEST = {
    Move.STAY: N_("Staying was best."),
    Move.HIT: N_("Hitting was best."),
    Move.DOUBLE: N_("Doubling was best."),
    Move.SPLIT: N_("Splitting was best."),
    Move.SURRENDER: N_("Surrendering was best."),
    Move.DECLINE: N_("Declining was best."),
    Move.INSURE: N_("Insuring was best."),
    Move.ACE_LOW: N_("Taking 1 was best."),
    Move.ACE_HIGH: N_("Taking 11 was best."),
}

COST = {
    Move.STAY: N_("Staying cost {amount} on average."),
    Move.HIT: N_("Hitting cost {amount} on average."),
    Move.DOUBLE: N_("Doubling cost {amount} on average."),
    Move.SPLIT: N_("Splitting cost {amount} on average."),
    Move.SURRENDER: N_("Surrendering cost {amount} on average."),
    Move.DECLINE: N_("Declining cost {amount} on average."),
    Move.INSURE: N_("Insuring cost {amount} on average."),
    Move.ACE_LOW: N_("Taking 1 cost {amount} on average."),
    Move.ACE_HIGH: N_("Taking 11 cost {amount} on average."),
}

COST_UNDER_A_CENT = {
    Move.STAY: N_("Staying cost under a cent on average."),
    Move.HIT: N_("Hitting cost under a cent on average."),
    Move.DOUBLE: N_("Doubling cost under a cent on average."),
    Move.SPLIT: N_("Splitting cost under a cent on average."),
    Move.SURRENDER: N_("Surrendering cost under a cent on average."),
    Move.DECLINE: N_("Declining cost under a cent on average."),
    Move.INSURE: N_("Insuring cost under a cent on average."),
    Move.ACE_LOW: N_("Taking 1 cost under a cent on average."),
    Move.ACE_HIGH: N_("Taking 11 cost under a cent on average."),
}

BEST_WINS_MORE = {
    Move.STAY: N_("Staying was best: it wins {ours} of the time, not {theirs}."),
    Move.HIT: N_("Hitting was best: it wins {ours} of the time, not {theirs}."),
    Move.ACE_LOW: N_("Taking 1 was best: it wins {ours} of the time, not {theirs}."),
    Move.ACE_HIGH: N_("Taking 11 was best: it wins {ours} of the time, not {theirs}."),
}

BEST_LOSES_LESS = {
    Move.STAY: N_("Staying was best: it loses {ours} of the time, not {theirs}."),
    Move.HIT: N_("Hitting was best: it loses {ours} of the time, not {theirs}."),
    Move.ACE_LOW: N_("Taking 1 was best: it loses {ours} of the time, not {theirs}."),
    Move.ACE_HIGH: N_("Taking 11 was best: it loses {ours} of the time, not {theirs}."),
}

WINS_MORE = {
    Move.STAY: N_("Staying wins {ours} of the time; hitting wins {theirs}."),
    Move.HIT: N_("Hitting wins {ours} of the time; staying wins {theirs}."),
    Move.ACE_LOW: N_("Taking 1 wins {ours} of the time; taking 11 wins {theirs}."),
    Move.ACE_HIGH: N_("Taking 11 wins {ours} of the time; taking 1 wins {theirs}."),
}

LOSES_LESS = {
    Move.STAY: N_("Staying loses {ours} of the time; hitting loses {theirs}."),
    Move.HIT: N_("Hitting loses {ours} of the time; staying loses {theirs}."),
    Move.ACE_LOW: N_("Taking 1 loses {ours} of the time; taking 11 loses {theirs}."),
    Move.ACE_HIGH: N_("Taking 11 loses {ours} of the time; taking 1 loses {theirs}."),
}

WORTH_THE_SAME = {
    (Move.STAY, Move.HIT): N_("Staying and hitting are worth the same here."),
    (Move.STAY, Move.DOUBLE): N_("Staying and doubling are worth the same here."),
    (Move.STAY, Move.SPLIT): N_("Staying and splitting are worth the same here."),
    (Move.STAY, Move.SURRENDER): N_("Staying and surrendering are worth the same here."),
    (Move.HIT, Move.DOUBLE): N_("Hitting and doubling are worth the same here."),
    (Move.HIT, Move.SPLIT): N_("Hitting and splitting are worth the same here."),
    (Move.HIT, Move.SURRENDER): N_("Hitting and surrendering are worth the same here."),
    (Move.DOUBLE, Move.SPLIT): N_("Doubling and splitting are worth the same here."),
    (Move.DOUBLE, Move.SURRENDER): N_("Doubling and surrendering are worth the same here."),
    (Move.SPLIT, Move.SURRENDER): N_("Splitting and surrendering are worth the same here."),
    (Move.DECLINE, Move.INSURE): N_("Declining and insuring are worth the same here."),
    (Move.ACE_LOW, Move.ACE_HIGH): N_("Taking 1 and taking 11 are worth the same here."),
}

HAND_IS_AN_EXCEPTION = {
    Move.STAY: N_("The chart favours staying; this hand is an exception."),
    Move.HIT: N_("The chart favours hitting; this hand is an exception."),
    Move.DOUBLE: N_("The chart favours doubling; this hand is an exception."),
    Move.SPLIT: N_("The chart favours splitting; this hand is an exception."),
    Move.SURRENDER: N_("The chart favours surrendering; this hand is an exception."),
    Move.DECLINE: N_("The chart favours declining; this hand is an exception."),
    Move.INSURE: N_("The chart favours insuring; this hand is an exception."),
    Move.ACE_LOW: N_("The chart favours taking 1; this hand is an exception."),
    Move.ACE_HIGH: N_("The chart favours taking 11; this hand is an exception."),
}

CARDS_CHANGE_THE_CHART = {
    Move.STAY: N_("The chart favours staying; the cards dealt change that."),
    Move.HIT: N_("The chart favours hitting; the cards dealt change that."),
    Move.DOUBLE: N_("The chart favours doubling; the cards dealt change that."),
    Move.SPLIT: N_("The chart favours splitting; the cards dealt change that."),
    Move.SURRENDER: N_("The chart favours surrendering; the cards dealt change that."),
    Move.DECLINE: N_("The chart favours declining; the cards dealt change that."),
    Move.INSURE: N_("The chart favours insuring; the cards dealt change that."),
    Move.ACE_LOW: N_("The chart favours taking 1; the cards dealt change that."),
    Move.ACE_HIGH: N_("The chart favours taking 11; the cards dealt change that."),
}

CHART_SAYS = {
    Move.STAY: N_("The chart says to stay."),
    Move.HIT: N_("The chart says to hit."),
    Move.DOUBLE: N_("The chart says to double."),
    Move.SPLIT: N_("The chart says to split."),
    Move.SURRENDER: N_("The chart says to surrender."),
    Move.DECLINE: N_("The chart says to decline."),
    Move.INSURE: N_("The chart says to insure."),
    Move.ACE_LOW: N_("The chart says to take 1."),
    Move.ACE_HIGH: N_("The chart says to take 11."),
}

COUNT_SAYS = {
    Move.STAY: N_("At a true count of {count}, stay."),
    Move.HIT: N_("At a true count of {count}, hit."),
    Move.DOUBLE: N_("At a true count of {count}, double."),
    Move.SPLIT: N_("At a true count of {count}, split."),
    Move.SURRENDER: N_("At a true count of {count}, surrender."),
    Move.DECLINE: N_("At a true count of {count}, decline."),
    Move.INSURE: N_("At a true count of {count}, insure."),
}

TIP = {
    Move.STAY: N_("Tip: with these very cards, staying is better."),
    Move.HIT: N_("Tip: with these very cards, hitting is better."),
    Move.DOUBLE: N_("Tip: with these very cards, doubling is better."),
    Move.SPLIT: N_("Tip: with these very cards, splitting is better."),
    Move.SURRENDER: N_("Tip: with these very cards, surrendering is better."),
    Move.DECLINE: N_("Tip: with these very cards, declining is better."),
    Move.INSURE: N_("Tip: with these very cards, insuring is better."),
    Move.ACE_LOW: N_("Tip: with these very cards, taking 1 is better."),
    Move.ACE_HIGH: N_("Tip: with these very cards, taking 11 is better."),
}

LAST_TIME = {
    (Move.STAY, Move.HIT): N_("Last time, staying was better than hitting"),
    (Move.STAY, Move.DOUBLE): N_("Last time, staying was better than doubling"),
    (Move.STAY, Move.SPLIT): N_("Last time, staying was better than splitting"),
    (Move.STAY, Move.SURRENDER): N_("Last time, staying was better than surrendering"),
    (Move.HIT, Move.STAY): N_("Last time, hitting was better than staying"),
    (Move.HIT, Move.DOUBLE): N_("Last time, hitting was better than doubling"),
    (Move.HIT, Move.SPLIT): N_("Last time, hitting was better than splitting"),
    (Move.HIT, Move.SURRENDER): N_("Last time, hitting was better than surrendering"),
    (Move.DOUBLE, Move.STAY): N_("Last time, doubling was better than staying"),
    (Move.DOUBLE, Move.HIT): N_("Last time, doubling was better than hitting"),
    (Move.DOUBLE, Move.SPLIT): N_("Last time, doubling was better than splitting"),
    (Move.DOUBLE, Move.SURRENDER): N_("Last time, doubling was better than surrendering"),
    (Move.SPLIT, Move.STAY): N_("Last time, splitting was better than staying"),
    (Move.SPLIT, Move.HIT): N_("Last time, splitting was better than hitting"),
    (Move.SPLIT, Move.DOUBLE): N_("Last time, splitting was better than doubling"),
    (Move.SPLIT, Move.SURRENDER): N_("Last time, splitting was better than surrendering"),
    (Move.SURRENDER, Move.STAY): N_("Last time, surrendering was better than staying"),
    (Move.SURRENDER, Move.HIT): N_("Last time, surrendering was better than hitting"),
    (Move.SURRENDER, Move.DOUBLE): N_("Last time, surrendering was better than doubling"),
    (Move.SURRENDER, Move.SPLIT): N_("Last time, surrendering was better than splitting"),
    (Move.DECLINE, Move.INSURE): N_("Last time, declining was better than insuring"),
    (Move.INSURE, Move.DECLINE): N_("Last time, insuring was better than declining"),
    (Move.ACE_LOW, Move.ACE_HIGH): N_("Last time, taking 1 was better than taking 11"),
    (Move.ACE_HIGH, Move.ACE_LOW): N_("Last time, taking 11 was better than taking 1"),
}
"""By the better move, then the one that was made."""
