"""A hand that waits for a move: the buttons for it, and what the coach says of it."""

from collections.abc import Callable
from functools import partial

from app.coach.advice import Advice
from app.coach.coaching import Coach
from app.games.hand import high_ace_busts, with_high_ace
from app.games.money import dollars
from app.games.moves import ACE_MOVES, INSURANCE_MOVES, Move, is_even_money, move_label
from app.games.payout import INSURANCE_PAYS, insurance_stake
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.language import _
from app.ui.screens.base import Screen
from app.ui.screens.table.choices import Choice, Choices
from app.ui.screens.table.game import GameScreen
from app.ui.screens.table.playback import RoundView


class Advisor:
    """The coach at the table. It speaks when the player's setting says so, and blocks no move."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._question: tuple[int | None, BlackjackRules, Situation] | None = None
        self._advice: Advice | None = None
        self._asked = False
        self._mistake = ""
        self._reviews = 0

    @property
    def hint(self) -> Choice | None:
        """The Hint button, unless the coach is off or is speaking already."""
        is_silent = self._mode not in ("off", "always") and not self._asked
        return Choice("hint", _("Hint"), self._ask) if is_silent else None

    @property
    def best(self) -> Move | None:
        return self._advice.best if self._advice else None

    @property
    def lines(self) -> list[str]:
        if self._advice:
            return [self._advice.why, self._advice.note or "", self._mistake]
        return [_("The coach is thinking…") if self._asked else "", self._mistake]

    def note(self, move: Move) -> str:
        """What a move is worth, if the coach is showing."""
        options = self._advice.options if self._advice else ()
        return next((option.text for option in options if option.move == move), "")

    def consider(
        self, rules: BlackjackRules, situation: Situation | None, player_id: int | None = None
    ) -> None:
        """Turn to a new decision, or to none. It is held to the standard of this player."""
        self._question = (player_id, rules, situation) if situation else None
        self._advice, self._asked = None, False
        if self._question and self._mode == "always":
            self._solve()

    def _ask(self) -> None:
        self._asked = True
        self._solve()

    def review(self, move: Move, whose: str) -> None:
        """Look back at the move that is being made, and speak up if it is a mistake."""
        self.forget()
        review = self._reviews

        def speak(advice: Advice) -> None:
            if review == self._reviews and advice.is_mistake(move):
                self._mistake = ": ".join(filter(None, (whose, advice.verdict(move))))

        if not self._question or self._mode not in ("mistakes", "always"):
            return
        if self._advice:
            speak(self._advice)
        else:
            self._consult(speak)

    def forget(self) -> None:
        """Drop what was said of the last move, and what may still be on its way."""
        self._mistake = ""
        self._reviews += 1

    @property
    def _mode(self) -> str:
        return self._screen.host.preferences.coach

    def _solve(self) -> None:
        question = self._question

        def show(advice: Advice) -> None:
            if question is self._question:
                self._advice = advice

        self._consult(show)

    def _consult(self, then: Callable[[Advice], None]) -> None:
        screen, question = self._screen, self._question
        assert question is not None
        screen.ask(
            lambda session: Coach(session.grades),
            lambda coach: screen.solve(partial(coach.advise, *question), then),
        )


class Decision:
    """One turn. A move that needs confirming is confirmed on the other side, so that pressing
    the same button twice never makes it."""

    def __init__(
        self, screen: GameScreen, view: RoundView, advisor: Advisor, play: Callable[[Move], object]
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
        return choices._replace(
            aside=advisor.hint,
            likeliest=self._likeliest(),
            heading=move_label(advisor.best) if advisor.best else "",
            lines=[*advisor.lines, *([] if advisor.best else self._view.remarks)],
        )

    def _likeliest(self) -> Move | str:
        """What a player who holds a button most likely wants. It is no advice."""
        hand, best = self._hand, self._advisor.best
        wanted = {
            Move.SPLIT: hand.total not in (10, 20),
            Move.DOUBLE: hand.soft or hand.total <= 11,
            Move.SURRENDER: hand.total in (15, 16),
        }
        if best and best in wanted:
            return best
        return next((move for move in wanted if wanted[move] and move in self._moves), "hint")

    def _hand_moves(self) -> Choices:
        if self._confirming:
            half = dollars(self._hand.bet // 2)
            question = _("Give up this hand, and get {amount} back?", amount=half)
            return Choices(self._yes(Move.SURRENDER), self._think_again(), question=question)
        # Each move keeps its place in the row, so that a tap from habit never makes another.
        at_this_table = {
            Move.DOUBLE: self._rules.double_on != "none",
            Move.SPLIT: self._rules.max_hands > 1,
            Move.SURRENDER: self._rules.surrender,
        }
        return Choices(
            self._choice(Move.HIT, _("HIT")),
            self._choice(Move.STAY, _("STAY")),
            [
                self._choice(move, move_label(move))
                for move, is_on in at_this_table.items()
                if is_on
            ],
        )

    def _insurance(self) -> Choices:
        bet = self._hand.bet
        if is_even_money(self._rules, self._hand):
            label = _("ACCEPT")
            offer = _(
                "Take even money? You win {amount}, whatever the dealer has.", amount=dollars(bet)
            )
        else:
            label = _("INSURE")
            offer = _(
                "Insure for {amount}? It pays {pays} to 1 if the dealer has blackjack.",
                amount=dollars(insurance_stake(bet)),
                pays=INSURANCE_PAYS,
            )
        if self._confirming:
            return Choices(self._think_again(), self._yes(Move.INSURE), question=offer)
        insure = self._choice(Move.INSURE, label)._replace(action=self._toggle_confirming)
        return Choices(insure, self._choice(Move.DECLINE, _("DECLINE")), question=offer)

    def _ace(self) -> Choices:
        low = self._hand.total
        high, busts = with_high_ace(low), high_ace_busts(low)
        if self._confirming:
            question = _("As 11 it makes {total}, which busts. Are you sure?", total=high)
            return Choices(self._yes(Move.ACE_HIGH), self._think_again(), question=question)
        one = self._choice(Move.ACE_LOW, "1", _("makes {total}", total=low))
        eleven = self._choice(Move.ACE_HIGH, "11", _("makes {total}", total=high))
        if busts:
            eleven = self._choice(Move.ACE_HIGH, "11", _("busts with {total}", total=high))
            eleven = eleven._replace(action=self._toggle_confirming)
        return Choices(one, eleven, question=_("Fix this ace as 1 or 11. It cannot change later."))

    def _choice(self, move: Move, label: str, note: str = "") -> Choice:
        act = self._toggle_confirming if move == Move.SURRENDER else partial(self._play, move)
        action = act if move in self._moves else None
        notes = "\n".join(filter(None, (note, self._advisor.note(move))))
        return Choice(move, label, action, notes, self._advisor.best == move)

    def _yes(self, move: Move) -> Choice:
        return Choice("yes", _("YES"), partial(self._play, move))

    def _think_again(self) -> Choice:
        return Choice("back", _("BACK"), self._toggle_confirming)

    def _toggle_confirming(self) -> None:
        self._confirming = not self._confirming
        self._screen.prompt_changed()
