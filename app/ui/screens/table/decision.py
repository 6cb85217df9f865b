"""A hand that waits for a move: the buttons for it, and what the coach says of it."""

from collections.abc import Callable, Hashable
from functools import partial

from app.coach.advice import Advice
from app.coach.coaching import Coach
from app.controls.presses import Guard
from app.games.hand import high_ace_busts, with_high_ace
from app.games.money import dollars
from app.games.moves import ACE_MOVES, INSURANCE_MOVES, Move, is_even_money
from app.games.payout import INSURANCE_PAYS, insurance_stake
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.language import _
from app.play.session import Session
from app.ui.screens.table.choices import (
    COACH,
    MENU,
    Choice,
    Choices,
    Values,
    move_choices,
    move_name,
)
from app.ui.screens.table.game import GameScreen
from app.ui.screens.table.playback import RoundView

_RASH_HIT = 17


class Advisor:
    """The coach at the table. It speaks when the player's setting says so, and blocks no move."""

    def __init__(self, screen: GameScreen) -> None:
        self._screen = screen
        self._question: tuple[int | None, BlackjackRules, Situation] | None = None
        self._advice: Advice | None = None
        self._asked = False
        self._mistake: tuple[str, Move, Advice] | None = None
        self._reviews = 0

    @property
    def hint(self) -> Choice | None:
        """The Hint button, unless the coach is off or is speaking already."""
        is_silent = self._mode not in ("off", "always") and not self._asked
        return Choice("hint", _("Hint"), self._ask) if is_silent else None

    @property
    def best(self) -> Move | None:
        return self._advice.best if self._advice else None

    def speak(self, choices: Choices) -> Choices:
        """These choices with the hint: what to do and why, and the values for whoever asks."""
        if not (advice := self._advice):
            thinking = _("The coach is thinking…") if self._asked else ""
            return choices._replace(lines=[thinking, *self.on_the_last_move, *choices.lines])
        return choices._replace(
            heading=move_name(advice.best) if advice.best else "",
            lines=[advice.why, advice.note or "", *self.on_the_last_move[:1]],
            values=Values.of(advice),
        )

    @property
    def on_the_last_move(self) -> list[str]:
        """What was best and why, if the last move was a mistake."""
        if self._mistake is None:
            return []
        whose, move, advice = self._mistake
        return [": ".join(filter(None, (whose, advice.verdict(move)))), advice.reason(move).words]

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
        self._screen.host.guard(Guard.PROMPT)  # The panel takes the button's place.
        self._solve()

    def review(self, move: Move, whose: str) -> None:
        """Look back at the move that is being made, and speak up if it is a mistake."""
        self.forget()
        review = self._reviews

        def note(advice: Advice) -> None:
            if review == self._reviews and advice.is_mistake(move):
                self._mistake = whose, move, advice

        if not self._question or self._mode not in ("mistakes", "always"):
            return
        if self._advice:
            note(self._advice)
        else:
            self._consult(note)

    def forget(self) -> None:
        """Drop what was said of the last move, and what may still be on its way."""
        self._mistake = None
        self._reviews += 1

    @property
    def _mode(self) -> str:
        return "off" if self._screen.data.challenge else self._screen.host.preferences.coach

    def _solve(self) -> None:
        question = self._question

        def show(advice: Advice) -> None:
            if question is self._question:
                self._advice = advice

        self._screen.ask(Session.note_hint, lambda none: None)
        self._consult(show)

    def _consult(self, then: Callable[[Advice], None]) -> None:
        screen, question = self._screen, self._question
        assert question is not None
        screen.ask(
            lambda session: Coach(session.grades),
            lambda coach: screen.solve(partial(coach.advise, *question), then),
        )


