"""One past round, a step at a time."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from app.games.dice import Call, Roll, call_label
from app.games.events import AceDropped, Ended, Event
from app.games.money import coins
from app.games.narration import roll_headline, roll_verdict, say
from app.games.rules import BlackjackRules
from app.games.scene import Scene
from app.language import N_, _, pgettext
from app.ui import theme
from app.ui.destinations.records import ToReplay
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.records.wording import round_words
from app.ui.screens.table import felt
from app.ui.screens.table.choices import Choice, Choices, TopBar
from app.ui.screens.table.dice_pieces import draw_dice
from app.ui.screens.table.frame import TwoSidedScreen
from app.ui.screens.table.view import RoundView
from app.ui.widgets.basics import Meter, Panel, Text

_BETS_ON = {
    Call.UNDER: N_("{name} bets {amount} on under."),
    Call.SEVEN: N_("{name} bets {amount} on seven."),
    Call.OVER: N_("{name} bets {amount} on over."),
}


class ReplayStep(NamedTuple):
    shown: int
    """How many of the round's events have happened."""
    words: str


class ReplayScreen(TwoSidedScreen[ToReplay]):
    """Left steps back and right steps on."""

    name = "replay"

    def __init__(self, host: Host, request: ToReplay) -> None:
        super().__init__(host, request)
        past = request.past
        self._past, self._names = past, [seat.name for seat in past.seats]
        self._steps = (
            _roll_steps(past.roll, self._names[0])
            if past.roll
            else _round_steps(past.events, self._names)
        )
        self._at = 0
        self._serial = RoundView(self._names).serial

    @property
    def title(self) -> str:
        return self._past.title

    def top_bar(self) -> TopBar:
        return TopBar(_("History"), round_words(self._past))

    def choices(self) -> Choices:
        last = len(self._steps) - 1
        back, on, skip = (partial(self._go_to, to) for to in (self._at - 1, self._at + 1, last))
        earlier = Choice("earlier", _("BACK"), back, "back", pgettext("under BACK", "one step"))
        later = Choice("later", _("NEXT"), on, note=pgettext("under NEXT", "step"))
        if self._at == 0:
            earlier = Choice("skip", _("SKIP"), skip, note=pgettext("under SKIP", "to the result"))
        elif self._at == last:
            note = pgettext("under DONE", "back to History")
            later = Choice("done", _("DONE"), self.back, "tick", note)
        return Choices(earlier, later)

    def draw_felt(self, page: Page, area: Box, row: Box) -> None:
        self._draw_pieces(page, area)
        self._draw_caption(page, area.band(area.height + 6, row.bottom - area.bottom - 6))

    def _draw_pieces(self, page: Page, area: Box) -> None:
        past, shown = self._past, self._steps[self._at].shown
        if isinstance(past.rules, BlackjackRules):
            view = RoundView(self._names, past.events[:shown])
            view.serial = self._serial  # The cards already down stay where they are.
            felt.draw_round(page, area, view, past.rules, self.host.preferences.four_colour)
        elif roll := past.roll:
            zones = felt.Zones.of(area)
            call = Box.around(*zones.player.centre, 200, 90)
            page.add(
                Panel(call, edge=theme.GOLD),
                Text(call.band(12, 38), call_label(roll.call), 28, bold=True),
                Text(call.band(52, 24), coins(roll.stake), colour=theme.MUTED),
            )
            if shown:
                draw_dice(page, zones.dealer, roll.dice, throw=past.id)
                title, reason = roll_headline(roll), roll_verdict(roll)
                felt.draw_banner(page, zones.middle, roll.result, title, reason)

    def _draw_caption(self, page: Page, box: Box) -> None:
        words, foot = box.inset(12, 4).cut_bottom(22, 0)
        label, meter = foot.cut_left(120)
        step, steps = self._at + 1, len(self._steps)
        place = _("Step {step} of {steps}", step=step, steps=steps)
        page.add(
            Panel(box),
            Text(words, self._steps[self._at].words, 21, elide=True),
            Text(label, place, theme.SMALL, theme.MUTED, align="left"),
            Meter(Box.around(*meter.centre, meter.width, 8), step / steps, theme.GOLD),
        )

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


def _roll_steps(roll: Roll, name: str) -> list[ReplayStep]:
    return [
        ReplayStep(0, _(_BETS_ON[roll.call], name=name, amount=coins(roll.stake))),
        ReplayStep(1, _("{name} now has {amount}.", name=name, amount=coins(roll.balance))),
    ]
