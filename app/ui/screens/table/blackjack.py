"""A blackjack table: betting, the deal, decisions and the result, one after another."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from app.games.explain import felt_lines
from app.games.money import dollars
from app.games.moves import Move
from app.games.rules import BlackjackRules, DiceRules
from app.language import _
from app.play.session import Session
from app.play.state import RoundState, Update
from app.ui import screens
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.sitting_down import go_to_table
from app.ui.screens.table import felt, scenery
from app.ui.screens.table.betting import Bets
from app.ui.screens.table.betting_felt import betting_seats, draw_betting
from app.ui.screens.table.choices import Choice, Choices, TopBar, move_choices
from app.ui.screens.table.count_checks import CountChecks
from app.ui.screens.table.decision import Advisor, Decision
from app.ui.screens.table.game import GameScreen
from app.ui.screens.table.panels import Nameplate
from app.ui.screens.table.places import seat_places
from app.ui.screens.table.plan import TablePlan, TableShape
from app.ui.screens.table.playback import Playback, RoundView
from app.ui.screens.table.results import (
    Highlight,
    bankroll_plates,
    computer_seats,
    highlight_of,
    joint_result,
    peoples_seats,
    score_plates,
    tally_of,
)
from app.views.matches import spell_score
from app.views.players import Player
from hardware.patterns import Pattern


class BlackjackScreen(GameScreen):
    """`view` is how much of the saved round has been shown."""

    name = "table"

    def __init__(self, host: Host, table: str) -> None:
        super().__init__(host, table)
        self.view: RoundView | None = None
        self.playback = Playback(self, self.caught_up)
        self.advisor = Advisor(self)
        self.count_checks = CountChecks(self)
        self._decision: Decision | None = None
        self._highlight: Highlight | None = None
        self._last_to_press: Player | None = None
        self._plates: list[Nameplate] = []
        self._stays_on_all = False

    @property
    def rules(self) -> BlackjackRules:
        rules = self.data.table.rules
        assert isinstance(rules, BlackjackRules)
        return rules

    @property
    def led(self) -> Pattern:
        if self.playback.is_playing or self.playback.is_waiting:
            return Pattern.OFF
        return Pattern.YOUR_MOVE if self._decision or self.betting else Pattern.IDLE

    @property
    def shape(self) -> TableShape:
        if self.betting:
            shape = TableShape(len(betting_seats(self.betting)), is_wide=True, is_betting=True)
        else:
            shape = (
                felt.shape_of(self.view) if self.view else TableShape(len(self.data.to_bet) or 1)
            )
        return shape._replace(has_standings=bool(self.data.match))

    @property
    def printed_lines(self) -> Sequence[str]:
        """A shared table has room for a short print only. Insurance is explained when offered."""
        is_shared = self.shape.seats > 1
        return felt_lines(structs.replace(self.rules, insurance=False) if is_shared else self.rules)

    def loaded(self) -> None:
        state, last = self.data, self.data.round
        if isinstance(state.table.rules, DiceRules):  # Its hand is over, and the table has changed.
            go_to_table(self.host, state.table)
            return
        is_anyone_new = any(seat.experience == "new" for seat in state.seats)
        if is_anyone_new and self.host.options.helps_beginners and not state.turn:
            self.host.go(screens.GuideScreen, self.rules)
            return
        is_as_it_was = bool(self.view) and not self.playback.unshown and state == self.shown
        was_broke = bool(self.view) and any(map(self.shown.is_broke, self.shown.seats))
        self.count_checks.follow(state)
        self.playback.stop()
        self.prompt_changed()
        if not is_as_it_was:
            seated = {seat.player for seat in state.seats}
            is_current = last and set(last.players) <= seated and last.rules == self.rules
            must_bet = self.betting or was_broke or self._has_newcomer()
            shows_last = state.turn or (is_current and not must_bet)
            self.view = RoundView(last.names, last.events) if last and shows_last else None
        self._highlight = None
        self.advisor.forget()
        self._take_up()
        if self._stays_on_all:
            self._stays_on_all = False
            self.act(Session.stay_on_all, self._show)
        elif self.view or not self.can_bet:
            self.betting = None
        elif self.betting:
            self.betting.follow(state)
        else:
            self.start_betting()

    def open_menu(self) -> None:
        def stay_on_all() -> None:
            self._stays_on_all = True
            self.host.back(to=screens.GameScreen)

        self.host.go(screens.PauseScreen, self.data, stay_on_all)

    @property
    def is_animating(self) -> bool:
        return self.playback.is_playing

    def skip_animation(self) -> None:
        self.playback.skip()

    def start_betting(self, player_id: int = 0) -> None:
        if self.view and self.count_checks.ask_if_due(self.data):
            return
        self.view = self._highlight = None
        super().start_betting(player_id)

    def choices(self) -> Choices:
        remarks = self.view.remarks if self.view else []
        if self.playback.is_playing:
            return move_choices(self.rules, (), None)._replace(more=(), lines=remarks)
        if self.playback.is_waiting:
            draw = Choice("next", _("NEXT"), self.playback.resume, _("the dealer’s card"))
            return Choices(
                draw, draw, lines=[_("The dealer must draw. Press for the card."), *remarks]
            )
        if moment := self._decision or self.betting:
            return moment.choices()
        choices = self.between_rounds(again=bool(self.view))
        return choices._replace(lines=[*choices.lines, *self.advisor.on_the_last_move, *remarks])

    def holds_for_more(self, choices: Choices) -> bool:
        if self.playback.is_playing:
            return bool(choices.hold_note)  # Most likely, and so the label stays still.
        return super().holds_for_more(choices)

    def top_bar(self) -> TopBar:
        state = self.shown if self.playback.unshown else self.data
        system = self.count_checks.system if self.host.preferences.show_count else None
        note = scenery.shoe_note(state, self.rules, system)
        if self.view:
            people = peoples_seats(self._round)
            seat = self.view.seat if self.view.seat in people else people[0]
            plate, player = self._plates[seat], self._round.players[seat]
        else:
            waiting = self.betting.slip.seat if self.betting else self.data.seats[0]
            plate, player = Nameplate(waiting.player.name, dollars(waiting.balance)), waiting.player
        if not self.rules.betting:
            tally = tally_of(state, player)
            plate = plate._replace(score=spell_score(self.rules, tally.wins))
            note = _("{lost} lost · {tied} tied", lost=tally.losses, tied=tally.ties)
        return TopBar(plate.name, plate.score, note, state.match)

    def draw(self, page: Page) -> None:
        self._plates = self._read_plates(self.view) if self.view else []
        super().draw(page)

    def draw_felt(self, page: Page, plan: TablePlan) -> None:
        deck, view = self.deck(plan), self.view
        level = scenery.shoe_level(
            self.data.shoe, self.rules, view.scene if view else None, self.playback.unshown
        )
        scenery.draw_shoe_and_tray(page, deck, level)
        if self.betting:
            places = draw_betting(page, plan, self.betting, self.rules)
        elif view:
            edit = self._edit_bet if self.can_bet and view.settlements else None
            places = felt.RoundOnFelt(
                page,
                plan,
                deck,
                view,
                self.rules,
                self._plates,
                self._open_seat,
                edit,
                self._highlight,
                peoples_seats(self._round),
            ).draw()
        else:
            places = seat_places(page, plan, [[0]])
            felt.draw_placeholder(page, places[0].cards.inset(-14, 0), _("Deal to begin"))
        if not (self.data.turn or self.playback.unshown):
            self.offer_empty_seats(page, plan, places)
        if self.playback.riffle and not self.host.preferences.reduced_motion:
            scenery.draw_shuffle(page, plan, deck, self.playback.riffle)

    def deal(self, bets: Bets) -> None:
        if self.view and self.count_checks.ask_if_due(self.data):
            return
        self.count_checks.note_deal()
        self.advisor.forget()
        self._last_to_press = None
        self.act(partial(Session.deal, bets=bets), self._show_new_round)

    def play(self, move: Move) -> None:
        """Make a move: `Session.move` saves it, and `_show` then plays back what followed."""
        turn, view = self.data.turn, self.view
        assert turn is not None
        assert view is not None
        self._last_to_press, whose = self._round.players[turn.seat], ""
        # By the time that the coach speaks, another hand may be in play.
        if len(view.names) > 1:
            whose = view.names[turn.seat]
        elif len(view.scene.seats[turn.seat].hands) > 1:
            whose = _("Hand {number}", number=turn.hand + 1)
        self.advisor.review(move, whose)
        self.act(partial(Session.move, move=move), self._show)

    def caught_up(self) -> None:
        if self.playback.is_waiting:
            self.prompt_changed()
            return
        self._take_up()
        assert self.view is not None
        people = peoples_seats(self._round)
        if not self.view.settlements:
            self._prompt_next_player(self.view)
            return
        settled = [self.view.settlements[at] for at in people]
        self._highlight = highlight = highlight_of(self.rules, self.view, people)
        moment = highlight.moment if highlight else None
        self.settle(joint_result(self.rules, settled), sum(one.net for one in settled), moment)

    def _has_newcomer(self) -> bool:
        """Somebody has joined since the last round, and has yet to place a bet."""
        state, last = self.data, self.data.round
        if state.match or not (last and self.can_bet):
            return False
        people = (seat for seat in state.to_bet if not (seat.player.is_bot or seat.sitting_out))
        return any(seat.player not in last.players for seat in people)

    def _show_new_round(self, update: Update) -> None:
        self.view = None
        self._show(update)

    def _show(self, update: Update) -> None:
        self.data = update.state
        self.betting = self._decision = self._highlight = None
        self.view = self.view or RoundView(self._round.names)
        self.prompt_changed()
        computers = computer_seats(self._round)
        self.host.stopwatch.note_cards()
        self.playback.play(self.view, update.events, self.rules.dealer_chases, computers)

    def _take_up(self) -> None:
        state = self.shown = self.data
        self._decision = None
        if self.view and state.turn and state.situation:
            self.view.look_at(state.turn)
            self._decision = Decision(self, self.view, self.advisor, self.play)
        player = self._round.players[state.turn.seat] if state.turn else None
        self.advisor.consider(self.rules, state.situation, player.id if player else None)

    def _prompt_next_player(self, view: RoundView) -> None:
        people = [seat for seat in self.data.seats if not seat.player.is_bot]
        if len(people) > 1 and self._round.players[view.seat] != self._last_to_press:
            self.hand_over(view.names[view.seat])
        else:
            self.prompt_changed()

    @property
    def _round(self) -> RoundState:
        assert self.data.round is not None
        return self.data.round

    def _read_plates(self, view: RoundView) -> list[Nameplate]:
        unshown = self.playback.unshown
        if not self._round.rules.betting:
            return score_plates(self._round, self.shown if unshown else self.data)
        return bankroll_plates(self.data, unshown, view.settlements, self.uncounted)

    def _open_seat(self, seat: int) -> None:
        assert self.view is not None
        self.view.open_close_up(self.host, seat)

    def _edit_bet(self, seat: int) -> None:
        player = self._round.players[seat]
        self.start_betting(player.id if player else 0)
