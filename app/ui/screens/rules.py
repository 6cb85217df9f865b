"""A table's rules in words, its house edge, and the way to a table with other rules."""

from collections.abc import Sequence
from functools import partial

from app.coach.coaching import Coach
from app.games.explain import Section, edge_words, explain
from app.games.rules import BlackjackRules, Rules
from app.language import _
from app.play.session import Session
from app.play.tables import Table
from app.ui import screens, theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen, Screen
from app.ui.screens.paging import Reading
from app.ui.screens.sitting_down import Lobby, sit_down
from app.ui.screens.table_kinds import draw_picture, kind_of
from app.ui.widgets.basics import Text


class HouseEdges:
    """The house edge of each rule set that a screen shows, filled in as it is solved."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._known: dict[Rules, float] = {}
        self._wanted: Sequence[Rules] = ()

    def want(self, wanted: Sequence[Rules]) -> None:
        """Solve these in order, and no longer those that were wanted before."""
        self._wanted = wanted
        self._screen.ask(lambda session: Coach(session.grades), partial(self._solve_next, wanted))

    def words(self, rules: Rules) -> str:
        return edge_words(-self._known[rules]) if rules in self._known else _("House edge …")

    def _solve_next(self, wanted: Sequence[Rules], coach: Coach) -> None:
        """One at a time, so that the solver is free soon after the screen is left."""
        rules = next((each for each in wanted if each not in self._known), None)
        if rules is None:
            return

        def solve() -> None:
            if wanted is self._wanted:
                self._known[rules] = coach.house_edge(rules)

        if wanted is self._wanted:
            self._screen.solve(solve, lambda none: self._solve_next(wanted, coach))


class RulesScreen(DataScreen[Lobby]):
    """The rules of a table, or else of the last one played."""

    name = "rules"

    def __init__(self, host: Host, table: Table | None = None) -> None:
        super().__init__(host)
        self._asked_for = table
        self._reading, self._edges = Reading(), HouseEdges(self)

    @property
    def _table(self) -> Table:
        return self._asked_for or self.data.current

    def load(self, session: Session) -> Lobby:
        return Lobby.of(session)

    def loaded(self) -> None:
        self._edges.want([self._table.rules])

    def draw(self, page: Page) -> None:
        rules = self._table.rules
        sections = [*explain(rules), _controls()]
        if isinstance(rules, BlackjackRules):
            sections.append(Section(_("The odds"), [_odds(rules, self._edges.words(rules))]))
        room = self.frame(page, _("Rules of {table}", table=self._table.shown_title))
        side, text = page.split(room, [96 if page.is_portrait else 168, FILL])
        self._reading.draw(page, text, sections)
        self._draw_side(page, side)

    def _draw_side(self, page: Page, side: Box) -> None:
        table = self._table
        if page.is_portrait:
            picture, words, button = side.columns([100, FILL, 140])
        else:
            picture, words, button = side.rows([124, FILL, 72], 4)
        draw_picture(page, picture, table, self.host)
        page.add(Text(words.at_most(height=130), _(kind_of(table.rules).words), 17, theme.HEADING))
        if self.settings.tables.players_own and isinstance(table.rules, BlackjackRules):
            is_own = self.setup.may_edit_table(table.name, self.data.party[0].id)
            label = _("Change the rules") if is_own else _("Make your own table")
            edit = self.opens(screens.RuleEditorScreen, table, self._play_at)
            page.button("edit", button.at_most(height=72), label, edit, size=18)

    def _play_at(self, table: Table) -> None:
        sit_down(self, self.data, table)


def _controls() -> Section:
    sides = _(
        "The two choices of the moment are on the large buttons in the bottom corners. Touch one, "
        "or that half of the bare felt, or press its button: HIT is left and STAY is right."
    )
    hold = _("Hold either one for the other moves, or for the menu.")
    return Section(_("The controls"), [sides, hold])


def _odds(rules: BlackjackRules, edge: str) -> str:
    if rules.betting:
        return _(
            "{edge}. That is the long-run share of each bet, with best play from a full shoe.",
            edge=edge,
        )
    return _(
        "{edge}. That is the gap between losses and wins in the long run, with best play.",
        edge=edge,
    )
