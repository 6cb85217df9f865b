"""What lies on a table besides the cards: its print, chips, shoe, tray and free seats."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from app.coach.systems import CountingSystem, count_text
from app.games import events
from app.games.events import Event
from app.games.money import Cents
from app.games.rules import BlackjackRules
from app.games.scene import Scene
from app.language import _
from app.play.state import ShoeState, TableState
from app.ui import theme
from app.ui.art.cards import CardBack
from app.ui.art.chips import BetCircle, ChipStack, SideBetCircle
from app.ui.art.shoe import SHOE, TRAY, DealingShoe, Tray, from_shoe
from app.ui.art.table import Logo, Print, TableTop
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Action, Page
from app.ui.screens.table.hands import Deck
from app.ui.screens.table.places import SeatPlace, empty_place
from app.ui.screens.table.plan import TablePlan
from app.ui.widgets.basics import Text
from config.settings import Settings

_PAYING_BEATS = 1.6


def draw_circle(page: Page, key: Hashable, pose: Pose, *, is_lit: bool, label: str = "") -> None:
    page.add(Sprite(("circle", key), BetCircle(is_lit, label), pose))


def draw_side_bet(
    page: Page,
    key: Hashable,
    pose: Pose,
    mark: str,
    bet: Cents,
    net: Cents = 0,
    is_lit: bool = False,
) -> None:
    """Its circle shows its mark for as long as no chips lie there."""
    page.add(Sprite(("circle", key), SideBetCircle("" if bet + net else mark, is_lit), pose))
    draw_stake(page, ("bet", key), pose._replace(scale=0.62), bet, net)


def draw_stake(
    page: Page, key: Hashable, pose: Pose, bet: Cents, net: Cents = 0, beside: Pose | None = None
) -> None:
    """Once a bet is settled for `net`, the winnings slide in `beside` it, or the loss away."""
    player = pose._replace(y=page.box.bottom + 60)
    dealer = Pose(page.box.centre[0], -40, pose.scale, opacity=0)
    if net > 0:
        place = beside or pose._replace(x=pose.x + 26 * pose.scale, y=pose.y - 12 * pose.scale)
        page.add(Sprite((key, "won"), ChipStack(net), place, None, dealer, player, _PAYING_BEATS))
    if net < 0:
        page.add(
            Sprite((key, "lost"), ChipStack(-net), dealer, None, pose, None, 2 * _PAYING_BEATS)
        )
    if kept := min(bet, bet + net):
        # Chips that were swept away must not also be seen to go home.
        page.add(Sprite(key, ChipStack(kept), pose, None, player, player if net > 0 else None))


_RIFFLED_CARDS = 10


class ShoeLevel(NamedTuple):
    """In cards. The defaults are for a deck that never runs out."""

    size: int = 312
    left: int = 312
    behind_cut: int = 0
    discarded: int = 0


def draw_table_top(
    page: Page, plan: TablePlan, lines: Sequence[str], settings: Settings, logo: bytes | None
) -> None:
    """`lines` are a large one and a small one, as far as there are any."""
    y, width = plan.middle.y, plan.print_width
    prints = [Print(large, y + 16, 21, min(width - 16, 350)) for large in lines[:1]]
    prints += [Print(small.upper(), y + 44, 13, width, "band") for small in lines[1:]]
    prints.append(Print(settings.device.name.upper(), y + 16 + 28 * len(lines), 15, 260, "name"))
    prints = [line for line in prints if line.y + line.size / 2 <= plan.print_bottom]
    branding = Logo(logo, plan.logo) if logo and plan.logo else None
    if branding and page.is_portrait:
        prints = []
    page.add(TableTop(page.box, plan.rail, tuple(prints), settings.theme.felt, branding))


def draw_shoe_and_tray(page: Page, deck: Deck, level: ShoeLevel) -> None:
    if page.is_large:
        return
    shoe = DealingShoe(level.left, level.size, level.behind_cut, deck.back)
    tray = Tray(level.discarded, level.size, deck.back)
    for key, widget, pose, box in (
        ("shoe", shoe, deck.shoe, SHOE),
        ("tray", tray, deck.tray, TRAY),
    ):
        page.add(Sprite(key, widget, pose))
        page.target(key, box_at(pose, box).inset(-8, 0), None)


def draw_shuffle(page: Page, plan: TablePlan, deck: Deck, riffle: int) -> None:
    """The deck is cut on odd passes, and falls together on even ones."""
    (x, y), home = plan.dealer.centre, from_shoe(deck.shoe)._replace(face=1)
    for at in range(_RIFFLED_CARDS):
        side = (1 if (at + riffle // 2) % 2 else -1) * (riffle % 2)
        pose = Pose(x + 56 * side + at - 5, y - at / 2 + 4, plan.dealer_scale * 0.9, 12 * side)
        source = deck.tray._replace(scale=0.5)
        page.add(
            Sprite(("shuffle", at), CardBack(deck.back), pose, None, source, home, 0.4 + at / 20)
        )


def draw_empty_seat(page: Page, plan: TablePlan, taken: Sequence[SeatPlace], offer: Action) -> None:
    """A circle that brings another player to the table, where there is room for one."""
    if box := empty_place(page, plan, taken):
        words, circle = box.cut_bottom(48, 0)
        draw_circle(page, "empty", Pose(*circle.centre, 0.8), is_lit=False, label="+")
        with page.spoken_as():
            page.add(Text(words, _("Join in"), theme.SMALL, theme.HEADING))
        page.target("empty seat", box, offer, by_buttons=False)


def box_at(pose: Pose, box: Box) -> Box:
    """What a sprite of this size covers, were it upright."""
    return Box.around(pose.x, pose.y, box.width * pose.scale, box.height * pose.scale)


def shoe_level(
    shoe: ShoeState | None, rules: BlackjackRules, scene: Scene | None, unshown: Sequence[Event]
) -> ShoeLevel:
    if shoe is None:
        return ShoeLevel()
    to_come = sum(isinstance(event, events.Dealt | events.HoleDealt) for event in unshown)
    left, on_the_felt = min(shoe.size, shoe.remaining + to_come), 0
    if scene:
        hands = [scene.dealer, *(hand for seat in scene.seats for hand in seat.hands)]
        on_the_felt = scene.hole_down + sum(len(hand.cards) for hand in hands)
    behind_cut = round(shoe.size * (1 - rules.penetration)) if rules.penetration else 0
    return ShoeLevel(shoe.size, left, behind_cut, max(0, shoe.size - left - on_the_felt))


def shoe_note(state: TableState, rules: BlackjackRules, system: CountingSystem | None) -> str:
    if (shoe := state.shoe) is None:
        return ""
    if shoe.shuffle_due and not state.turn:
        # Before the very first shuffle no card has been dealt, so no cut card has come.
        is_cut = rules.penetration and shoe.remaining < shoe.size
        return _("Cut card: shuffle next") if is_cut else ""
    if system and (now := system.count(shoe.unseen)):
        if now.true is None:
            return _("Count {running}", running=now.text)
        return _("Count {running} · true {true}", running=count_text(now.running), true=now.text)
    return ""
