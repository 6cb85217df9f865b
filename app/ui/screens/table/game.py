"""What blackjack and dice share: betting, the pause between rounds, and matches."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from app.controls.presses import Guard
from app.games.challenges import BET
from app.games.events import Result
from app.games.money import WHOLE, Cents, format_money, has_betting
from app.games.rules import seats_at
from app.language import _
from app.play.session import Session
from app.play.state import TableState
from app.ui import screens
from app.ui.art.moments import Moment
from app.ui.host import Host
from app.ui.pace import glide_seconds
from app.ui.page import Page
from app.ui.screens.badges import announce_badges
from app.ui.screens.base import DataScreen
from app.ui.screens.sitting_down import score_to_beat
from app.ui.screens.table import panels, scenery
from app.ui.screens.table.betting import Bets, Betting
from app.ui.screens.table.choices import DEAL, Choice, Choices, TopBar
from app.ui.screens.table.frame import TwoSidedScreen
from app.ui.screens.table.places import SeatPlace
from app.ui.screens.table.plan import TablePlan
from app.views.matches import NextChallenge, challenge_title, match_news
from app.views.players import Player

_COUNTING_STEPS = 8
_COUNTING_BEATS = 2


class GameScreen(TwoSidedScreen, DataScreen[TableState]):
    """A game in progress. Its menu opens over it, so that the round stays in reach."""

    has_menu = True
    seats_the_player = True
    keeps: ClassVar[int | None] = 1
    arrival_guard = Guard.ARRIVAL
    betting: Betting | None = None
    shown: TableState
    """The state when the screen last caught up with `data`, which is what has been saved."""
    _steps_to_count = 0
    _seen_off: tuple[Player, ...] = ()
    _next_challenge: NextChallenge | None = None

    def __init__(self, host: Host, table: str) -> None:
        super().__init__(host)
        self.table_name = table

    @property
    def title(self) -> str:
        challenge = self.data.challenge
        return challenge_title(challenge.number) if challenge else self.data.table.shown_title

    @property
    def deal_label(self) -> str:
        return _("DEAL")

    def deal(self, bets: Bets) -> None:
        raise NotImplementedError

    def load(self, session: Session) -> TableState:
        return session.sit(self.table_name)

    def activate(self) -> None:
        def take(challenge: NextChallenge) -> None:
            self._next_challenge = challenge

        super().activate()
        self.ask(lambda session: session.challenges.next(), take)

    def deactivate(self) -> None:
        self._steps_to_count = 0
        super().deactivate()

    def open_menu(self) -> None:
        self.host.go(screens.PauseScreen, self.data)

    def start_betting(self, player_id: int = 0) -> None:
        self.betting = Betting(self, self.data, self.deal)
        self.prompt_changed()
        self.betting.choose_circle(player_id)

    @property
    def can_bet(self) -> bool:
        state = self.data
        is_stopped = state.turn or state.closed or (state.match and state.match.over)
        has_people = any(not seat.player.is_bot for seat in state.to_bet)
        return has_betting(state.table.rules) and has_people and not (is_stopped or state.challenge)

    @property
    def leaving(self) -> Player | None:
        """Somebody who has just gone out of the match, and whose run is still to be shown."""
        return next((one for one in self.data.knocked_out if one not in self._seen_off), None)

    def between_rounds(self, *, again: bool) -> Choices:
        choices, match = self._ways_on(again)._replace(aside=self._invitation()), self.data.match
        news = match_news(match, self.data.table.rules) if match else ""
        return choices._replace(lines=[*choices.lines, news]) if news else choices

    def _invitation(self) -> Choice | None:
        """A guest has no stats to come back to, and is shown a score to beat instead."""
        state, challenge = self.data, self._next_challenge
        if state.match or not (challenge and state.seats[0].player.is_guest):
            return None
        note = score_to_beat(challenge.best)
        start = self.opens(screens.StartChallengeScreen, challenge.number)
        return Choice("challenge", challenge_title(challenge.number), start, note)

    def _ways_on(self, again: bool) -> Choices:
        if player := self.leaving:
            see_off = Choice(DEAL, _("NEXT"), partial(self._see_off, player))
            words = _("{name} is out of the match.", name=player.name)
            return Choices(see_off, see_off, lines=[words])
        state, rules = self.data, self.data.table.rules
        leave, bets = self.way_out, state.repeat_bets
        people = [seat for seat in state.to_bet if not seat.player.is_bot]
        if state.match and state.match.over:
            results = screens.ChallengeResultScreen if state.challenge else screens.PodiumScreen
            podium = self.opens(results, state.table.name)
            return Choices(leave, Choice(DEAL, _("RESULTS"), podium))
        if state.closed:
            closed = Choice(DEAL, self.deal_label, None)
            return Choices(leave, closed, lines=[_("This table has closed.")])
        if len(people) == 1 and state.is_broke(people[0]):
            run = self.opens(screens.BrokeScreen, state.table.name, people[0].player.id)
            words = _("Out of money: this game is over.")
            return Choices(leave, Choice("restart", _("RESTART"), run), lines=[words])
        is_alone = len(people) == 1
        change = Choice("change", _("BET"), self.start_betting, _("change"))
        if bets is None:
            return Choices(change, Choice(DEAL, _("NEXT"), self.start_betting))
        if is_alone and not has_betting(rules):
            hands = min(self.host.options.hands, state.most_hands(people[0]))
            bets = {player: own[:1] * hands for player, own in bets.items()}
        deal = Choice(DEAL, self.deal_label, partial(self.deal, bets))
        takes_turns = state.match and seats_at(rules) == 1 < len(state.seats)
        if takes_turns:
            deal = deal._replace(note=state.to_bet[0].player.name)
            return Choices(change if self.can_bet else leave, deal)
        if state.challenge:
            return Choices(leave, deal._replace(note=format_money(rules, BET)))
        if not self.can_bet:
            return Choices(leave, deal._replace(note=_("again") if again else ""))
        staked = sum(bet.total for own in bets.values() for bet in own)
        same = (
            _("{amount} again", amount=format_money(rules, staked)) if is_alone else _("same bets")
        )
        return Choices(change, deal._replace(note=same))

    def settle(self, result: Result, net: Cents, moment: Moment | None) -> None:
        """Announce a result, and count what came back into the bankroll."""
        self.announce(result, moment)
        announce_badges(self.host)
        if net:
            self.host.play_sound("chips" if net > 0 else "sweep")
        wishes = self.host.preferences
        self._count(_COUNTING_STEPS if glide_seconds(wishes) and not wishes.speech else 0)

    def uncounted(self, returned: Cents) -> Cents:
        """How much of what came back is still to be counted into the bankroll."""
        return returned * self._steps_to_count // _COUNTING_STEPS // WHOLE * WHOLE

    def draw_corners(self, page: Page, plan: TablePlan, bar: TopBar) -> None:
        super().draw_corners(page, plan, bar)
        if bar.match:
            with page.spoken_on_request():
                panels.draw_standings(page, plan.standings, bar.match, self.data.table.rules)

    def offer_empty_seats(self, page: Page, plan: TablePlan, taken: Sequence[SeatPlace]) -> None:
        state = self.data
        if not state.match and max(len(taken), len(state.seats)) < seats_at(state.table.rules):
            scenery.draw_empty_seat(page, plan, taken, self.opens(screens.SeatSomeoneScreen))

    def _see_off(self, player: Player) -> None:
        self._seen_off += (player,)
        self.host.go(screens.BrokeScreen, self.data.table.name, player.id)

    def _count(self, steps: int) -> None:
        self._steps_to_count = steps
        if steps:
            seconds = glide_seconds(self.host.preferences) * _COUNTING_BEATS / _COUNTING_STEPS
            self.after(seconds, partial(self._count, steps - 1), "counting")
        else:
            self.cancel("counting")