class Decision:
    """One turn. A rash move is questioned, and is made by pressing it again after a pause.

    Meanwhile every button keeps its meaning, so whoever thinks better of it just presses another.
    """

    def __init__(
        self, screen: GameScreen, view: RoundView, advisor: Advisor, play: Callable[[Move], object]
    ) -> None:
        state, rules = screen.data, screen.data.table.rules
        assert state.turn is not None
        assert state.round is not None
        assert isinstance(rules, BlackjackRules)
        self._screen, self._view, self._advisor, self._play = screen, view, advisor, play
        self._moves, self._rules = state.turn.moves, rules
        self._hand = view.scene.hand(state.turn.seat, state.turn.hand)
        seat = state.seat_of(state.round.players[state.turn.seat])
        is_learning = seat is not None and seat.experience != "practised" and not state.challenge
        self._is_beginner = is_learning and screen.host.options.helps_beginners
        self._questioned: Move | None = None

    def choices(self) -> Choices:
        choices = move_choices(self._rules, self._moves, self._press)
        if self._moves == INSURANCE_MOVES:
            choices = self._offer_insurance(choices)
        elif self._moves == ACE_MOVES:
            choices = self._explain_ace(choices)
        choices = choices._replace(
            left=self._marked(choices.left),
            right=self._marked(choices.right),
            more=[self._marked(choice) for choice in choices.more],
            hold_note=choices.hold_note or (_("hold for a hint") if self._advisor.hint else ""),
            likeliest=self._likeliest(),
        )
        if move := self._questioned:
            return choices._replace(heading=_("Are you sure?"), lines=[self._warning(move)])
        hint, remarks = self._advisor.hint, self._view.remarks
        return self._advisor.speak(choices._replace(aside=hint, lines=remarks))

    def _press(self, move: Move) -> None:
        if self._warning(move) and move != self._questioned:
            self._questioned = move
            self._screen.host.guard(Guard.RESULT)
        else:
            self._play(move)

    def _warning(self, move: Move) -> str:
        """What to say before a move that is easily regretted, and nothing for any other."""
        hand = self._hand
        match move:
            case Move.HIT if self._is_beginner and hand.total >= _RASH_HIT and not hand.soft:
                return _("You have {total}. Most cards would take you over 21.", total=hand.total)
            case Move.SURRENDER:
                half = dollars(hand.bet // 2)
                return _("You give up this hand, and get {amount} back.", amount=half)
            case Move.INSURE:
                stake = dollars(insurance_stake(hand.bet))
                return _("This stakes {amount} on a dealer blackjack.", amount=stake)
            case Move.ACE_HIGH if high_ace_busts(hand.total):
                return _("As 11 it makes {total}, which busts.", total=with_high_ace(hand.total))
        return ""

    def _marked(self, choice: Choice) -> Choice:
        move = choice.key
        assert isinstance(move, Move)
        return choice._replace(
            note=_("press again") if move == self._questioned else choice.note,
            is_best=move == self._advisor.best,
            repeats=bool(self._warning(move)) and move != self._questioned,
        )

    def _likeliest(self) -> Hashable:
        """What a player who holds a button most likely wants. It is no advice."""
        hand, best = self._hand, self._advisor.best
        wanted = {
            Move.SPLIT: hand.total not in (10, 20),
            Move.DOUBLE: hand.total <= 18 if hand.soft else hand.total in (9, 10, 11),
            Move.SURRENDER: hand.total in (15, 16),
        }
        if best and best in wanted:
            return best
        harmless = "hint" if self._advisor.hint else COACH if best else MENU
        return next((move for move in wanted if wanted[move] and move in self._moves), harmless)

    def _offer_insurance(self, choices: Choices) -> Choices:
        bet = self._hand.bet
        if is_even_money(self._rules, self._hand):
            offer = _(
                "Take even money? You win {amount}, whatever the dealer has.", amount=dollars(bet)
            )
            return choices._replace(left=choices.left._replace(label=_("ACCEPT")), question=offer)
        offer = _(
            "Insure for {amount}? It pays {pays} to 1 if the dealer has blackjack.",
            amount=dollars(insurance_stake(bet)),
            pays=INSURANCE_PAYS,
        )
        return choices._replace(question=offer)

    def _explain_ace(self, choices: Choices) -> Choices:
        low, high = self._hand.total, with_high_ace(self._hand.total)
        as_high = _("makes {total}", total=high)
        if high_ace_busts(low):
            as_high = _("busts with {total}", total=high)
        return choices._replace(
            left=choices.left._replace(note=_("makes {total}", total=low)),
            right=choices.right._replace(note=as_high),
            question=_("Fix this ace as 1 or 11. It cannot change later."),
        )
