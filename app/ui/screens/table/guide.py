"""The guided round, which a first-time player is offered once. Nothing in it is bet or saved."""

from collections.abc import Sequence
from functools import partial
from random import Random

from msgspec import structs

from app.controls.presses import Guard
from app.games import events
from app.games.events import DEALER, Event
from app.games.explain import felt_lines
from app.games.moves import Move
from app.games.round import Round
from app.games.rules import BlackjackRules
from app.games.shoe import Shoe
from app.games.wager import Wager
from app.language import _, pgettext
from app.play.session import Session
from app.ui import theme
from app.ui.geometry import FILL
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.table import scenery
from app.ui.screens.table.choices import DEAL, Choice, Choices, TopBar, move_choices
from app.ui.screens.table.felt import RoundOnFelt
from app.ui.screens.table.frame import TwoSidedScreen
from app.ui.screens.table.panels import Nameplate
from app.ui.screens.table.plan import MARGIN, TablePlan
from app.ui.screens.table.playback import Playback, RoundView
from app.ui.widgets.basics import Panel, Text
from hardware.patterns import Pattern

_ENOUGH = 17


class GuideScreen(TwoSidedScreen):
    """It lies over the table, and plays by its rules: 12, a hit to 19, and a dealer who draws."""

    name = "guide"
    arrival_guard = Guard.ARRIVAL

    def __init__(self, host: Host, rules: BlackjackRules) -> None:
        super().__init__(host)
        self._printed_lines = felt_lines(rules)
        order = "player_first" if rules.has_upcard else rules.deal_order
        self._rules = structs.replace(rules, betting=False, decks="endless", deal_order=order)
        self._round: Round | None = None
        self._view = RoundView([_("You")])
        self._playback = Playback(self, self._caught_up)
        self._dealers_draws: list[Event] = []
        """They wait until the player has read what the dealer must do."""

    @property
    def title(self) -> str:
        return _("How to play")

    @property
    def printed_lines(self) -> Sequence[str]:
        return self._printed_lines

    @property
    def led(self) -> Pattern:
        return Pattern.OFF if self._playback.is_playing else Pattern.YOUR_MOVE

    def top_bar(self) -> TopBar:
        return TopBar("")

    def activate(self) -> None:
        super().activate()
        self.act(Session.note_welcome, lambda none: None)
        if self.is_animating:  # Whatever covered the screen has stopped the cards half way.
            self.skip_animation()

    @property
    def is_animating(self) -> bool:
        return self._playback.is_playing

    def skip_animation(self) -> None:
        self._playback.skip()

    def choices(self) -> Choices:
        skip = Choice("skip", _("hold to skip"), self.back)
        return self._step()._replace(on_hold=skip)

    def draw_felt(self, page: Page, plan: TablePlan) -> None:
        if self._round is None:
            _draw_offer(page, plan)
            return
        deck, view = self.deck(plan), self._view
        scenery.draw_shoe_and_tray(page, deck, scenery.ShoeLevel())
        plates, look = [Nameplate(view.names[0])], partial(view.open_close_up, self.host)
        RoundOnFelt(page, plan, deck, view, self._rules, plates, look).draw()

    def _step(self) -> Choices:
        skip = Choice("skip", pgettext("the guided round", "SKIP"), self.back, _("I know the game"))
        if self._round is None:
            return Choices(skip, Choice(DEAL, _("SHOW ME"), self._deal, _("one round")))
        if self._playback.is_playing:
            return self._only(None)
        if self._dealers_draws:
            draw = Choice(DEAL, _("NEXT"), self._let_dealer_draw, _("the dealer’s card"))
            rule = _dealers_rule(self._rules)
            return Choices(draw, draw, heading=_("The dealer’s turn"), lines=[rule])
        if self._round.turn is None:
            play = Choice(DEAL, _("PLAY"), self.back, _("on your own"))
            words = _("Closest to 21 wins. A dealer who goes over 21 loses too.")
            return Choices(play, play, heading=_("Who wins?"), lines=[words])
        total = self._round.situation().total
        if total < _ENOUGH:
            move, ask = Move.HIT, _("Press HIT to take another card.")
            why = _("Jack, queen and king count 10, and an ace 1 or 11. You are far from 21.")
        else:
            move, ask = Move.STAY, _("Press STAY to stand on these cards.")
            why = _("That is close to 21. Over 21 is a bust, and loses at once.")
        heading = _("You have {total}.", total=total)
        return self._only(move)._replace(
            heading=heading, speaks_heading=False, lines=[why], question=ask
        )

    def _only(self, move: Move | None) -> Choices:
        """HIT and STAY, with just this move allowed."""
        choices = move_choices(self._rules, [move] if move else [], self._play)
        left, right = (side._replace(is_best=side.key == move) for side in choices[:2])
        return Choices(left, right)

    def _deal(self) -> None:
        shoe = Shoe("endless")
        shoe.stack(_cards_for(self._rules))
        self._round = Round.deal(self._rules, shoe, [Wager(0, 0)], Random())
        self._show(self._round.events)

    def _play(self, move: Move) -> None:
        assert self._round is not None
        new = self._round.play(move, Random())
        draws = (at for at, event in enumerate(new) if _is_dealers_draw(event))
        first = next(draws, len(new))
        self._dealers_draws = new[first:]
        self._show(new[:first])

    def _let_dealer_draw(self) -> None:
        draws, self._dealers_draws = self._dealers_draws, []
        self._show(draws)

    def _show(self, new: Sequence[Event]) -> None:
        self._playback.play(self._view, new, step_dealer=False, bots=())

    def _caught_up(self) -> None:
        assert self._round is not None
        if turn := self._round.turn:
            self._view.look_at(turn)
        if settled := self._view.settlements:
            self.announce(settled[0].result)
        else:
            self.prompt_changed()


def _cards_for(rules: BlackjackRules) -> list[str]:
    """The player gets K, 2 and 7, and the dealer 9, 5 and 4, and then tens if those are too few."""
    order = "K92574" if rules.has_hole_card else "K92754" if rules.has_upcard else "K27954"
    return [*order, "T"]


def _is_dealers_draw(event: Event) -> bool:
    return isinstance(event, events.Dealt) and event.seat == DEALER


def _dealers_rule(rules: BlackjackRules) -> str:
    total = rules.dealer_stays_on
    if rules.dealer_chases:
        return _("The dealer must draw while below {total}, or behind you.", total=total)
    return _("The dealer has no choices, and draws while below {total}.", total=total)


def _draw_offer(page: Page, plan: TablePlan) -> None:
    top = plan.title.bottom + MARGIN
    felt = page.box.inset(MARGIN, 0).band(top, min(plan.row.y, plan.left.y) - MARGIN - top)
    sheet = felt.at_most(520, 330 if page.is_portrait else 290)  # It hides the print whole.
    title, goal, offer = sheet.inset(24, 20).rows([56, FILL, 56], 4)
    page.add(
        Panel(sheet, theme.SHEET, theme.EDGE),
        Text(title, _("New to blackjack?"), 32, theme.HEADING, bold=True),
        Text(goal, _("Finish closer to 21 than the dealer, without going over."), 26),
        Text(offer, _("Try one round with help. Nothing is at stake."), colour=theme.MUTED),
    )
    page.target("offer", sheet, None)
