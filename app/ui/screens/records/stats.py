"""The Stats screen: its tabs, and the choice of player and table."""

from functools import partial

from app.language import N_, _
from app.play.session import Session
from app.ui import theme
from app.ui.destinations import Back
from app.ui.destinations.dialogs import Option, ToChooser
from app.ui.destinations.records import Selection, ToHistory, ToStats
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import DataScreen
from app.ui.screens.records.bankroll import draw_bankroll
from app.ui.screens.records.figures import Figures, Tab, first_selection, read_figures
from app.ui.screens.records.habits import draw_habits
from app.ui.screens.records.luck import draw_luck
from app.ui.screens.records.results import draw_results
from app.ui.screens.records.tiles import draw_empty_sheet
from app.ui.screens.records.wording import games_words, name_of
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.buttons import Style
from app.ui.widgets.icons import Glyph

_TAB_LABELS = {
    Tab.RESULTS: N_("Results"),
    Tab.BANKROLL: N_("Bankroll"),
    Tab.LUCK: N_("Luck"),
    Tab.HABITS: N_("Habits"),
}
_ALL_BLACKJACK = N_("All blackjack tables")
_CATCH_UP_SECONDS = 0.5
_RECORD_PAGES = {Tab.BANKROLL: draw_bankroll, Tab.LUCK: draw_luck, Tab.HABITS: draw_habits}


class StatsScreen(DataScreen[ToStats, Figures]):
    """Results can cover many players and tables. The other tabs narrow that to one of each."""

    name = "stats"

    def __init__(self, host: Host, request: ToStats) -> None:
        super().__init__(host, request)
        self._tab = Tab.RESULTS
        self._selection: Selection | None = None

    def load(self, session: Session) -> Figures:
        return read_figures(session, self._tab, self._selection or first_selection(session))

    def loaded(self) -> None:
        self._selection = self._selection or self.data.selection
        if self.data.record and self.data.record.is_being_graded:
            self.after(_CATCH_UP_SECONDS, partial(self.reload, blocks=False))

    def draw(self, page: Page) -> None:
        figures, (player, table) = self.data, self.data.selection
        tabs, rest = self.frame(page, _("Stats")).cut_top(theme.SMALLEST_TARGET, 8)
        room, selectors = rest.cut_bottom(theme.SMALLEST_TARGET, 8)
        *boxes, last = tabs.columns(len(Tab) + 1, 8)
        for box, tab in zip(boxes, Tab, strict=True):
            show = partial(self._show, tab)
            style: Style = "primary" if tab == figures.tab else "plain"
            page.button(tab, box, _(_TAB_LABELS[tab]), show, style=style)
        page.button("history", last, _("History"), self._open_history)
        if figures.tab == Tab.RESULTS:
            draw_results(page, room, figures)
        elif figures.record:
            _RECORD_PAGES[figures.tab](page, room, figures.record)
        else:
            draw_empty_sheet(page, room, *_why_empty(figures))
        left, right = selectors.columns(2, 8)
        title = figures.titles[table] if table else _(_ALL_BLACKJACK)
        _draw_selector(page, "player", left, _("Player"), name_of(player), self._ask_player)
        _draw_selector(page, "table", right, _("Table"), title, self._ask_table)

    def _show(self, tab: Tab) -> None:
        self._tab = tab
        self.reload()

    def _open_history(self) -> None:
        selection = self.data.selection
        self.host.go(ToHistory(selection, self.data.titles.get(selection.table or "")))

    def _ask_player(self) -> None:
        shown, players = self.data.selection, self.data.players
        options = [self._option(one.name, shown._replace(player=one)) for one in players]
        if self.data.tab == Tab.RESULTS:
            options.insert(0, self._option(name_of(None), shown._replace(player=None)))
        self.host.go(ToChooser(_("Whose stats?"), options))

    def _ask_table(self) -> None:
        shown, titles = self.data.selection, self.data.titles
        options = [self._option(titles[name], shown._replace(table=name)) for name in titles]
        if self.data.tab == Tab.RESULTS:
            options.insert(0, self._option(_(_ALL_BLACKJACK), shown._replace(table=None)))
        self.host.go(ToChooser(_("Which table?"), options))

    def _option(self, label: str, selection: Selection) -> Option:
        def select() -> None:
            self._selection = selection
            self.host.go(Back(to=ToStats))

        games = sum(one.stats.games for one in self.data.standings if selection.covers(one))
        return Option(label, games_words(games), select, selection == self.data.selection)


def _draw_selector(page: Page, key: str, box: Box, label: str, value: str, action: Action) -> None:
    words, rest = box.inset(16, 8).cut_left(50, 6)
    page.add(
        Panel(box, edge=theme.EDGE),
        Text(words, label, theme.SMALL, theme.MUTED, align="left"),
        Text(rest.cut_right(14)[0], value, bold=True, align="left", elide=True),
        Glyph(box.right - 22, box.centre[1], "next", 18, theme.MUTED),
    )
    page.target(key, box, action)


def _why_empty(figures: Figures) -> tuple[str, str]:
    if not figures.stats.games:
        return _("No games yet"), _("This page fills in as rounds are played.")
    if figures.tab == Tab.BANKROLL:
        return _("No bets yet"), _("A bankroll is drawn for each table where bets are placed.")
    if figures.is_dice:
        return _("Dice are all luck"), _(
            "The coach grades blackjack, where the moves make a difference."
        )
    return _("Nothing to grade"), _("The records of these games can no longer be read.")
