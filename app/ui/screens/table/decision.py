"""The choices while a hand waits for a move."""

from collections.abc import Callable
from functools import partial

from app.games.hand import high_ace_busts, with_high_ace
from app.games.money import dollars
from app.games.moves import ACE_MOVES, INSURANCE_MOVES, Move, is_even_money
from app.games.payout import INSURANCE_PAYS, insurance_stake
from app.games.rules import BlackjackRules
from app.language import _
from app.ui.screens.table.advisor import Advisor
from app.ui.screens.table.choices import Choice, Choices
from app.ui.screens.table.frame import TableScreen
from app.ui.screens.table.view import RoundView
from app.ui.widgets.icons import Icon


class Decision:
    """One turn. A move that needs confirming is confirmed on the other side, so that pressing
    the same button twice never makes it."""

    def __init__(
        self, screen: TableScreen, view: RoundView, advisor: Advisor, play: Callable[[Move], object]
    ) -> None:
        turn, rules = screen.data.turn, screen.data.table.rules
        assert turn is not None
        assert isinstance(rules, BlackjackRules)
        self._screen, self._view, self._advisor, self._play = screen, view, advisor, play
        self._moves, self._rules = turn.moves, rules
        self._hand = view.scene.hand(turn.seat, turn.hand)
        self._confirming = False

    def choices(self) -> Choices:
        if self._moves == INSURANCE_MOVES:
            choices = self._insurance()
        elif self._moves == ACE_MOVES:
            choices = self._ace()
        else:
            choices = self._hand_moves()
        if self._confirming:
            return choices
        advisor = self._advisor
        more = [*choices.more, *advisor.choices()]
        return choices._replace(
            more=more, lines=[*advisor.lines, *choices.lines, self._view.remark]
        )

    def _hand_moves(self) -> Choices:
        rules = self._rules
        # Each move keeps its place in the row, so that a tap from habit never makes another.
        at_this_table = {
            Move.DOUBLE: rules.double_on != "none",
            Move.SPLIT: rules.max_hands > 1,
            Move.SURRENDER: rules.surrender,
        }
        if self._confirming:
            warning = _(
                "Give up this hand, and get {amount} back?", amount=dollars(self._hand.bet // 2)
            )
            return Choices(self._yes(Move.SURRENDER), self._think_again(), lines=[warning])
        others = [move for move, is_played in at_this_table.items() if is_played]
        return Choices(
            self._choice(Move.HIT, "HIT", "plus"),
            self._choice(Move.STAY, "STAY", "minus"),
            [self._choice(move, move.capitalize()) for move in others],
        )

    def _insurance(self) -> Choices:
        bet = self._hand.bet
        if is_even_money(self._rules, self._hand):
            label = "EVEN MONEY"
            offer = f"Take even money? You win {dollars(bet)}, whatever the dealer has."
        else:
            label = "INSURE"
            offer = (
                f"Insure for {dollars(insurance_stake(bet))}? "
                f"It pays {INSURANCE_PAYS} to 1 if the dealer has blackjack."
            )
        if self._confirming:
            return Choices(self._think_again(), self._yes(Move.INSURE), lines=[offer])
        insure = self._choice(Move.INSURE, label, "tick")._replace(action=self._toggle_confirming)
        return Choices(insure, self._choice(Move.DECLINE, "DECLINE", "cross"), lines=[offer])

    def _ace(self) -> Choices:
        low = self._hand.total
        high, busts = with_high_ace(low), high_ace_busts(low)
        if self._confirming:
            warning = f"As 11 it makes {high}, which busts. Are you sure?"
            return Choices(self._yes(Move.ACE_HIGH), self._think_again(), lines=[warning])
        one = self._choice(Move.ACE_LOW, "1", "down", f"makes {low}")
        eleven = self._choice(Move.ACE_HIGH, "11", "up", f"{'busts' if busts else 'makes'} {high}")
        if busts:
            eleven = eleven._replace(action=self._toggle_confirming)
        return Choices(one, eleven, lines=["Fix this ace as 1 or 11. It cannot change later."])

    def _choice(self, move: Move, label: str, icon: Icon = "next", note: str = "") -> Choice:
        act = self._toggle_confirming if move == Move.SURRENDER else partial(self._play, move)
        action = act if move in self._moves else None
        notes = "\n".join(filter(None, (note, self._advisor.note(move))))
        return Choice(move, label, action, icon, notes, self._advisor.best == move)

    def _yes(self, move: Move) -> Choice:
        return Choice("yes", _("YES"), partial(self._play, move), "tick")

    def _think_again(self) -> Choice:
        return Choice("back", _("BACK"), self._toggle_confirming, "back")

    def _toggle_confirming(self) -> None:
        self._confirming = not self._confirming
        self._screen.prompt_changed()
