"""The main menu: a table with a hand on it and Play, and under its rail all the rest."""

from collections.abc import Hashable
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct

from app.games.money import WHOLE, format_money
from app.language import LANGUAGES, _, listed, ngettext
from app.play.session import Session
from app.ui import screens, theme
from app.ui.art.badges import PlacedBadge
from app.ui.art.cards import CARD, CardFace
from app.ui.art.chips import STACK, ChipStack
from app.ui.art.table import RAIL_WIDTH, Logo, Rail, TableTop
from app.ui.drawing.brush import Widget
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import FILL, Box, Share
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.badges import BadgesScreen, announce_badges
from app.ui.screens.base import DataScreen
from app.ui.screens.chrome import footer_of
from app.ui.screens.sitting_down import Lobby, score_to_beat, sit_down
from app.ui.widgets.basics import Text
from app.ui.widgets.buttons import Button, Style
from app.ui.widgets.controls import MenuTile
from app.ui.widgets.icons import Icon
from app.views.badges import Badge
from app.views.matches import NextChallenge, challenge_title

# Each card, how far it lies from the middle, and its angle.
_HAND = (("AS", -27, -11), ("KH", 29, 9))
# Where each stack stands beside the first, and what it holds. They are only a picture.
_STACKS = ((-40, -14, 175), (38, -18, 400), (0, 8, 20))
_GAP = 8
_TILE_HEIGHT = 92
_CORNER_HEIGHT = 52
_RAIL_CURVE = 44


class _Tile(NamedTuple):
    key: str
    label: str
    icon: Icon
    action: Action
    note: str = ""
    style: Style = "plain"


class _Offer(Struct, frozen=True):
    lobby: Lobby
    goal: Badge[Any] | None
    challenge: NextChallenge


class MenuScreen(DataScreen[_Offer]):
    """It names other screens only inside lambdas, so that the first frame loads none of them."""

    name = "menu"
    keeps = 0

    def load(self, session: Session) -> _Offer:
        lobby = Lobby.of(session)
        return _Offer(lobby, session.badges.next_goal(lobby.party[0]), session.challenges.next())

    def loaded(self) -> None:
        announce_badges(self.host)

    def draw(self, page: Page) -> None:
        footer = footer_of(page)
        room = Box(footer.x, 10, footer.width, footer.y - 10)
        below = 2 * _TILE_HEIGHT + _GAP if page.is_portrait else _TILE_HEIGHT
        felt, rail, tiles = room.rows([FILL, RAIL_WIDTH - 4, below], _GAP)
        corners, things = felt.cut_top(_CORNER_HEIGHT, _GAP)
        if page.is_portrait:
            title, things, play = things.cut_bottom(40, 0)[0].rows([104, FILL, 116], _GAP)
            hand, chips = things.columns([Share(1.25), FILL], _GAP)
            play = play.at_most(360)
        else:
            hand, middle, chips = things.columns([FILL, Share(1.6), FILL], 16)
            title, play = middle.cut_bottom(24, 0)[0].at_most(height=236).rows([FILL, 116], 12)
            hand, chips = (box.cut_bottom(46, 0)[0] for box in (hand, chips))
        logo = Logo(self.host.logo, hand.inset(8)) if self.host.logo else None
        edge = Rail(rail.y, rail.y - _RAIL_CURVE)
        page.add(TableTop(page.box, edge, felt=self.settings.theme.felt, logo=logo))
        if not logo:
            with page.spoken_as():
                self._draw_hand(page, hand)
        if self.data.goal:
            _draw_goal(page, chips, self.data.goal)
            badges = self.opens(BadgesScreen, self.data.lobby.party[0])
            page.target("goal", chips, badges, by_buttons=False)
        else:
            _draw_chips(page, chips.at_most(height=150))
        self._draw_title(page, title)
        self._draw_play(page, play)
        self._draw_tiles(page, tiles)
        self._draw_player(page, corners.at("right", 190, _CORNER_HEIGHT))
        draw_language_button(page, corners, self.host)
        self.footer(page)

    def _draw_title(self, page: Page, box: Box) -> None:
        name, motto = box.cut_bottom(28, 0)
        words = self.mode_label or _("Blackjack, dealt fair")
        page.title = self.settings.device.name
        with page.spoken_as(self.mode_label):
            page.add(
                Text(name, page.title, 62, theme.HEADING, bold=True, elide=True),
                Text(motto, words, colour=theme.HEADING if self.mode_label else theme.TEXT),
            )

    def _draw_play(self, page: Page, box: Box) -> None:
        lobby = self.data.lobby
        note = lobby.waiting or lobby.current.shown_title
        play = partial(sit_down, self, lobby, lobby.current)
        page.button("play", box, _("Play"), play, note=note, style="ivory", size=52, elide=True)

    def _draw_tiles(self, page: Page, room: Box) -> None:
        go, notices = self.host.go, len(self.host.status.notices)
        more = _Tile("more", _("More"), "dots", lambda: go(screens.MoreScreen))
        if notices:
            more = more._replace(note=_("{count} to check", count=notices), style="danger")
        tiles = [
            _Tile("tables", _("Tables"), "table", lambda: go(screens.TableListScreen)),
            _Tile("match", _("Match"), "cup", lambda: go(screens.NewMatchScreen)),
            _Tile("train", _("Train"), "cap", lambda: go(screens.TrainScreen)),
            more,
        ]
        first, *others = _cells(page, room)
        self._draw_challenge(page, first)
        for box, tile in zip(others, tiles, strict=True):
            page.add(MenuTile(box, tile.label, tile.icon, tile.note, tile.style))
            page.target(tile.key, box, tile.action)

    def _draw_challenge(self, page: Page, box: Box) -> None:
        challenge = self.data.challenge
        note = _("Under way") if challenge.is_under_way else score_to_beat(challenge.best)
        page.add(Button(box, challenge_title(challenge.number), note, size=22, icon="flag"))
        page.target("challenge", box, lambda: self.host.go(screens.StartChallengeScreen))

    def _draw_hand(self, page: Page, box: Box) -> None:
        (x, y), four = box.centre, self.host.preferences.four_colour
        scale = min(box.height / CARD.height / 1.15, box.width / CARD.width / 1.9, 1.3)
        for order, (card, across, angle) in enumerate(_HAND):
            pose = Pose(x + across * scale, y, scale, angle)
            page.add(_laid_down(("menu", card), CardFace(card, four), pose, order))

    def _draw_player(self, page: Page, box: Box) -> None:
        table, balance = self.data.lobby.overview.last_table, self.data.lobby.overview.balance
        name, note = self.data.lobby.party[0].name, _("Players")
        if others := len(self.data.lobby.party) - 1:
            note = ngettext("and {count} other", "and {count} others", others)
        elif table and balance is not None:
            note = format_money(table.rules, balance)
        page.button(
            "players", box, name, lambda: self.host.go(screens.PlayersScreen), note=note, elide=True
        )


