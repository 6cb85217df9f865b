"""One past round, a step at a time."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from app.games.dice import Call, Roll, winning_call
from app.games.events import AceDropped, Ended, Event
from app.games.money import coins
from app.games.narration import say
from app.games.rules import BlackjackRules, DiceRules
from app.games.scene import Scene
from app.language import N_, _, pgettext, table_title
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.records.wording import round_words
from app.ui.screens.table.choices import Choice, Choices, TopBar
from app.ui.screens.table.dice_felt import DiceSeat, draw_calls, draw_dice, draw_throw_result
from app.ui.screens.table.felt import RoundOnFelt, shape_of
from app.ui.screens.table.frame import TwoSidedScreen
from app.ui.screens.table.panels import Nameplate
from app.ui.screens.table.plan import TablePlan, TableShape
from app.ui.screens.table.playback import RoundView
from app.ui.screens.table.scenery import ShoeLevel, draw_shoe_and_tray
from app.views.history import PastRound

_BETS_ON = {
    Call.UNDER: N_("{name} bets {amount} on under."),
    Call.SEVEN: N_("{name} bets {amount} on seven."),
    Call.OVER: N_("{name} bets {amount} on over."),
}


class ReplayStep(NamedTuple):
    shown: int
    """How many of the round's events have happened."""
    words: str


class ReplayScreen(TwoSidedScreen):
    """Left steps back and right steps on."""

    name = "replay"

    def __init__(self, host: Host, past: PastRound) -> None:
        super().__init__(host)
        self._past, self._names = past, [seat.name for seat in past.seats]
        self._steps = (
            _roll_steps(past.rolls, self._names)
            if past.rolls
            else _round_steps(past.events, self._names)
        )
        self._at = 0
        self._serial = RoundView(self._names).serial

    @property
    def title(self) -> str:
        return table_title(self._past.table, self._past.title)

    @property
    def shape(self) -> TableShape:
        return TableShape(is_wide=True) if self._past.rolls else shape_of(self._view)

    def top_bar(self) -> TopBar:
        place = _("Step {step} of {steps}", step=self._at + 1, steps=len(self._steps))
        return TopBar(round_words(self._past), note=place)

    def choices(self) -> Choices:
        last = len(self._steps) - 1
        back, on, skip = (partial(self._go_to, to) for to in (self._at - 1, self._at + 1, last))
        earlier = Choice("earlier", _("BACK"), back, pgettext("under BACK", "one step"))
        later = Choice("later", _("NEXT"), on, note=pgettext("under NEXT", "step"))
        if self._at == 0:
            earlier = Choice("skip", _("SKIP"), skip, note=pgettext("under SKIP", "to the result"))
        elif self._at == last:
            note = pgettext("under DONE", "back to History")
            later = Choice("done", _("DONE"), self.back, note)
        return Choices(earlier, later, lines=[self._steps[self._at].words])

    def draw_felt(self, page: Page, plan: TablePlan) -> None:
        rules, deck = self._past.rules, self.deck(plan)
        if isinstance(rules, BlackjackRules):
            draw_shoe_and_tray(page, deck, ShoeLevel())
            plates = [Nameplate(name) for name in self._names]
            RoundOnFelt(page, plan, deck, self._view, rules, plates, self._open_seat).draw()
        else:
            self._draw_throw(page, plan, rules)

    @property
    def _view(self) -> RoundView:
        view = RoundView(self._names, self._past.events[: self._steps[self._at].shown])
        view.serial = self._serial  # The cards already down stay where they are.
        return view

    def _open_seat(self, seat: int) -> None:
        self._view.open_close_up(self.host, seat)

    def _draw_throw(self, page: Page, plan: TablePlan, rules: DiceRules) -> None:
        rolls, is_thrown = self._past.rolls, self._at > 0
        seats = [
            DiceSeat(Nameplate(name), roll.call, roll.stake, roll.net * is_thrown)
            for name, roll in zip(self._names, rolls, strict=True)
        ]
        winner = winning_call(sum(rolls[0].dice)) if is_thrown else None
        draw_calls(page, plan, rules, seats, winner, None)
        if is_thrown:
            draw_dice(page, plan, rolls[0].dice, self._past.id)
            draw_throw_result(page, plan, rolls)

    def _go_to(self, step: int) -> None:
        self._at = step
        self.host.play_sound("card")
        if step in (0, len(self._steps) - 1):
            self.prompt_changed()


def _round_steps(events: Sequence[Event], names: Sequence[str]) -> list[ReplayStep]:
    """A step for each thing that happened, together with what followed from it."""
    scene, steps = Scene(), list[ReplayStep]()
    for shown, event in enumerate(events, 1):
        scene.apply(event)
        words = say(event, scene, names) or ""
        if steps and (not words or isinstance(event, Ended | AceDropped)):
            steps[-1] = ReplayStep(shown, f"{steps[-1].words} {words}".rstrip())
        elif words:
            steps.append(ReplayStep(shown, words))
    return steps


def _roll_steps(rolls: Sequence[Roll], names: Sequence[str]) -> list[ReplayStep]:
    seats = list(zip(names, rolls, strict=True))
    bets = [_(_BETS_ON[roll.call], name=name, amount=coins(roll.stake)) for name, roll in seats]
    after = [
        _("{name} now has {amount}.", name=name, amount=coins(roll.balance)) for name, roll in seats
    ]
    return [ReplayStep(0, " ".join(bets)), ReplayStep(1, " ".join(after))]
