"""Where a screen can send the player. Screens know these, and never each other."""

from typing import ClassVar

from msgspec import Struct


class Destination(Struct, frozen=True):
    """A request to open one screen. Its fields are all that the screen is told."""

    screen: ClassVar[str]
    """Its class, as a path below `app.ui.screens`. It is imported when it is first opened."""
    keeps: ClassVar[int | None] = None
    """How many of the lowest screens stay beneath it; None for all of them."""


class Back(Struct, frozen=True):
    """Close the top screen, or all those above the nearest one of the kind `to`."""

    to: type[Destination] | None = None


class Exit(Struct, frozen=True):
    """End the program."""


Route = Destination | Back | Exit
