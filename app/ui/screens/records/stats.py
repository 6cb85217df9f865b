"""The Stats screen: its tabs, and the choice of player and table."""

from functools import partial

from app.games.money import has_betting
from app.language import N_, _
from app.play.session import Session
from app.ui import screens, theme
from app.ui.geometry import FILL, Box, Share
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.choosing import Option
from app.ui.screens.dialogs import Answer
from app.ui.screens.paging import Pager
from app.ui.screens.records.figures import (
    Figures,
    Selection,
    Tab,
    TableRecord,
    first_selection,
    money_has_moved,
    read_figures,
)
from app.ui.screens.records.graphs import draw_bankroll, draw_luck
from app.ui.screens.records.habits import draw_habits
from app.ui.screens.records.results import draw_results, draw_side_by_side
from app.ui.screens.records.wording import games_words, name_of
from app.ui.screens.sheets import draw_empty_sheet
from app.ui.widgets.buttons import Style

_TAB_LABELS = {
    Tab.RESULTS: N_("Results"),
    Tab.PLAYERS: N_("Players"),
    Tab.BANKROLL: N_("Bankroll"),
    Tab.LUCK: N_("Luck"),
    Tab.HABITS: N_("Habits"),
}
_ALL_BLACKJACK = N_("All blackjack tables")
_CATCH_UP_SECONDS = 0.5
_GAP = 6
_RECORD_PAGES = {Tab.BANKROLL: draw_bankroll, Tab.LUCK: draw_luck}


class StatsScreen(DataScreen[Figures]):
    """Results and Players can cover all tables. The other tabs show one player at one table."""

    name = "stats"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._tab = Tab.RESULTS
        self._selection: Selection | None = None
        self._is_sitting = True
        self._pager = Pager()

    def load(self, session: Session) -> Figures:
        selection = self._selection or first_selection(session)
        return read_figures(session, self._tab, selection, self._is_sitting)

    def loaded(self) -> None:
        self._selection = self._selection or self.data.selection
        if self.data.record and self.data.record.is_being_graded:
            self.after(_CATCH_UP_SECONDS, partial(self.reload, blocks=False))

    def draw(self, page: Page) -> None:
        figures, line = self.data, theme.SMALLEST_TARGET
        strip = 2 * line + _GAP if page.is_portrait else line
        tabs, rest = self.frame(page, _("Stats")).cut_top(strip, 8)
        is_crowded = page.is_portrait and figures.tab == Tab.PLAYERS
        room, selectors = rest.cut_bottom(strip if is_crowded else line + 2, 8)
        self._draw_tabs(page, tabs)
        if figures.tab == Tab.RESULTS:
            draw_results(page, room, figures)
        elif figures.tab == Tab.PLAYERS:
            draw_side_by_side(page, room, figures, self._pager)
        elif figures.record and _has_only_zeros(figures.tab, figures.record):
            words = _("A match’s chips are not counted here.")
            draw_empty_sheet(page, room, _("Nothing won or lost yet"), words)
        elif figures.record and figures.tab == Tab.HABITS:
            draw_habits(page, room, figures.record, self.host)
        elif figures.record:
            _RECORD_PAGES[figures.tab](page, room, figures.record)
        else:
            draw_empty_sheet(page, room, *_why_empty(figures))
        self._draw_selectors(page, selectors)

    def _draw_tabs(self, page: Page, strip: Box) -> None:
        *boxes, last = strip.grid(*((3, 2) if page.is_portrait else (6, 1)), _GAP)
        for box, tab in zip(boxes, Tab, strict=True):
            style: Style = "chosen" if tab == self.data.tab else "plain"
            page.button(tab, box, _(_TAB_LABELS[tab]), partial(self._show, tab), style=style)
        page.button("history", last, _("History"), self._open_history)

    def _draw_selectors(self, page: Page, strip: Box) -> None:
        figures, (player, table) = self.data, self.data.selection
        if figures.tab == Tab.PLAYERS:
            periods, tables = page.split(strip, [Share(1 if page.is_portrait else 1.7), FILL], _GAP)
            self._draw_periods(page, periods)
        else:
            if figures.tab == Tab.RESULTS:
                strip, clear = strip.cut_right(110 if page.is_portrait else 150, _GAP)
            players, tables = strip.columns([FILL, Share(1.4)], _GAP)
            page.row("player", players, name_of(player), self._ask_player, elide=True)
        title = figures.titles[table] if table else _(_ALL_BLACKJACK)
        page.row("table", tables, title, self._ask_table, elide=True)
        if figures.tab == Tab.RESULTS:
            ask = self.opens(screens.ClearStatsScreen)
            page.button("clear", clear, _("Clear stats"), ask, size=17)

    def _draw_periods(self, page: Page, strip: Box) -> None:
        *boxes, last = strip.columns(3, _GAP)
        periods = ("sitting", _("This sitting"), True), ("all-time", _("All time"), False)
        for box, (key, label, is_sitting) in zip(boxes, periods, strict=True):
            style: Style = "chosen" if is_sitting == self.data.is_sitting else "plain"
            page.button(key, box, label, partial(self._cover, is_sitting), style=style, size=17)
        page.button("new-sitting", last, _("New sitting"), self._ask_new_sitting, size=17)

    def _cover(self, is_sitting: bool) -> None:
        self._is_sitting = is_sitting
        self.reload()

    def _ask_new_sitting(self) -> None:
        def begin() -> None:
            self._is_sitting = True
            self.host.ask(lambda session: session.players.new_sitting(), leave, blocks=True)

        def leave(nothing: object) -> None:
            self.host.back(to=StatsScreen)

        words = _("Everyone counts from nothing again. Bankrolls and all-time stats stay.")
        answers = (
            Answer("cancel", _("Cancel"), self.back),
            Answer("begin", _("Begin"), begin, "primary"),
        )
        self.host.go(screens.QuestionScreen, _("Begin a new sitting?"), words, answers)

    def _show(self, tab: Tab) -> None:
        self._tab = tab
        self.reload()

    def _open_history(self) -> None:
        selection = self.data.selection
        self.host.go(screens.HistoryScreen, selection, self.data.titles.get(selection.table or ""))

    def _ask_player(self) -> None:
        shown, players = self.data.selection, self.data.players
        options = [self._option(one.name, shown._replace(player=one)) for one in players]
        if self.data.tab == Tab.RESULTS:
            options.insert(0, self._option(name_of(None), shown._replace(player=None)))
        self.host.go(screens.ChooserScreen, _("Whose stats?"), options)

    def _ask_table(self) -> None:
        shown, titles = self.data.selection, self.data.titles
        options = [self._option(titles[name], shown._replace(table=name)) for name in titles]
        if self.data.tab in (Tab.RESULTS, Tab.PLAYERS):
            options.insert(0, self._option(_(_ALL_BLACKJACK), shown._replace(table=None)))
        self.host.go(screens.ChooserScreen, _("Which table?"), options)

    def _option(self, label: str, selection: Selection) -> Option:
        def select() -> None:
            self._selection = selection
            self.host.back(to=StatsScreen)

        games = sum(one.stats.games for one in self.data.standings if selection.covers(one))
        return Option(label, games_words(games), select, selection == self.data.selection)


def _has_only_zeros(tab: Tab, record: TableRecord) -> bool:
    """Whether a graph of money would be a flat line, as it is after nothing but matches."""
    is_of_money = tab != Tab.HABITS and has_betting(record.table.rules)
    return is_of_money and not money_has_moved(record.standing.stats)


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
