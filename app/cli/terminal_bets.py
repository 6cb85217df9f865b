"""The bets that have been typed or given as flags, and what they come to for each player."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, structs

from app.games.errors import RefusedError
from app.games.money import Cents, check_bet, has_betting, largest_bet
from app.games.rules import DiceRules, Rules
from app.games.wager import Wager, check_wagers
from app.play.state import SeatState, TableState
from app.views.seats import Bet


class TerminalBets(Struct, frozen=True):
    amounts: tuple[Cents, ...] = ()
    """One for everybody, or one for each person. With none, the last bet is repeated."""
    hands: int = 1
    side: Mapping[str, Cents] = {}

    def check(self, rules: Rules, funds: Cents) -> None:
        """Raise RefusedError unless the table takes these bets from a player with `funds`."""
        if isinstance(rules, DiceRules) and (self.hands > 1 or self.side):
            raise RefusedError("At dice each player has one stake, and no side bets.")
        for amount in self.amounts or (largest_bet(rules, funds),):
            check_bet(rules, amount, funds)
            if not isinstance(rules, DiceRules):
                # Until there is a bet, the bankroll can be no reason to refuse.
                enough = funds if self.amounts else 10**18
                check_wagers(rules, [Wager(amount, enough, self.side, player=0)] * self.hands)

    def placed(self, state: TableState, people: Sequence[SeatState]) -> dict[int, list[Bet]]:
        """The bets of those who are up, by player id, on as many hands as each can cover.

        One who cannot cover any sits out, or in a match stakes what is left.
        """
        rules, bets = state.table.rules, {}
        up = [seat for seat in state.to_bet if seat in people]
        for seat in up:
            amount = self.amount(state, people, seat)
            if amount is None:
                raise RefusedError("Place a bet first, as in: bet 25.")
            bet = Bet(amount, self.side)
            if hands := min(self.hands, seat.balance // bet.total) if amount else self.hands:
                bets[seat.player.id] = [bet] * hands
            elif state.match:
                bets[seat.player.id] = [Bet(min(amount, largest_bet(rules, seat.balance)))]
        if up and not bets:  # The rules give the reason.
            richest = max(up, key=lambda seat: seat.balance)
            amounts = (self.amount(state, people, richest) or 0,)
            structs.replace(self, amounts=amounts, hands=1).check(rules, richest.balance)
        return bets

    def amount(
        self, state: TableState, people: Sequence[SeatState], seat: SeatState
    ) -> Cents | None:
        if not has_betting(state.table.rules):
            return 0
        if not self.amounts:
            return seat.last_bet if state.match else people[0].last_bet
        return self.amounts[people.index(seat) % len(self.amounts)]