def draw_language_button(page: Page, strip: Box, host: Host) -> None:
    """The globe tells someone who cannot read the screen what the button is for."""
    box, name = strip.at("left", 160, strip.height), LANGUAGES[host.preferences.language]
    page.add(Button(box, name, icon="globe"))
    words = listed([_("Language"), name])
    page.target("language", box, lambda: host.go(screens.LanguageScreen), words=words)


def _cells(page: Page, room: Box) -> list[Box]:
    """Five, of which the first is wider. They make one row, or two in portrait."""
    if not page.is_portrait:
        return room.columns([Share(1.7), *[FILL] * 4], _GAP)
    above, below = room.rows(2, _GAP)
    cells = below.columns(3, _GAP)
    return [*above.cut_right(cells[0].width, _GAP), *cells]


def _laid_down(key: Hashable, widget: Widget, pose: Pose, order: int) -> Sprite:
    """A sprite that fades in after a delay, so that the first frame need not wait for its art."""
    start = pose._replace(y=pose.y - 40, angle=0, opacity=0)
    return Sprite(key, widget, pose, enters_from=start, delay=0.3 * (order + 1))


def _draw_goal(page: Page, box: Box, badge: Badge[Any]) -> None:
    """The next badge to earn, and what earns it."""
    height = page.text_height(badge.goal, box.width, theme.SMALL * page.lettering.enlargement)
    height = min(height, box.height - 66)  # The medal keeps some room.
    medal, heading, words = box.at_most(height=130 + height).rows([FILL, 26, height], 0)
    picture = PlacedBadge.of(badge, Box.around(0, 0, medal.width, medal.height))
    page.add(
        _laid_down("goal", picture, Pose(*medal.centre), len(_HAND)),
        Text(heading, _("Next goal"), 18, theme.HEADING, bold=True),
        Text(words, badge.goal, theme.SMALL),
    )


def _draw_chips(page: Page, box: Box) -> None:
    scale = min(box.height / STACK.height / 1.15, 1.25)
    x, y = box.centre[0], box.bottom - 38 * scale
    for across, down, amount in _STACKS:
        pose = Pose(x + across * scale, y + down * scale, scale)
        page.add(_laid_down(("menu", amount), ChipStack(amount * WHOLE), pose, len(_HAND)))
