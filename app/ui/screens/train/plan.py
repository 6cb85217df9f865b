"""The counter's plan: the edge and the bet at each count, and where they take the bankroll."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from app.coach import printed_plan
from app.coach.plan import LONG_RUN_HOURS, CountedGame, Plan, bet_choices
from app.coach.planner import Planner, plan_from
from app.coach.printed_plan import band_names, bet_text
from app.coach.student import Student
from app.coach.systems import count_text
from app.games.money import WHOLE, dollars
from app.language import _, number, percent
from app.ui import screens, theme
from app.ui.drawing.brush import Align
from app.ui.geometry import FILL, Box, Share
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.choosing import Option
from app.ui.screens.train.base import SolvedScreen
from app.ui.screens.train.chart import save_to_usb
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.graph import Graph, LineStyle, Series
from app.views.training import PlanChoices

_RISKS = (0.01, 0.02, 0.05, 0.1, 0.25)
_BANKROLLS = (100, 200, 400, 1000, 2000, 4000, 10_000, 20_000)
"""In smallest bets."""
_LOWEST_TOP = 6
"""In smallest bets: the graph reaches this high, so that a flat ramp looks low."""
_LINE = 21
_BUTTON = theme.SMALLEST_TARGET
_GAP = 6
_HOURS = [LONG_RUN_HOURS * (at / 16) ** 2 for at in range(17)]
"""Closer together at the start, where the paths bend most."""
_PENS = LineStyle(theme.BAD, "dashed"), LineStyle(theme.TEXT), LineStyle(theme.GOOD, "dashed")


class PlanScreen(SolvedScreen[tuple[CountedGame, PlanChoices]]):
    """Open it by way of `SolvingScreen`. Then nothing needs solving, so it answers at once."""

    name = "plan"
    plan: Plan
    _choices: PlanChoices | None = None

    def __init__(self, host: Host, student: Student) -> None:
        super().__init__(host, student)
        self._planner = Planner(student)
        self._step = 1
        """The step of the ramp whose bet the − and + buttons change."""
        self.focus = ("step", self._step)

    def load(self) -> tuple[CountedGame, PlanChoices]:
        return self._planner.game(), self._planner.choices()

    def loaded(self) -> None:
        game, saved = self.data
        # A choice that has just been made may not be saved yet.
        self._choices = self._choices or saved
        self.plan = plan_from(game, self._choices)
        self._step = min(self._step, len(self.plan.ramp) - 1)

    def draw(self, page: Page) -> None:
        plan, table = self.plan, self.student.table.shown_title
        title = _("{system} plan for {table}", system=plan.game.system.title, table=table)
        room = self.frame(page, title).at_most(920, 860)
        assumed = printed_plan.assumptions(plan)
        room, foot = room.cut_bottom(page.text_height(assumed, room.width, theme.SMALL), 3)
        if page.is_portrait:
            verdict, main, actions = room.rows([64, FILL, _BUTTON], _GAP)
        else:
            top, main = room.cut_top(_BUTTON, _GAP)
            verdict, actions = top.cut_right(260)
        is_good = plan.prospects.risk_of_ruin <= plan.risk
        colour = theme.GOOD if is_good else theme.NOTICE
        align: Align = "centre" if page.is_portrait else "left"
        page.add(Text(verdict, printed_plan.verdict(plan), colour=colour, bold=True, align=align))
        ramp, bankroll = page.split(
            main, [Share(0.95 if page.is_portrait else 1.1), FILL], _GAP + 2
        )
        self._draw_ramp(page, ramp)
        self._draw_bankroll(page, bankroll)
        propose, save = actions.columns(2, _GAP)
        is_own = self._choices and self._choices.ramp
        page.button(
            "propose", propose, _("Propose"), partial(self._change, ramp=()) if is_own else None
        )
        page.button("save", save, _("To USB"), self._save)
        page.add(Text(foot, assumed, theme.SMALL, theme.MUTED))

    def _draw_ramp(self, page: Page, box: Box) -> None:
        sheet, row = box.cut_bottom(_BUTTON, _GAP)
        game, names = self.plan.game, band_names(self.plan.game.steps)
        heading, columns = sheet.inset(3).cut_top(_LINE, 0)
        words = _("Bet and edge by true count")
        if not game.system.is_balanced:
            words = _("Bet and edge by running count")
        page.add(Panel(sheet, edge=theme.EDGE), Text(heading, words, theme.SMALL, theme.MUTED))
        for at, column in enumerate(columns.columns(len(game.steps), 0)):
            self._draw_step(page, column, at)
        less, name, more = row.columns([70, FILL, 70], _GAP)
        bet = self.plan.ramp[self._step][1]
        chosen = _("At {counts}: {bet}", counts=names[self._step], bet=bet_text(bet))
        page.add(Text(name, chosen, bold=True))
        page.button("less", less, "−", self._changer(-1), size=theme.HUGE, words=_("LESS"))
        page.button("more", more, "+", self._changer(1), size=theme.HUGE, words=_("MORE"))

    def _draw_step(self, page: Page, box: Box, at: int) -> None:
        """A column of the graph: the bet as a bar, the edge as a bar from zero, and the count."""
        steps, bets = self.plan.game.steps, [bet for _count, bet in self.plan.ramp]
        step, bet = steps[at], bets[at]
        tallest = max(*bets, _LOWEST_TOP * self.plan.game.rules.min_bet)
        stakes, edges, figure, count = box.rows([Share(2.2), FILL, _LINE, _LINE + 2], 1)
        bar = stakes.at("bottom", box.width * 0.6, max((stakes.height - _LINE) * bet / tallest, 2))
        edge = _edge_bar(edges.inset(box.width * 0.2, 3), step.edge, [one.edge for one in steps])
        colour = theme.GOOD if step.edge > 0 else theme.BAD
        label = {0: "≤", len(steps) - 1: "≥"}.get(at, "") + count_text(step.count)
        if at == self._step:
            page.add(Panel(box, theme.faded(theme.ACCENT, 0.1), theme.ACCENT, 8))
        above = box._replace(y=bar.y - _LINE, height=_LINE)
        with page.spoken_as():
            page.add(
                Panel(bar, theme.HEADING, radius=1),
                Text(
                    above,
                    _fitted(page, box, dollars(bet * WHOLE), _short(bet)),
                    theme.SMALL,
                    bold=True,
                ),
                Panel(edge, colour, radius=1),
                Text(figure, _edge_text(page, box, step.edge), theme.SMALL, colour),
                Text(count, label, theme.SMALL, bold=True),
            )
        words = _("At {counts}: {bet}", counts=band_names(steps)[at], bet=bet_text(bet))
        page.target(("step", at), box, partial(setattr, self, "_step", at), words=words)

    def _draw_bankroll(self, page: Page, box: Box) -> None:
        sheet, row = box.cut_bottom(_BUTTON, _GAP)
        plan = self.plan
        heading, plot, *lines = sheet.inset(10, 3).rows([_LINE, FILL, _LINE, _LINE], 0)
        ranges = [plan.prospects.likely_range(hours) for hours in _HOURS]
        paths = [
            Series(pen, tuple(zip(_HOURS, amounts, strict=True)))
            for pen, amounts in zip(_PENS, zip(*ranges, strict=True), strict=True)
        ]
        end = _("{hours} hours", hours=LONG_RUN_HOURS)
        low, _middle, high = (dollars(amount * WHOLE) for amount in ranges[-1])
        with page.spoken_as(
            _(
                "After {hours} hours, 9 in 10 have {low} to {high}.",
                hours=LONG_RUN_HOURS,
                low=low,
                high=high,
            )
        ):
            page.add(
                Panel(sheet, edge=theme.EDGE),
                Text(heading, _("Bankroll, 9 times in 10"), theme.SMALL, theme.MUTED),
                Graph.fitted(plot, paths, 1, lambda amount: dollars(amount * WHOLE), end),
            )
        for line, (name, chance) in zip(lines, printed_plan.risks(plan), strict=True):
            page.add(Text(line, f"{name}: {chance}", theme.SMALL, bold=True))
        bankroll, risk = row.columns(2, _GAP)
        amount = dollars(plan.bankroll * WHOLE)
        page.button("bankroll", bankroll, amount, self._offer_bankrolls, note=_("Bankroll"))
        page.button("risk", risk, percent(plan.risk), self._offer_risks, note=_("Risk I accept"))

    def _changer(self, by: int) -> Action | None:
        """Moves the chosen bet to the next round amount. Below the smallest it sits out."""
        ramp = list(self.plan.ramp)
        count, bet = ramp[self._step]
        others = ramp[: self._step] + ramp[self._step + 1 :]
        bets = [0] * any(bet for _count, bet in others) + bet_choices(self.plan.game.rules)
        if not (further := [each for each in bets[::by] if (each - bet) * by > 0]):
            return None
        return partial(self._change, ramp=tuple(sorted([*others, (count, further[0])])))

    def _offer_bankrolls(self) -> None:
        rules, now = self.plan.game.rules, self.plan.bankroll
        amounts = sorted({now, rules.bankroll, *(rules.min_bet * bets for bets in _BANKROLLS)})
        options = [
            Option(dollars(each * WHOLE), "", partial(self._pick, bankroll=each), each == now)
            for each in amounts
        ]
        self.host.go(screens.ChooserScreen, _("Bankroll"), options)

    def _offer_risks(self) -> None:
        options = [
            Option(percent(each), "", partial(self._pick, risk=each), each == self.plan.risk)
            for each in _RISKS
        ]
        self.host.go(screens.ChooserScreen, _("Risk of losing the bankroll"), options)

    def _pick(self, **changes: object) -> None:
        self._change(**changes)
        self.back()

    def _change(self, **changes: object) -> None:
        assert self._choices is not None
        self._choices = choices = structs.replace(self._choices, **changes)
        self.plan = plan_from(self.plan.game, choices)
        self.ask(lambda session: self._planner.choose(choices), lambda saved: None)

    def _save(self) -> None:
        table, system = self.student.table.shown_title, self.plan.game.system
        page = printed_plan.plan_page(table, self.plan)
        save_to_usb(self.host, _("Saving the plan"), f"plan {system.name} {table}", page)


def _edge_bar(room: Box, edge: float, edges: Sequence[float]) -> Box:
    low, high = min(0, *edges), max(0, *edges)
    scale = room.height / (high - low)
    return room.band((high - max(edge, 0)) * scale, max(abs(edge) * scale, 1.5))


def _edge_text(page: Page, box: Box, edge: float) -> str:
    figure = number(edge * 100, 1, signed=True)
    return _fitted(page, box, f"{figure}%", figure)


def _short(bet: int) -> str:
    return number(bet) if bet < 10_000 else f"{bet // 1000}k"


def _fitted(page: Page, box: Box, full: str, short: str) -> str:
    return full if page.lettering.width(full, theme.SMALL, bold=True) <= box.width else short
