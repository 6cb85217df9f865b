"""One seat's cards, as large as the screen allows."""

from math import ceil

from app.controls.presses import Guard
from app.games.events import DEALER
from app.games.scene import Scene
from app.ui.art.cards import CARD, CardBack, CardFace
from app.ui.drawing.sprite import Sprite
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.table.hands import draw_total, fan_out, tight_width

_SCALES = (2, 1.4, 1, 0.8, 0.64, 0.5)
_TOTAL_WIDTH = 76


class CloseUpScreen(Screen):
    """A tap anywhere closes it."""

    name = "close-up"
    arrival_guard = Guard.PROMPT

    def __init__(self, host: Host, name: str, scene: Scene, seat: int) -> None:
        super().__init__(host)
        self._title, self._scene, self._seat = name, scene, seat

    def draw(self, page: Page) -> None:
        scene, seat = self._scene, self._seat
        hands = [scene.dealer] if seat == DEALER else scene.seats[seat].hands
        room = self.frame(page, self._title)
        page.target("close", room, self.back, by_buttons=False)
        columns = 1 if page.is_portrait or len(hands) < 3 else 2
        cells = room.grid(columns, ceil(len(hands) / columns))
        for at, (hand, cell) in enumerate(zip(hands, cells, strict=False)):
            cards = [*hand.cards, *[None] * (seat == DEALER and scene.hole_down)]
            beside = cell.cut_left(_TOTAL_WIDTH)[1]
            scale = next((s for s in _SCALES if _fits(beside, len(cards), s)), _SCALES[-1])
            fan = fan_out(beside.at_most(height=CARD.height * scale), len(cards), scale, step=106)
            for position, card in enumerate(cards):
                face = (
                    CardFace(card, self.host.preferences.four_colour)
                    if card
                    else CardBack(self.settings.theme.card_back)
                )
                page.add(Sprite(("close-up", at, position), face, fan.pose(position)))
            draw_total(
                page, Box.around(fan.box.x - 44, fan.box.centre[1], 68, 48), hand, grows="right"
            )


def _fits(room: Box, cards: int, scale: float) -> bool:
    return CARD.height * scale <= room.height and tight_width(cards, scale) <= room.width
