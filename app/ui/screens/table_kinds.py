"""What sets a table apart, as plain words and a picture. Both follow from its rules."""

from collections.abc import Callable
from typing import NamedTuple

from app.games import side_bets
from app.games.money import WHOLE
from app.games.rules import BlackjackRules, DiceRules, Rules
from app.language import N_
from app.play.tables import Table
from app.ui.art.cards import CardBack, CardFace
from app.ui.art.chips import Chip
from app.ui.art.dice import Die
from app.ui.drawing.brush import Widget
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page

_PICTURE = Box.around(0, 0, 220, 160)


class Piece(NamedTuple):
    """One thing in a picture, placed from the picture's middle."""

    thing: str | Widget
    """A card such as "AS", "back" for one face down, or a chip or a die."""
    x: float
    y: float = 0
    angle: float = 0
    scale: float = 1


class Kind(NamedTuple):
    words: str
    """Who it is for, and why."""
    picture: tuple[Piece, ...]


def _chip(amount: int, x: float, y: float) -> Piece:
    return Piece(Chip(amount * WHOLE), x, y, scale=1.6)


def _fan(*cards: str) -> tuple[Piece, ...]:
    steps = [at - (len(cards) - 1) / 2 for at in range(len(cards))]
    return tuple(
        Piece(card, step * 24, step**2 * 2 - 2, step * 8, 0.85)
        for card, step in zip(cards, steps, strict=True)
    )


_DICE = Kind(
    N_("For anyone: just guess the dice."),
    (Piece(Die(5), -50, 10, -14), Piece(Die(2), 50, -10, 12)),
)
_CLASSIC = Kind(
    N_("For everyone: the classic game."), (Piece("AS", -32, 0, -10), Piece("KH", 32, 0, 9))
)
# The first that fits the rules is the table's kind.
_KINDS: tuple[tuple[Callable[[BlackjackRules], object], Kind], ...] = (
    (
        lambda rules: rules.fixed_aces,
        Kind(N_("For puzzlers: is each ace 1 or 11?"), _fan("AD", "AC", "AH")),
    ),
    (
        lambda rules: rules.dealer_chases,
        Kind(
            N_("For the brave: the dealer hunts you."),
            (Piece("9D", -52, 14, -14, 0.75), Piece("KS", 36, 0, 6)),
        ),
    ),
    (
        lambda rules: not rules.betting,
        Kind(N_("For the young: just cards, and no bets."), _fan("4C", "7H")),
    ),
    (
        lambda rules: rules.charlie != "none",
        Kind(N_("For families: easier to win."), _fan("2C", "3D", "4S", "2D", "5H")),
    ),
    (
        side_bets.offered,
        Kind(
            N_("For thrills: side bets with big prizes."),
            (_chip(500, -54, 22), _chip(100, 54, 22), _chip(25, 0, -18)),
        ),
    ),
    (
        lambda rules: rules.has_upcard and not rules.peek,
        Kind(
            N_("For old hands: no hidden card."),
            (Piece("QD", -28, 0, -5), _chip(10, 48, 26)),
        ),
    ),
    (
        lambda rules: rules.double_on == "none" and rules.max_hands == 1,
        Kind(
            N_("For a quick game: only hit or stay."),
            tuple(Piece("back", step * 9, -step * 4) for step in (-1, 0, 1)),
        ),
    ),
)


def kind_of(rules: Rules) -> Kind:
    if isinstance(rules, DiceRules):
        return _DICE
    return next((kind for fits, kind in _KINDS if fits(rules)), _CLASSIC)


def draw_picture(page: Page, box: Box, table: Table, host: Host) -> None:
    size = min(box.width / _PICTURE.width, box.height / _PICTURE.height)
    x, y = box.centre
    for at, (thing, across, down, angle, scale) in enumerate(kind_of(table.rules).picture):
        if thing == "back":
            thing = CardBack(host.setup.settings.theme.card_back)
        elif isinstance(thing, str):
            thing = CardFace(thing, host.preferences.four_colour)
        pose = Pose(x + across * size, y + down * size, scale * size, angle)
        with page.spoken_as():
            page.add(Sprite(("picture", table.name, box, at), thing, pose))
