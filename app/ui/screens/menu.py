"""The main menu: a table with a hand on it and Play, and under its rail all the rest."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from app.games.money import WHOLE, format_money
from app.games.rules import DiceRules
from app.language import N_, _, ngettext, number
from app.play.session import Session
from app.ui import screens, theme
from app.ui.art.cards import CARD, CardFace
from app.ui.art.chips import STACK, ChipStack
from app.ui.art.rail import RAIL_WIDTH, Rail
from app.ui.art.table import Logo, TableTop
from app.ui.drawing.brush import Widget
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import FILL, Box, Share
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import DataScreen
from app.ui.screens.chrome import footer_of
from app.ui.screens.sitting_down import Lobby, sit_down
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.controls import MenuTile
from app.ui.widgets.icons import Icon

_SMALL_ENTRIES: tuple[tuple[str, str, Callable[[], Callable[[Host], object]]], ...] = (
    ("rules", N_("Rules"), lambda: screens.RulesScreen),
    ("settings", N_("Settings"), lambda: screens.SettingsScreen),
    ("credits", N_("Credits"), lambda: screens.CreditsScreen),
    ("clear", N_("Clear stats"), lambda: screens.ClearStatsScreen),
    ("quit", N_("Quit"), lambda: screens.QuitScreen),
)
_FIRST_HINT = (
    (N_("Left, or HIT"), N_("takes a card, or steps on")),
    (N_("Right, or STAY"), N_("stays, or chooses")),
    (N_("Hold either"), N_("for more, or to go back")),
)
# Each card, how far it lies from the middle, and its angle.
_HAND = (("AS", -27, -11), ("KH", 29, 9))
# Where each stack stands beside the first, and what it holds. They are only a picture.
_STACKS = ((-40, -14, 175), (38, -18, 400), (0, 8, 20))
_GAP = 8
_TILE_HEIGHT = 76
_RAIL_CURVE = 44


class _Tile(NamedTuple):
    key: Hashable
    label: str
    icon: Icon
    action: Action
    elide: bool = False


class MenuScreen(DataScreen[Lobby]):
    name = "menu"
    keeps = 0

    def intercept(self) -> bool:
        if not self.host.preferences.hint_seen:
            self.host.prefer(hint_seen=True)
        return False

    def load(self, session: Session) -> Lobby:
        session.players.translate_names()
        return Lobby.of(session)

    def draw(self, page: Page) -> None:
        footer, lines = footer_of(page), 2 if page.is_portrait else 1
        room = Box(footer.x, 10, footer.width, footer.y - 10)
        heights = [lines * (each + _GAP) - _GAP for each in (_TILE_HEIGHT, theme.SMALLEST_TARGET)]
        felt, rail, tiles, small = room.rows([FILL, RAIL_WIDTH - 4, *heights], _GAP)
        if page.is_portrait:
            title, things, play = felt.band(0, felt.height - 26).rows([96, FILL, 92], _GAP)
            hand, player = things.columns([Share(1.25), FILL], _GAP)
            play = play.at_most(340)
        else:
            hand, middle, player = felt.columns([FILL, Share(1.45), FILL], 16)
            title, play = middle.at_most(height=230).rows([FILL, 100], 12)
            hand, player = (box.band(0, box.height - 42) for box in (hand, player))
        png = self.host.preferences.hint_seen and self.host.logo
        logo = Logo(png, hand.inset(8)) if png else None
        edge = Rail(rail.y, rail.y - _RAIL_CURVE)
        page.add(TableTop(page.box, edge, felt=self.settings.theme.felt, logo=logo))
        self._draw_title(page, title)
        self._draw_play(page, play)
        self._draw_tiles(page, tiles)
        boxes = _cells(page, small, len(_SMALL_ENTRIES))
        for box, (key, label, to) in zip(boxes, _SMALL_ENTRIES, strict=True):
            page.button(key, box, _(label), partial(self._open, to), size=18)
        self._draw_things(page, hand, player)
        self.footer(page)

    def _open(self, to: Callable[[], Callable[[Host], object]]) -> None:
        self.host.go(to())

    def _draw_title(self, page: Page, box: Box) -> None:
        name, motto = box.cut_bottom(28, 0)
        words = self.mode_label or _("Blackjack, dealt fair")
        page.add(
            Text(name, self.settings.device.name, 62, theme.HEADING, bold=True, elide=True),
            Text(motto, words, colour=theme.HEADING if self.mode_label else theme.TEXT),
        )

    def _draw_play(self, page: Page, box: Box) -> None:
        table = self.data.current
        note = table.shown_title
        if table.name in self.data.overview.matches:
            note = _("Your match is waiting at {table}", table=note)
        elif table.name in self.data.overview.waiting:
            note = _("Your hand is waiting at {table}", table=note)
        play = partial(sit_down, self, self.data, table)
        page.button("play", box, _("Play"), play, note=note, style="ivory", size=44, elide=True)

    def _draw_tiles(self, page: Page, room: Box) -> None:
        tiles = [
            _Tile("tables", _("Tables"), "table", lambda: self.host.go(screens.TableListScreen)),
            _Tile("match", _("Match"), "cup", lambda: self.host.go(screens.NewMatchScreen)),
            _Tile("scores", _("High scores"), "podium", lambda: self.host.go(screens.ScoresScreen)),
            _Tile("train", _("Train"), "cap", lambda: self.host.go(screens.TrainScreen)),
            _Tile("stats", _("Stats"), "bars", lambda: self.host.go(screens.StatsScreen)),
        ]
        tables = self.data.overview.tables
        if dice := next((one for one in tables if isinstance(one.rules, DiceRules)), None):
            play = partial(sit_down, self, self.data, dice)
            tiles.insert(1, _Tile(("table", dice.name), dice.shown_title, "dice", play, elide=True))
        for box, tile in zip(_cells(page, room, len(tiles)), tiles, strict=True):
            page.add(MenuTile(box, tile.label, tile.icon, tile.elide))
            page.target(tile.key, box, tile.action)

    def _draw_things(self, page: Page, left: Box, right: Box) -> None:
        """Draw the player, a hand and chips. A hint, logo or notice takes a picture's place."""
        picture, player = right.at_most(210, 220).cut_bottom(60, 2)
        is_new = not self.host.preferences.hint_seen
        if is_new:
            _draw_hint(page, left.at_most(height=220))
        elif not self.host.logo:
            self._draw_hand(page, left)
        if notices := self.host.status.notices:
            box, count = picture.at_most(150, 72), number(len(notices))
            show = self.opens(screens.NoticesScreen)
            page.button("notices", box, count, show, note=_("to check"), style="danger")
        elif is_new:
            self._draw_hand(page, picture)
        else:
            _draw_chips(page, picture)
        self._draw_player(page, player)

    def _draw_hand(self, page: Page, box: Box) -> None:
        (x, y), four = box.centre, self.host.preferences.four_colour
        scale = min(box.height / CARD.height / 1.15, box.width / CARD.width / 1.9, 1.3)
        for order, (card, across, angle) in enumerate(_HAND):
            pose = Pose(x + across * scale, y, scale, angle)
            page.add(_laid_down(("menu", card), CardFace(card, four), pose, order))

    def _draw_player(self, page: Page, box: Box) -> None:
        table, balance = self.data.overview.last_table, self.data.overview.balance
        name, note = self.data.party[0].name, _("Players")
        if others := len(self.data.party) - 1:
            note = ngettext("and {count} other", "and {count} others", others)
        elif table and balance is not None:
            note = format_money(table.rules, balance)
        page.button(
            "players", box, name, lambda: self.host.go(screens.PlayersScreen), note=note, elide=True
        )


