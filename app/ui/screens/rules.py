from app.games.explain import Section, explain
from app.games.rules import BlackjackRules
from app.language import _
from app.play.session import Session
from app.play.tables import Table
from app.ui.destinations.common import ToRules
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.house_edges import HouseEdges
from app.ui.screens.paging import Reading


class RulesScreen(DataScreen[ToRules, Table]):
    name = "rules"

    def __init__(self, host: Host, request: ToRules) -> None:
        super().__init__(host, request)
        self._reading = Reading()

    def load(self, session: Session) -> Table:
        overview = session.overview()
        return self.request.table or overview.last_table or overview.tables[0]

    def loaded(self) -> None:
        self._edges = HouseEdges(self, [self.data.rules])

    def draw(self, page: Page) -> None:
        rules = self.data.rules
        sections = [*explain(rules), _controls()]
        if isinstance(rules, BlackjackRules):
            sections.append(Section(_("The odds"), [_odds(rules, self._edges.words(rules))]))
        title = _("Rules of {table}", table=self.data.title)
        self._reading.draw(page, self.frame(page, title), sections)


def _controls() -> Section:
    sides = _(
        "The two choices of the moment are labelled at the left and right edges. Touch that half "
        "of the table, or press its button: HIT is left and STAY is right."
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
