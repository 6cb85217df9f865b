"""The start, the menu and the screens next to it."""

from collections.abc import Callable
from typing import Literal

from app.play.tables import Table
from app.ui.destinations import Destination


class ToStart(Destination, frozen=True):
    """Read the game afresh, and land where the player left it. `reopen` closes it first."""

    screen = "starting.StartingScreen"
    keeps = 0
    reopen: Literal["saved", "unsaved"] | None = None


class ToMenu(Destination, frozen=True):
    screen = "menu.MenuScreen"
    keeps = 0


class ToTableList(Destination, frozen=True):
    screen = "table_list.TableListScreen"


class ToRules(Destination, frozen=True):
    """The rules of a table, or else of the last one played."""

    screen = "rules.RulesScreen"
    table: Table | None = None


class ToRuleEditor(Destination, frozen=True):
    """Edit a table that was made on the screen, or else make a new one from it.

    Without a table it starts from the casino. The screen has closed before `then` is called.
    """

    screen = "rule_editor.RuleEditorScreen"
    table: Table | None = None
    then: Callable[[Table], object] | None = None
    for_owner: bool = False
    """The PIN has been given: any made table may be edited, and a new one is the owner's."""


class ToCredits(Destination, frozen=True):
    screen = "credits.CreditsScreen"


class ToNotices(Destination, frozen=True):
    screen = "faults.NoticesScreen"


class ToStorageFault(Destination, frozen=True):
    screen = "faults.StorageFaultScreen"
    keeps = 0
    reason: str


class ToCrash(Destination, frozen=True):
    screen = "faults.CrashScreen"
    keeps = 0
    error: Exception
