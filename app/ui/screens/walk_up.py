"""Asks who has come, after the attract show, so that nobody plays another's hand."""

from functools import partial

from msgspec import Struct

from app.controls.presses import Guard
from app.language import _
from app.play.session import Session
from app.play.tables import Table
from app.ui import screens, theme
from app.ui.art.cards import CardFace
from app.ui.art.lights import Spotlight
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import FILL, Box, Share
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.choosing import Option
from app.ui.screens.chrome import room_of
from app.ui.screens.menu import draw_language_button
from app.ui.screens.sitting_down import Lobby, go_to_table, score_to_beat
from app.ui.widgets.basics import Text
from app.views.matches import HighScore
from app.views.players import Player


class Regulars(Struct, frozen=True):
    lobby: Lobby
    everyone: tuple[Player, ...]
    best: HighScore | None
    """In the challenge that a new guest gets."""


class WalkUpScreen(DataScreen[Regulars]):
    """It lies over whatever the last player left, and carrying on only closes it."""

    name = "walk-up"
    arrival_guard = Guard.ARRIVAL

    def load(self, session: Session) -> Regulars:
        best = next(iter(session.scores.first_challenge().scores), None)
        return Regulars(Lobby.of(session), session.players.all(), best)

    def loaded(self) -> None:
        overview = self.data.lobby.overview
        # A new guest would take the last one's match off its table, so STAY must not choose that.
        if self.focus is None and overview.guest and overview.matches:
            self.focus = "carry-on"

    def button_hints(self) -> tuple[str, str, str]:
        hit, _hold, stay = super().button_hints()
        return hit, _("Hold either: carry on"), stay

    def draw(self, page: Page) -> None:
        self.bar(page, self.settings.device.name)
        self.footer(page)
        welcome, choices = page.split(
            room_of(page), [FILL, Share(1.3 if page.is_portrait else 1.4)], 20
        )
        corner, welcome = welcome.cut_top(52, 0)
        self._draw_welcome(page, welcome)
        guest, challenge, last, other = choices.at_most(height=400).rows([Share(1.5), *[FILL] * 3])
        note = _("Fresh chips, and no name needed")
        page.button(
            "guest",
            guest,
            _("Play as a guest"),
            self._start_guest,
            note=note,
            style="ivory",
            size=34,
        )
        label, note = _("Try a challenge as a guest"), score_to_beat(self.data.best)
        page.button("challenge", challenge, label, self._start_challenge, note=note, size=22)
        lobby = self.data.lobby
        label = _("Carry on as {name}", name=lobby.party[0].name)
        page.button("carry-on", last, label, self.back, note=lobby.waiting, size=22, elide=True)
        page.button("another", other, _("Choose another player"), self._ask_player, size=22)
        draw_language_button(page, corner, self.host)

    def _draw_welcome(self, page: Page, box: Box) -> None:
        cards, words = box.at_most(height=290).cut_bottom(92, 0)
        x, y = cards.centre
        scale, four = min(1.15, cards.height / 165), self.host.preferences.four_colour
        page.add(Sprite("welcome light", Spotlight(), Pose(x, y, scale)))
        for card, side in (("AS", -1), ("KH", 1)):
            pose = Pose(x + side * 36 * scale, y, scale, side * 10)
            with page.spoken_as():
                page.add(
                    Sprite(("welcome", card), CardFace(card, four), pose, None, Pose(x, y, scale))
                )
        page.add(Text(words, _("Who is playing?"), 34, theme.HEADING, bold=True))

    def _start_guest(self) -> None:
        def start(session: Session) -> Table:
            session.players.start_guest()
            return Lobby.of(session).current

        self.act(start, partial(go_to_table, self.host))

    def _start_challenge(self) -> None:
        self.act(
            lambda session: session.players.start_guest(),
            lambda none: self.host.go(screens.StartChallengeScreen),
        )

    def _ask_player(self) -> None:
        options = [
            Option(each.name, "", partial(self._switch, each)) for each in self.data.everyone
        ]
        options.append(
            Option(_("A new player"), "", self.opens(screens.NamingScreen, None, self._switch))
        )
        self.host.go(screens.ChooserScreen, _("Who is playing?"), options)

    def _switch(self, player: Player) -> None:
        """Seat this player alone, and open the menu."""
        self.act(
            lambda session: session.players.seat([player.id]),
            lambda none: self.host.go(screens.MenuScreen),
        )
