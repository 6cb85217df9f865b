"""Edits a table's rules, and shows what each change does to the house edge."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from msgspec import structs

from app.games.editable import EditableRule, editable_rules
from app.games.errors import RefusedError
from app.games.rules import BlackjackRules
from app.language import _, listed
from app.owner.maintenance import Maintenance
from app.play.session import Session
from app.play.tables import DEFAULT_TABLE, Table
from app.ui import screens, theme
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import DataScreen
from app.ui.screens.choosing import Option
from app.ui.screens.dialogs import Answer, with_way_back
from app.ui.screens.paging import Pager
from app.ui.screens.rows import SettingRow, draw_rows
from app.ui.screens.rules import HouseEdges
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.icons import Icon

_LONGEST_TITLE = 40


class _Draft(NamedTuple):
    title: str
    rules: BlackjackRules


class _Start(NamedTuple):
    draft: _Draft
    table: Table
    is_new: bool
    maker: int | None
    is_guarded: bool
    """Anybody can sit down as its maker, so a table that was ever played at is behind the PIN."""


class RuleEditorScreen(DataScreen[_Start]):
    """Nothing is kept until Save. `as_new` copies even a table that could be changed."""

    name = "rule-editor"
    _draft: _Draft

    def __init__(
        self,
        host: Host,
        table: Table | None = None,
        then: Callable[[Table], object] | None = None,
        for_owner: bool = False,
        as_new: bool = False,
    ) -> None:
        super().__init__(host)
        self._asked_for, self._then, self._for_owner = table, then, for_owner
        self._as_new = as_new
        self._pager, self._edges = Pager(), HouseEdges(self)
        self._is_begun = False

    def load(self, session: Session) -> _Start:
        setup, overview = self.setup, session.overview()
        table = self._asked_for or setup.catalog.find(DEFAULT_TABLE)
        if not isinstance(table.rules, BlackjackRules):
            raise RefusedError(_("Only a blackjack table has rules to edit."))
        if self._for_owner:
            is_new, maker, title = table.name not in setup.made, None, _("House table")
        elif not setup.settings.tables.players_own:
            raise RefusedError(_("The owner has turned players’ own tables off."))
        elif overview.guest:
            raise RefusedError(_("A guest cannot keep a table. Add yourself as a player first."))
        else:
            maker, title = overview.player.id, _("{name}'s casino", name=overview.player.name)
            is_new = self._as_new or not setup.may_edit_table(table.name, maker)
        title = self._unused(title) if is_new else table.title
        is_a_players = not is_new and maker is not None
        is_guarded = is_a_players and session.records.was_played_at(table.name)
        return _Start(_Draft(title, table.rules), table, is_new, maker, is_guarded)

    def loaded(self) -> None:
        if not self._is_begun:
            self._is_begun, self._draft = True, self.data.draft
        self._edges.want([self._draft.rules, self.data.draft.rules])

    def back(self) -> None:
        if not self._is_begun or self._draft == self.data.draft:
            super().back()
            return
        answers = [
            Answer("cancel", _("Keep editing"), super().back),
            Answer("discard", _("Discard"), self._discard, "danger"),
        ]
        self.host.go(
            screens.QuestionScreen, _("Leave the rules?"), _("The changes are not saved."), answers
        )

    def draw(self, page: Page) -> None:
        title = _("A new table") if self.data.is_new else _("Change the rules")
        top, room = self.frame(page, title).cut_top(104 if page.is_portrait else 62, 8)
        name = self._draft.title
        rename = self.opens(
            screens.TextScreen, _("The table’s name"), name, _LONGEST_TITLE, self._rename
        )
        rows = [SettingRow("name", _("Name"), name, rename, elide=True)]
        rows += map(self._row_of, editable_rules(self._draft.rules))
        if not self.data.is_new:
            rows.append(SettingRow("remove", _("Remove this table"), "", self._ask_to_remove))
        draw_rows(page, room, rows, self._pager)
        edge, save = top.cut_right(150, 8)
        self._draw_edge(page, edge)
        icon: Icon | None = "lock" if self.data.is_guarded and self.setup.has_pin else None
        keep = partial(self._if_allowed, self._save)
        page.button("save", save, _("Save"), keep, style="primary", size=theme.TITLE, icon=icon)

    def _draw_edge(self, page: Page, box: Box) -> None:
        now, before = box.inset(12, 3).cut_bottom(40 if page.is_portrait else 22, 0)
        first = self.data.draft.rules
        remark = _("It follows each change, with best play.")
        if self._draft.rules != first:
            remark = _("Before: {edge}", edge=self._edges.words(first))
        page.add(
            Panel(box, edge=theme.EDGE),
            Text(now, self._edges.words(self._draft.rules), 26, theme.HEADING, bold=True),
            Text(before, remark, theme.SMALL, theme.MUTED),
        )

    def _row_of(self, rule: EditableRule) -> SettingRow:
        """A rule's row. A press switches between two values, or opens a list of more."""
        row = SettingRow(("rule", rule.key), rule.label, rule.current.label, None)
        others = [choice for choice in rule.choices if choice != rule.current]
        if not others:
            return row
        if len(others) == 1:
            is_switch = {each.label for each in rule.choices} == {_("On"), _("Off")}
            is_on = rule.current.value if is_switch else None
            return row._replace(action=partial(self._change, rule, others[0].rules), is_on=is_on)
        options = [
            Option(each.label, "", partial(self._choose, rule, each.rules), each == rule.current)
            for each in rule.choices
        ]
        return row._replace(action=self.opens(screens.ChooserScreen, rule.label, options))

    def _choose(self, rule: EditableRule, rules: BlackjackRules) -> None:
        super().back()
        self._change(rule, rules)

    def _change(self, rule: EditableRule, rules: BlackjackRules) -> None:
        before = structs.asdict(self._draft.rules)
        also = [
            other.label
            for other in editable_rules(rules)
            if other.key != rule.key and other.current.value != before[other.key]
        ]
        if also:
            self.host.toast(_("This also changed: {rules}", rules=listed(also)))
        self._draft = self._draft._replace(rules=rules)
        self._edges.want([rules, self.data.draft.rules])

    def _rename(self, title: str) -> None:
        self._draft = self._draft._replace(title=title)

    def _unused(self, title: str) -> str:
        taken = {table.shown_title for table in self.setup.catalog.tables}
        titles = (title if at == 1 else f"{title} {at}" for at in count(1))
        return next(each for each in titles if each not in taken)

    def _discard(self) -> None:
        super().back()
        super().back()

    def _if_allowed(self, change: Action) -> None:
        if self.data.is_guarded:
            self.as_owner(change)
        else:
            change()

    def _save(self) -> None:
        (title, rules), start = self._draft, self.data
        name = None if start.is_new else start.table.name

        def save(maintenance: Maintenance) -> Table:
            return maintenance.setup.save_table(title, rules, start.table.name, name, start.maker)

        self.maintain(save, self._saved)

    def _saved(self, table: Table) -> None:
        super().back()
        self.host.toast(_("{table} is saved.", table=table.shown_title))
        if self._then:
            self._then(table)

    def _ask_to_remove(self) -> None:
        title = self.data.table.shown_title
        words = with_way_back(_("Remove {table}? Its stats and history stay.", table=title))
        answers = [
            Answer("keep", _("Keep"), super().back),
            Answer("remove", _("Remove"), self._confirmed, "danger"),
        ]
        self.host.go(screens.QuestionScreen, _("Remove this table"), words, answers)

    def _confirmed(self) -> None:
        super().back()
        self._if_allowed(self._remove)

    def _remove(self) -> None:
        """Remove the table, and close the screens beneath, which may show it."""
        name, menu = (
            self.data.table.name,
            screens.OwnersMenuScreen if self._for_owner else screens.MenuScreen,
        )
        self.maintain(
            lambda maintenance: maintenance.setup.remove_table(name),
            lambda none: self.host.back(to=menu),
        )
