"""Changes the saved set-up. Each change is saved first, and is then in force at once."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from msgspec import structs

from app.games.editable import differences
from app.games.errors import RefusedError
from app.games.rules import Rules
from app.language import _, ngettext
from app.owner.installation import Installation
from app.owner.running_game import RunningGame
from app.owner.setup import Setup
from app.play.tables import DEFAULT_TABLE, Catalog, Table
from app.views.progress import Progress
from app.views.setup import MadeTable, SavedSetup
from config.definitions import OFFERED_KEY, PIN_KEY, definitions
from config.faults import excerpt
from config.pin import pin_advice, read_pin
from config.pin_hash import hashed
from config.values import BadValueError, fold, read_value

MOST_FOR_OWNER = 20
MOST_FOR_PLAYER = 3

_LONGEST_STEM = 32


class SetupEditor:
    """For the game's thread. RefusedError means that nothing has changed."""

    def __init__(self, installation: Installation, game: RunningGame) -> None:
        self._installation, self._game = installation, game

    @property
    def _setup(self) -> Setup:
        return self._installation.setup

    def change(self, key: str, value: object) -> None:
        """Set one of the menu's settings. A PIN is given as its digits."""
        self.change_all({key: value})

    def change_all(self, values: Mapping[str, object]) -> None:
        """Set all of these, or none."""
        saved = self._setup.saved
        for key, value in values.items():
            if key in self._setup.locked:
                file = self._installation.file.path.name
                raise RefusedError(_("This is set in {file}. Change it there.", file=file))
            saved = _with_value(saved, key, self._read(key, value))
        self._game.keep_setup(saved)

    def forget_copied(self, progress: Progress) -> None:
        """Drop the settings that only a backup can have brought, and its logo. A copy is kept."""
        saved, copied = self._setup.saved, self._setup.copied
        values = {key: value for key, value in saved.values.items() if key not in copied}
        saved = structs.replace(saved, values=values, logo=None)
        if self._game.mode == "saved":
            self._game.session.setup.replace(saved, {}, progress)
            self._game.reload_setup()
        else:
            self._game.keep_setup(saved)

    def save_table(
        self,
        title: str,
        rules: Rules,
        based_on: str = DEFAULT_TABLE,
        name: str | None = None,
        maker: int | None = None,
    ) -> Table:
        """Make a table, or replace the title and rules of the made table of this `name`."""
        setup, is_new = self._setup, name is None
        if name is None:
            self._check_room(maker)
            name = self._free_name(title)
        else:
            earlier = self._made(name)
            based_on, maker = earlier.section.get("based_on", based_on), earlier.maker
        for other in setup.catalog.tables:
            if other.name != name and fold(title) in (fold(other.title), fold(other.shown_title)):
                raise RefusedError(
                    _("There is already a table called {title}.", title=other.shown_title)
                )
        based_on = setup.catalog.own.get(based_on, {}).get("based_on", based_on)
        if all(based_on != table.name for table in Catalog().tables):
            based_on = DEFAULT_TABLE  # The rules are a challenge's, or a removed table's.
        table = MadeTable(_section(name, title, based_on, rules), maker)
        saved = structs.replace(setup.saved, tables={**setup.saved.tables, name: table})
        if is_new and maker is None and (offered := setup.from_saved.get(OFFERED_KEY)):
            saved = _with_value(saved, OFFERED_KEY, (*offered, name))
        self._game.keep_setup(saved)
        return self._setup.catalog.find(name)

    def remove_table(self, name: str) -> None:
        """Its stats stay, and a hand that waits there can be finished."""
        self._made(name)  # Refuses any other table.
        if self._game.mode == "saved":
            self._game.session.removed.add_table(name)
            self._game.reload_setup()
            return
        saved = self._setup.saved
        tables = {other: table for other, table in saved.tables.items() if other != name}
        self._game.keep_setup(structs.replace(saved, tables=tables))

    def _read(self, key: str, value: object) -> object:
        if key == PIN_KEY:
            if (pin := read_pin(value)) is None:
                raise RefusedError(pin_advice())
            return pin and hashed(pin)
        try:
            read: Any = read_value(value, definitions()[key].kind)
        except BadValueError as error:
            raise RefusedError(str(error)) from error
        if key != OFFERED_KEY:
            return read
        names = tuple(self._setup.catalog.find(name).name for name in read)
        everything = {table.name for table in self._setup.catalog.tables}
        # With every table ticked, those that come later are offered too.
        return () if set(names) >= everything - set(self._setup.players_tables) else names

    def _made(self, name: str) -> MadeTable:
        if name not in self._setup.made:
            raise RefusedError(_("Only a table that was made on the screen can be changed here."))
        return self._setup.made[name]

    def _check_room(self, maker: int | None) -> None:
        if maker is not None and not self._setup.settings.tables.players_own:
            raise RefusedError(_("The owner has turned players’ own tables off."))
        if maker is not None and all(one.id != maker for one in self._game.session.players.all()):
            raise RefusedError(_("A guest cannot keep a table. Add yourself as a player first."))
        most = MOST_FOR_OWNER if maker is None else MOST_FOR_PLAYER
        if sum(table.maker == maker for table in self._setup.made.values()) >= most:
            raise RefusedError(
                ngettext(
                    "You can have {count} table of your own. Remove one first.",
                    "You can have {count} tables of your own. Remove one first.",
                    most,
                )
            )

    def _free_name(self, title: str) -> str:
        """Bankrolls are kept by name, so a new table never takes that of one in the records."""
        stem = fold("".join(filter(str.isprintable, fold(title)))[:_LONGEST_STEM]) or "table"
        taken = {
            *(table.name for table in (*Catalog().tables, *self._setup.catalog.tables)),
            *map(fold, self._installation.file.own_tables),
            *self._setup.saved.tables,
            *self._setup.settings.tables.__struct_fields__,
            *self._game.session.removed.table_names(),
        }
        names = (stem if number == 1 else fold(f"{stem}_{number}") for number in count(1))
        return next(name for name in names if name not in taken)


def _with_value(saved: SavedSetup, key: str, value: object) -> SavedSetup:
    values = {**saved.values, key: value}
    if value == definitions()[key].default:
        del values[key]
    return structs.replace(saved, values=values)


def _section(name: str, title: str, based_on: str, rules: Rules) -> dict[str, Any]:
    """The section that gives these rules, once it has passed what one in the file must pass."""
    base = Catalog().find(based_on).rules
    if type(base) is not type(rules):
        raise RefusedError(_("{table} is another game.", table=excerpt(based_on)))
    section = {"based_on": based_on, "title": title, **differences(base, rules)}
    catalog = Catalog({name: section})
    if catalog.faults:
        raise RefusedError(catalog.faults[0].message)
    return catalog.own[name]
