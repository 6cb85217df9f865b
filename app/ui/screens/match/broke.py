"""Going broke: how long the run lasted, how high it went, and its best hand."""

from typing import NamedTuple

from app.controls.presses import Guard
from app.games.errors import RefusedError
from app.games.money import format_money, starting_bankroll
from app.games.rules import Rules
from app.language import _, ngettext, number
from app.play.session import Session
from app.ui import theme
from app.ui.art.cards import CARD, INDEX_WIDTH, CardFace
from app.ui.art.chips import ChipStack
from app.ui.art.lights import SPOTLIGHT, Spotlight
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import FILL, Box, Share
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.dialogs import Answer, draw_answers
from app.ui.screens.sheets import Figure, draw_figure, draw_sheet
from app.ui.widgets.basics import Text
from app.views.players import Player
from app.views.seats import BankrollRun


class EndedRun(NamedTuple):
    player: Player
    rules: Rules
    run: BankrollRun
    in_match: bool


class BrokeScreen(DataScreen[EndedRun]):
    """A player's run at a table, which has just ended. It offers a fresh bankroll."""

    name = "broke"
    arrival_guard = Guard.RESULT

    def __init__(self, host: Host, table: str, player_id: int) -> None:
        super().__init__(host)
        self.table_name, self._player_id = table, player_id

    def load(self, session: Session) -> EndedRun:
        state = session.sit(self.table_name)
        for seat in filter(state.is_broke, state.seats):
            if seat.player.id == self._player_id:
                return EndedRun(seat.player, state.table.rules, seat.run, bool(state.match))
        raise RefusedError(_("That player still has chips."))

    def draw(self, page: Page) -> None:
        player, rules, run, _in_match = self.data
        room = draw_answers(page, self.frame(page, _("Out of chips")), self._answers())
        headline, room = room.cut_top(84 if page.is_portrait else 50)
        words = _("That was your run, {name}", name=player.name)
        page.add(Text(headline, words, 32, theme.HEADING, bold=True, elide=True))
        length, peak, best = page.split(room, [FILL, FILL, Share(1.3)])
        lasted = ngettext("round played", "rounds played", run.rounds)
        draw_sheet(page, length)
        draw_figure(page, length, Figure(lasted, number(run.rounds), theme.HEADING), 72)
        place = _draw_tile(
            page, peak, Figure(_("at its peak"), format_money(rules, run.peak), theme.GOLD)
        )
        _draw_chips(page, "peak", run.peak, place)
        self._draw_best(page, best)

    def _answers(self) -> list[Answer]:
        if self.data.in_match:
            return [Answer("carry-on", _("Carry on"), self.back, "ivory")]
        amount = format_money(self.data.rules, starting_bankroll(self.data.rules))
        fresh = _("Start afresh with {amount}", amount=amount)
        return [
            Answer("afresh", fresh, self._start_afresh, "ivory"),
            Answer("later", _("Not now"), self.back),
        ]

    def _draw_best(self, page: Page, box: Box) -> None:
        rules, run = self.data.rules, self.data.run
        if run.best_win <= 0:
            draw_sheet(page, box)
            words = _("Not one win. The next run can only be better.")
            page.add(Text(box.inset(16), words, theme.TITLE, theme.MUTED))
            return
        label = _("on the best hand") if run.best_cards else _("on the best throw")
        won = format_money(rules, run.best_win, signed=True)
        place = _draw_tile(page, box, Figure(label, won, theme.GOOD))
        if not run.best_cards:
            _draw_chips(page, "best", run.best_win, place)
            return
        gaps = len(run.best_cards) - 1
        scale = min(1, place.height / CARD.height, place.width / (CARD.width + gaps * INDEX_WIDTH))
        step = min(CARD.width * scale * 0.6, (place.width - CARD.width * scale) / max(gaps, 1))
        for at, card in enumerate(run.best_cards):
            pose = Pose(place.centre[0] + (at - gaps / 2) * step, place.centre[1], scale)
            face = CardFace(card, self.host.preferences.four_colour)
            start = pose._replace(y=pose.y - 40, opacity=0)
            page.add(Sprite(("best", at), face, pose, enters_from=start, delay=1 + at / 2))

    def _start_afresh(self) -> None:
        player_id = self._player_id
        self.act(lambda session: session.start_afresh(player_id), self._carry_on)

    def _carry_on(self, state: object) -> None:
        self.host.play_sound("chips")
        self.back()


def _draw_tile(page: Page, box: Box, figure: Figure) -> Box:
    """Draw a figure on a sheet, and return the room that is left for its picture."""
    draw_sheet(page, box)
    inside = box.inset(10)
    picture, words = inside.cut_right(190) if page.is_portrait else inside.cut_bottom(84, 0)
    draw_figure(page, words, figure, 32)
    return picture


def _draw_chips(page: Page, key: str, amount: int, box: Box) -> None:
    stack, (x, y) = ChipStack(amount), box.centre
    scale = min(1.8, box.height / stack.bounds.height)
    pose = Pose(x, y - scale * stack.bounds.centre[1], scale)
    page.add(
        Sprite((key, "light"), Spotlight(), Pose(x, y, box.height / SPOTLIGHT.height)),
        Sprite(key, stack, pose, enters_from=pose._replace(y=pose.y - 40, opacity=0)),
    )