def _cells(page: Page, room: Box, count: int) -> list[Box]:
    """One row, or two in portrait."""
    if not page.is_portrait:
        return room.columns(count, _GAP)
    above, below = room.rows(2, _GAP)
    return above.columns(count - count // 2, _GAP) + below.columns(count // 2, _GAP)


def _laid_down(key: Hashable, widget: Widget, pose: Pose, order: int) -> Sprite:
    """A sprite that fades in after a delay, so that the first frame need not wait for its art."""
    start = pose._replace(y=pose.y - 40, angle=0, opacity=0)
    return Sprite(key, widget, pose, enters_from=start, delay=0.3 * (order + 1))


def _draw_chips(page: Page, box: Box) -> None:
    scale = min(box.height / STACK.height / 1.15, 1.25)
    x, y = box.centre[0], box.bottom - 38 * scale
    for across, down, amount in _STACKS:
        pose = Pose(x + across * scale, y + down * scale, scale)
        page.add(_laid_down(("menu", amount), ChipStack(amount * WHOLE), pose, len(_HAND)))


def _draw_hint(page: Page, box: Box) -> None:
    page.add(Panel(box, edge=theme.EDGE))
    inside = box.inset(8, 6)
    heights = [
        page.text_height(_(effect), inside.width, theme.SMALL) for _press, effect in _FIRST_HINT
    ]
    rows = inside.rows([Share(22 + height) for height in heights], 0)
    for row, height, (press, effect) in zip(rows, heights, _FIRST_HINT, strict=True):
        above, below = row.at_most(height=22 + height).cut_top(22, 0)
        page.add(
            Text(above, _(press), 17, theme.ACCENT, bold=True),
            Text(below, _(effect), theme.SMALL),
        )
