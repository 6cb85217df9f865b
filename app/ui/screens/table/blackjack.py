"""A blackjack table: betting, the deal, decisions and the result, one after another."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from app.games.events import SIGN, result_of
from app.games.money import Cents, dollars
from app.games.moves import Move
from app.games.rules import BlackjackRules, DiceRules
from app.language import _
from app.play.session import Session
from app.play.state import TableState, Update
from app.ui.destinations import Back
from app.ui.destinations.table import ToPause, ToTable, to_table
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.table import felt
from app.ui.screens.table.advisor import Advisor
from app.ui.screens.table.betting import Betting
from app.ui.screens.table.choices import Choice, Choices, TopBar, restart_choice
from app.ui.screens.table.decision import Decision
from app.ui.screens.table.frame import TableScreen
from app.ui.screens.table.playback import Playback
from app.ui.screens.table.standing import shown_balance, with_shoe
from app.ui.screens.table.view import RoundView
from app.views.seats import Bet
from hardware.patterns import Pattern


class BlackjackScreen(TableScreen):
    """`data` is what has been saved, and `view` is how much of that has been shown."""

    name = "table"

    def __init__(self, host: Host, request: ToTable) -> None:
        super().__init__(host, request)
        self.view: RoundView | None = None
        self.playback = Playback(self, self.caught_up)
        self.advisor = Advisor(self)
        self._moment: Betting | Decision | None = None
        """None at a result, and before the first deal where nobody bets."""
        self._shown: TableState | None = None
        """The state when the screen last caught up with it."""
        self._last_to_press: int | None = None
        self._is_celebrating = self._stays_on_all = False

    @property
    def rules(self) -> BlackjackRules:
        rules = self.data.table.rules
        assert isinstance(rules, BlackjackRules)
        return rules

    @property
    def led(self) -> Pattern:
        if self.playback.is_playing or self.playback.is_waiting:
            return Pattern.OFF
        return Pattern.YOUR_MOVE if self._moment else Pattern.IDLE

    def loaded(self) -> None:
        self.playback.stop()
        self._is_celebrating = False
        state, last = self.data, self.data.round
        if isinstance(state.table.rules, DiceRules):  # Its hand is over, and the table has changed.
            self.host.go(to_table(state.table))
            return
        self.prompt_changed()
        if isinstance(self._moment, Betting) and state == self._shown:
            return  # The bets that were being made are still good.
        seated = {seat.player for seat in state.seats}
        still_current = last and (
            state.turn or (set(last.players) <= seated and last.rules == self.rules)
        )
        self.view = RoundView(last.names, last.events) if last and still_current else None
        self.advisor.forget()
        self._take_up()
        if self._stays_on_all:
            self._stays_on_all = False
            self._send(Session.stay_on_all)
        elif self.view is None and self.rules.betting:
            self._start_betting()

    def open_menu(self) -> None:
        def stay_on_all() -> None:
            self._stays_on_all = True
            self.host.go(Back(to=ToTable))

        self.host.go(ToPause(self.data, stay_on_all))

    def intercept(self) -> bool:
        if not self.playback.is_playing:
            return False
        self.playback.skip()
        return True

    def choices(self) -> Choices:
        remark = [self.view.remark] if self.view else []
        if self.playback.is_playing:
            hit, stay = (
                Choice("hit", _("HIT"), None, "plus"),
                Choice("stay", _("STAY"), None, "minus"),
            )
            return Choices(hit, stay, lines=remark)
        if self.playback.is_waiting:
            draw = Choice("next", _("NEXT"), self.playback.resume, note="card")
            return Choices(draw, draw, lines=["The dealer must draw. Press for the card.", *remark])
        if self._moment:
            return self._moment.choices()
        choices = self._between_rounds()
        return choices._replace(lines=[*choices.lines, *self.advisor.lines, *remark])

    def holds_for_more(self, choices: Choices) -> bool:
        if self.playback.is_playing:
            return self.rules.betting  # Most likely, and so the label stays still.
        return any(choice.action for choice in choices.more)

    def top_bar(self) -> TopBar:
        unshown = self.playback.unshown
        if self.view:
            name = self.view.names[self.view.seat]
            balance = shown_balance(self.data, self.view.seat, unshown)
        else:
            seat = self._moment.seat if isinstance(self._moment, Betting) else self.data.seats[0]
            name, balance = seat.player.name, seat.balance
        standing = TopBar(name, dollars(balance) if self.rules.betting else "")
        state = self._shown if unshown and self._shown else self.data
        return with_shoe(standing, state, self.rules, self.host.preferences.show_count)

    def draw_felt(self, page: Page, area: Box, row: Box) -> None:
        betting = self._moment if isinstance(self._moment, Betting) else None
        if self.view:
            felt.draw_round(page, area, self.view, self.rules, self.host.preferences.four_colour)
        elif not (betting and betting.is_shared):
            felt.draw_print(page, felt.Zones.of(area).middle, self.rules)
        if not (self.view or betting):
            felt.draw_place(page, felt.Zones.of(area).dealer, "Dealer")
            felt.draw_place(page, felt.Zones.of(area).player, "Deal to begin")
        if self.view and self._is_celebrating:
            felt.draw_sparkles(page, area, self.view)
        if betting:
            betting.draw(page, area, row)
        if self.playback.riffle and not self.host.preferences.reduced_motion:
            felt.draw_shuffle(page, area, self.playback.riffle)

    def deal(self, bets: Mapping[int, Cents | Sequence[Bet]]) -> None:
        self.advisor.forget()
        self._last_to_press = None
        self._send(lambda session: session.deal(bets), new_round=True)

    def play(self, move: Move) -> None:
        turn, view = self.data.turn, self.view
        self._last_to_press = turn.seat if turn else None
        whose = ""
        # By the time that the coach speaks, another hand may be in play.
        if turn and view and len(view.names) > 1:
            whose = view.names[turn.seat]
        elif turn and view and len(view.scene.seats[turn.seat].hands) > 1:
            whose = f"Hand {turn.hand + 1}"
        self.advisor.review(move, whose)
        self._send(lambda session: session.move(move))

    def _send(self, intent: Callable[[Session], Update], new_round: bool = False) -> None:
        def show(update: Update) -> None:
            self.data, self._moment, self._is_celebrating = update.state, None, False
            assert update.state.round is not None
            if new_round or self.view is None:
                self.view = RoundView(update.state.round.names)
            self.prompt_changed()
            self.playback.play(self.view, update.events, self.rules.dealer_chases)

        self.act(intent, show)

    def caught_up(self) -> None:
        if self.playback.is_waiting:
            self.prompt_changed()
            return
        self._take_up()
        if not (self.view and (settled := self.view.settlements)):
            self._prompt_next_player()
            return
        # With several seats the table as a whole wins or loses.
        self._is_celebrating = self.view.shows_blackjack
        self.announce(result_of(sum(SIGN[seat.result] for seat in settled)), self._is_celebrating)

    def _prompt_next_player(self) -> None:
        turn, view = self.data.turn, self.view
        if turn and view and len(view.names) > 1 and turn.seat != self._last_to_press:
            self.hand_over(view.names[turn.seat])
        else:
            self.prompt_changed()

    def _take_up(self) -> None:
        state = self._shown = self.data
        self._moment = None
        if self.view and state.turn and state.situation:
            self.view.look_at(state.turn)
            self._moment = Decision(self, self.view, self.advisor, self.play)
        player = state.round.players[state.turn.seat] if state.round and state.turn else None
        self.advisor.consider(self.rules, state.situation, player.id if player else None)

    def _start_betting(self) -> Betting:
        self.view, self._moment = None, (betting := Betting(self, self.deal))
        self.prompt_changed()
        return betting

    def _between_rounds(self) -> Choices:
        menu, bets = Choice("menu", _("MENU"), self.back, "menu"), self.data.repeat_bets
        if self.data.closed:
            return Choices(menu, Choice("deal", _("DEAL"), None, "tick", "This table has closed"))
        if len(self.data.seats) == 1 and self.data.is_broke(self.data.seats[0]):
            fresh = restart_choice(self.rules, lambda: self._start_betting().start_afresh())
            return Choices(menu, fresh, lines=["Out of money: this game is over."])
        if bets is None:
            return Choices(
                Choice("bet", _("BET"), self._start_betting, "plus"),
                Choice("next", _("NEXT"), self._start_betting),
            )
        deal = Choice(
            "deal", _("DEAL"), partial(self.deal, bets), "tick", "again" if self.view else ""
        )
        if not self.rules.betting:
            return Choices(menu, deal)
        staked = sum(bet.total for own in bets.values() for bet in own)
        same = f"{dollars(staked)} again" if len(bets) == 1 else "same bets"
        return Choices(
            Choice("bet", _("BET"), self._start_betting, "plus", "change"), deal._replace(note=same)
        )
