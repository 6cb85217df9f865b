"""What each of a cabinet's buttons, or its key, means on a page."""

from collections.abc import Hashable

from app.controls.presses import Side
from app.games.moves import Move
from app.ui.page import Page
from hardware.buttons import BUTTON_NAMES, ButtonName

TARGETS: dict[ButtonName, Hashable] = {
    "hit": Side.LEFT,
    "stay": Side.RIGHT,
    "double": Move.DOUBLE,
    "split": Move.SPLIT,
    "surrender": Move.SURRENDER,
    "deal": "deal",
    "menu": "menu",
}
"""The key of the target that each button presses."""

HOLD = object()
"""Stands for the target of a short press that means what a hold means."""


def target_of(button: ButtonName, page: Page) -> Hashable:
    """What a press of this button would act on, or None."""
    key = TARGETS[button]
    if isinstance(key, Side):
        return key
    if button == "menu" and page.on_hold and (page.shows_focus or not _is_offered(key, page)):
        return HOLD
    if _is_offered(key, page):
        return key
    # In a menu, DEAL and Enter choose.
    return Side.RIGHT if button == "deal" and page.shows_focus else None


def usable_buttons(page: Page) -> frozenset[ButtonName]:
    """Those whose own move can be made now, and whose lamps are therefore lit."""
    return frozenset(
        button
        for button in BUTTON_NAMES
        if _is_offered(TARGETS[button], page) or (button == "menu" and page.on_hold)
    )


def _is_offered(key: Hashable, page: Page) -> bool:
    target = page.targets.get(key)
    # A Move equals its text, but a rule's row that is keyed "surrender" is not that move.
    return bool(target and target.action and type(target.key) is type(key))
