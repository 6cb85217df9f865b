"""The screens on which a game is played."""

from typing import ClassVar

from app.games.rules import DiceRules
from app.games.scene import Scene
from app.play.state import TableState
from app.play.tables import Table
from app.ui.destinations import Destination
from app.ui.page import Action


class ToTable(Destination, frozen=True):
    """Any table, with only the menu behind it. `to_table` picks the right kind."""

    keeps: ClassVar[int | None] = 1
    table: str


class ToBlackjack(ToTable, frozen=True):
    screen = "table.blackjack.BlackjackScreen"


class ToDice(ToTable, frozen=True):
    screen = "table.dice.DiceScreen"


class ToDemo(ToBlackjack, frozen=True):
    screen = "table.demo.DemoScreen"
    keeps = None


class ToPause(Destination, frozen=True):
    screen = "table.pause.PauseScreen"
    state: TableState
    stay_on_all: Action | None = None


class ToCloseUp(Destination, frozen=True):
    screen = "table.close_up.CloseUpScreen"
    name: str
    scene: Scene
    seat: int


def to_table(table: Table) -> ToTable:
    return (ToDice if isinstance(table.rules, DiceRules) else ToBlackjack)(table.name)
