from app.games.money import spell
from app.games.rules import DiceRules
from app.language import N_, _
from app.play.session import Session
from app.play.state import Overview
from app.ui import theme
from app.ui.art.cards import CardFace
from app.ui.destinations.common import ToCredits, ToMenu, ToNotices, ToRules, ToTableList
from app.ui.destinations.match import ToNewMatch, ToScores
from app.ui.destinations.owner import ToQuit, ToSettings
from app.ui.destinations.players import ToPlayers
from app.ui.destinations.records import ToClearStats, ToStats
from app.ui.destinations.table import to_table
from app.ui.destinations.train import ToTrain
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.chrome import footer_of
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.icons import Glyph

_LARGE_ENTRIES = (
    ("match", N_("Match"), ToNewMatch()),
    ("scores", N_("High scores"), ToScores()),
    ("train", N_("Train"), ToTrain()),
    ("stats", N_("Stats"), ToStats()),
    ("rules", N_("Rules"), ToRules()),
    ("credits", N_("Credits"), ToCredits()),
)
_SMALL_ENTRIES = (
    ("settings", N_("Settings"), ToSettings()),
    ("clear", N_("Clear stats"), ToClearStats()),
    ("quit", N_("Quit"), ToQuit()),
)
_FIRST_HINT = (
    (N_("Left, or HIT"), N_("takes a card, or steps on")),
    (N_("Right, or STAY"), N_("stays, or chooses")),
    (N_("Hold either"), N_("for more, or to go back")),
)


class MenuScreen(DataScreen[ToMenu, Overview]):
    name = "menu"

    def intercept(self) -> bool:
        if not self.host.preferences.hint_seen:
            self.host.prefer(hint_seen=True)
        return False

    def load(self, session: Session) -> Overview:
        return session.overview()

    def draw(self, page: Page) -> None:
        room = footer_of(page)._replace(y=26, height=footer_of(page).y - 32)
        left, right = room.cut_left(260, 36)
        play, rest = right.cut_top(104, 12)
        large, small = rest.cut_bottom(58, 12)
        self._draw_play(page, play)
        self._draw_large(page, large)
        for box, (key, label, to) in zip(small.columns(3, 12), _SMALL_ENTRIES, strict=True):
            page.button(key, box, _(label), self.opens(to))
        self._draw_left(page, left)
        self.footer(page)

    def _draw_large(self, page: Page, room: Box) -> None:
        size = theme.LARGE - 2
        dice = next((one for one in self.data.tables if isinstance(one.rules, DiceRules)), None)
        top = room.rows(4, 8)[0].columns(2 if dice else 1, 8)
        page.button("tables", top[0], _("Tables"), self.opens(ToTableList()), size=size)
        if dice:
            sit = self.opens(to_table(dice))
            page.button(("table", dice.name), top[1], dice.title, sit, size=size, elide=True)
        for box, (key, label, to) in zip(room.grid(2, 4, 8)[2:], _LARGE_ENTRIES, strict=True):
            page.button(key, box, _(label), self.opens(to), size=size)

    def _draw_play(self, page: Page, box: Box) -> None:
        table, waiting = self.data.last_table, self.data.waiting
        note = table.title if table else _("Choose a table")
        if table and table.name in waiting:
            note = _("Your hand is waiting at {table}", table=table.title)
        words = box.inset(28, 12).cut_right(44)[0]
        page.add(
            Panel(box, theme.GOLD),
            Text(words.band(0, 52), _("Play"), 40, theme.INK, bold=True, align="left"),
            Text(words.band(52, 26), note, 18, theme.INK, align="left", elide=True),
            Glyph(box.right - 42, box.centre[1], "next", 44, theme.INK),
        )
        page.target("play", box, self.opens(to_table(table) if table else ToTableList()))

    def _draw_left(self, page: Page, column: Box) -> None:
        top, player = column.cut_bottom(92, 12)
        if not self.host.preferences.hint_seen:
            self._draw_hint(page, top.band(0, 204))
        else:
            x, four = top.centre[0], self.host.preferences.four_colour
            page.add(
                Sprite("logo ace", CardFace("AS", four), Pose(x - 32, top.y + 112, 0.9, -11)),
                Sprite("logo king", CardFace("KH", four), Pose(x + 32, top.y + 108, 0.9, 8)),
            )
        title = self.settings.device.name
        page.add(Text(top.band(208, 70), title, 54, bold=True, elide=True))
        motto = self.mode_label or _("Blackjack, dealt fair")
        page.add(Text(top.band(278, 28), motto, colour=theme.GOLD))
        if self.host.status.notices:
            player, notices = player.cut_right(92)
            count = str(len(self.host.status.notices))
            show = self.opens(ToNotices())
            page.button("notices", notices, count, show, note=_("to check"), style="danger")
        self._draw_player(page, player)

    def _draw_player(self, page: Page, box: Box) -> None:
        table, balance = self.data.last_table, self.data.balance
        name, worth = box.inset(10).cut_top(26, 2)
        page.add(Panel(box, edge=theme.EDGE), Text(name, self.data.player.name, elide=True))
        if table and balance is not None:
            page.add(Text(worth, spell(table.rules, balance), 32, theme.GOLD, bold=True))
        else:
            page.add(Text(worth, _("Players and seats"), theme.SMALL, theme.MUTED))
        page.target("players", box, self.opens(ToPlayers()))

    def _draw_hint(self, page: Page, box: Box) -> None:
        page.add(Panel(box, theme.SHEET, theme.GOLD))
        for row, (press, effect) in zip(box.inset(14).rows(3, 4), _FIRST_HINT, strict=True):
            page.add(
                Text(row.band(2, 28), _(press), theme.LARGE - 2, theme.GOLD, bold=True),
                Text(row.band(30, 24), _(effect), 18),
            )
