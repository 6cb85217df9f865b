"""Computer players. They go by the rules and by what any player can see, and by nothing else."""

from app.games.dice import call_values
from app.games.money import WHOLE, largest_bet, smallest_bet
from app.games.moves import Move
from app.games.rules import BlackjackRules, DiceRules, Rules
from app.games.situation import Situation
from app.store.seating import Purse
from app.views.players import Player
from app.views.seats import Bet

_BETS_IN_A_BANKROLL = 20


def bet(rules: Rules, player: Player, purse: Purse) -> Bet:
    """A twentieth of the bankroll, in a round amount. At dice it goes through the best calls."""
    funds = purse.balance
    step = max(smallest_bet(rules), WHOLE)
    share = funds // _BETS_IN_A_BANKROLL // step * step
    amount = min(max(share, smallest_bet(rules)), largest_bet(rules, funds))
    if not isinstance(rules, DiceRules):
        return Bet(amount)
    values = call_values(rules)
    best = [call for call, value in values.items() if value == max(values.values())]
    return Bet(amount, call=best[(player.id + purse.run.rounds) % len(best)])


def move(rules: BlackjackRules, situation: Situation) -> Move:
    """The chart's move. The first one at a table has to wait for the chart to be solved."""
    from app.coach import solutions  # A game without computers starts without the coach.

    return solutions.chart(rules).play(situation)
