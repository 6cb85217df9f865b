"""The tables: those in `config/tables/`, the owner's own, and either with `--rule` changes."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from app.games.clashes import ContradictionError, reconcile
from app.games.errors import RefusedError
from app.games.rules import BlackjackRules, DiceRules, Rules
from app.language import _, table_title
from config.faults import SettingsFault, either, excerpt, likely_fix
from config.locations import TABLES_FOLDER
from config.reader import Reader, Section, dotted
from config.settings import Label
from config.values import fold

DEFAULT_TABLE = "casino"

_GAMES: dict[str, Rules] = {"blackjack": BlackjackRules(), "dice": DiceRules()}
_LONGEST_NAME = 40


class Table(Struct, frozen=True):
    """A game with one set of rules. `title` is what the screen shows."""

    name: str
    """The key that commands, settings and saved records use for it, such as "casino"."""
    title: str
    rules: Rules

    @property
    def shown_title(self) -> str:
        """The title in the language in use."""
        return table_title(self.name, self.title)

    def with_rules(self, changes: Iterable[str]) -> "Table":
        """This table with each `KEY=VALUE` applied; where a key is repeated the last one wins."""
        entries = {}
        for change in changes:
            key, equals, value = change.partition("=")
            if not equals or not key.strip():
                raise RefusedError(f'--rule "{excerpt(change)}": Write KEY=VALUE, as in decks=2.')
            entries[fold(key)] = value.strip("\"' ")
        reader = Reader()
        stated = reader.stated(entries.items(), self.rules)
        if reader.faults:
            raise RefusedError(f"--rule {reader.faults[0]}")
        return structs.replace(self, rules=_changed(self.rules, stated))


class _Heading(Struct, frozen=True, kw_only=True):
    """The keys of an owner's table that are not rules."""

    based_on: Label
    title: Label


class Catalog:
    """`tables` holds all that can be played, `offered` those in the menu; both are in order."""

    def __init__(
        self, own_tables: Mapping[str, Section] | None = None, offered: Iterable[str] = ()
    ) -> None:
        self._tables = dict(_built_in())
        self._refused: dict[str, SettingsFault] = {}
        self.own: dict[str, dict[str, Any]] = {}
        """The owner's sections as they were understood."""
        reader = Reader()
        for written, section in (own_tables or {}).items():
            self._add(written, section, reader)
        self.tables = tuple((self._tables or _built_in()).values())
        self.offered = self._choose(offered, reader) or self.tables
        self.faults = tuple(reader.faults)

    def find(self, name: str) -> Table:
        if fault := self._refused.get(fold(name)):
            raise RefusedError(_("That table has a fault in the settings. {fault}", fault=fault))
        return table_named(name, self._tables)

    def find_offered(self, name: str) -> Table:
        if (table := self.find(name)) not in self.offered:
            names = either(one.name for one in self.offered)
            raise RefusedError(
                f"The settings leave {table.name} out of tables.offered. Use {names}."
            )
        return table

    def _add(self, written: str, section: Section, reader: Reader) -> None:
        name = fold(written)
        place = dotted("tables", name)
        if not (0 < len(name) <= _LONGEST_NAME and name.isprintable()):
            advice = _("Give the table a name of 1 to {most} characters.", most=_LONGEST_NAME)
            reader.report(advice, place)
        elif name in self.own or name in self._refused:
            reader.report(_("This table is there twice. Keep one of them."), place)
        elif table := self._read_own(name, written, section, reader):
            self._tables[name] = table
        elif name not in self._tables:
            self._refused[name] = reader.faults[-1]

    def _read_own(self, name: str, written: str, section: Section, reader: Reader) -> Table | None:
        place, built_in = dotted("tables", name), _built_in()
        entries = reader.folded(section.items(), place)
        named = {key: entries.pop(key) for key in _Heading.__struct_fields__ if key in entries}
        if fold(str(named.get("based_on", name))) != name:
            # The owner's table replaces a built-in one of its name. Even if it has a fault, no
            # other rules may add to its stats.
            self._tables.pop(name, None)
        title = self._tables[name].title if name in self._tables else _title_from(written)
        heading = reader.read(named, _Heading(based_on=name, title=title), place)
        base = fold(heading.based_on)
        if problem := _base_problem(name, base):
            reader.report(problem, f"{place}.based_on")
            return None
        stated = reader.stated(entries.items(), built_in[base].rules, place)
        try:
            rules = _changed(built_in[base].rules, stated)
        except ContradictionError as error:
            reader.report(str(error), *(f"{place}.{key}" for key in error.keys))
            return None
        understood = {key: getattr(rules, key) for key in stated}
        self.own[name] = {"based_on": base, "title": heading.title, **understood}
        return Table(name, heading.title, rules)

    def _choose(self, offered: Iterable[str], reader: Reader) -> tuple[Table, ...]:
        names = dict.fromkeys(map(fold, offered))
        for name in names:
            if name not in self._tables and name not in self._refused:
                fix = likely_fix(name, self._tables)
                reader.report(f"{_no_table(name)} {fix}", "tables.offered")
        return tuple(self._tables[name] for name in names if name in self._tables)


def table_named(name: str, tables: Mapping[str, Table]) -> Table:
    if table := tables.get(fold(name)):
        return table
    advice = _("Use {choices}.", choices=either(tables))
    raise RefusedError(f"{_no_table(name)} {advice}")


def _no_table(name: str) -> str:
    return _('There is no table "{name}".', name=excerpt(name))


def _title_from(name: str) -> str:
    words = name.strip().replace("_", " ")
    return words[:1].upper() + words[1:]


def _base_problem(name: str, base: str) -> str | None:
    built_in = _built_in()
    if base in built_in:
        return None
    if base == name:
        return _("This key is missing. Set it to {choices}.", choices=either(built_in))
    problem = _('There is no built-in table "{name}".', name=excerpt(base))
    return f"{problem} {likely_fix(base, built_in)}"


def _changed(rules: Rules, stated: Mapping[str, Any]) -> Rules:
    rules = structs.replace(rules, **stated)
    return reconcile(rules, stated) if isinstance(rules, BlackjackRules) else rules


@cache
def _built_in() -> Mapping[str, Table]:
    placed = sorted(_read_table_file(path) for path in TABLES_FOLDER.glob("*.toml"))
    return {name: table for _position, name, table in placed}


def _read_table_file(path: Path) -> tuple[int, str, Table]:
    entries = tomllib.loads(path.read_text("utf-8"))
    position, title, plain = (
        entries.pop("position"),
        entries.pop("title"),
        _GAMES[entries.pop("game")],
    )
    reader = Reader()
    stated = reader.stated(entries.items(), plain)
    if reader.faults:
        raise ValueError(f"{path}: {reader.faults[0]}")
    name = fold(path.stem)
    return position, name, Table(name, title, _changed(plain, stated))
