"""Draws a round on the felt: the dealer's hand, every seat, and the result."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from app.games.events import DEALER, Outcome, result_of
from app.games.hand import Ending
from app.games.money import dollars
from app.games.narration import headline, outcome_label
from app.games.rules import BlackjackRules
from app.games.scene import SeatScene
from app.games.side_bets import SIDE_BETS, offered
from app.language import _, pgettext
from app.ui import theme
from app.ui.art.cards import CARD
from app.ui.art.lights import Spotlight
from app.ui.art.moments import banner, celebrate
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Anchor, Box
from app.ui.page import Action, Page
from app.ui.screens.table import hands, panels, scenery, spoken
from app.ui.screens.table.hands import RESULT_COLOURS, Caption, Deck, Laid, fan_out, tight_width
from app.ui.screens.table.panels import Nameplate
from app.ui.screens.table.places import HandSpot, SeatPlace, seat_places
from app.ui.screens.table.plan import TablePlan, TableShape
from app.ui.screens.table.playback import RoundView
from app.ui.screens.table.results import Highlight, Summary, summary
from app.ui.widgets.basics import Panel, Tag, Text, tag_width

_ENDINGS_SHOWN: dict[Ending | None, Outcome] = {
    "bust": "bust",
    "blackjack": "blackjack",
    "surrendered": "surrender",
}
_CROWD = 4
_DEALER_SCALES = (1, 0.86, 0.72, 0.64, 0.5)


def shape_of(view: RoundView) -> TableShape:
    seats = view.scene.seats
    is_wide = any(len(seat.hands) > 1 or len(seat.hands[0].cards) > 6 for seat in seats)
    return TableShape(len(view.names), is_wide)


class RoundOnFelt(NamedTuple):
    page: Page
    plan: TablePlan
    deck: Deck
    view: RoundView
    rules: BlackjackRules
    plates: Sequence[Nameplate]
    open_seat: Callable[[int], object]
    """Shows a seat's cards, or the dealer's, larger."""
    edit_bet: Callable[[int], object] | None = None
    highlight: Highlight | None = None
    people: Sequence[int] = ()
    """The seats that are not the computers', if that is known."""

    def draw(self) -> list[SeatPlace]:
        page, view, seats = self.page, self.view, self.view.scene.seats
        counts = [[len(hand.cards) for hand in seat.hands] for seat in seats]
        counts += [[0]] * (len(view.names) - len(seats))
        active = view.seat if view.hand is not None and view.is_dealt else None
        places = seat_places(page, self.plan, counts, active)
        if active is not None and not page.is_large:
            fan = places[active].hands[view.hand or 0].fan
            page.add(Sprite("spotlight", Spotlight(), Pose(*fan.box.centre, fan.scale * 1.2)))
        with page.spoken_as(self._state_of_play(), spoken.table_words(view.scene, view.names)):
            sparks = self._draw_celebration(places)
            self._draw_dealer()
            for at, place in enumerate(places[: len(seats)]):
                self._draw_seat(at, place, at == active)
            self._draw_result()
            page.add(*sparks)
        return places

    def _state_of_play(self) -> str:
        view = self.view
        if view.is_changing or not (view.is_dealt or view.hand is None):
            return ""
        if view.settlements:
            words, total = spoken.result_words(view.scene, view.names), self._summary
            is_new = total and total.title not in words
            return f"{words} {total.title}. {total.reason}" if total and is_new else words
        if view.hand is None:
            return spoken.dealer_words(view.scene)
        return spoken.turn_words(view.scene, view.names, view.seat, view.hand)

    def _draw_celebration(self, places: Sequence[SeatPlace]) -> list[Sprite]:
        """Draws what lies behind the lucky hand, and returns what flies in front of it."""
        if self.page.is_large or not (highlight := self.highlight):
            return []
        fan = places[highlight.seat].hands[highlight.hand].fan
        behind, in_front = celebrate(highlight.moment, self.view.serial, fan.box.centre, fan.scale)
        self.page.add(*behind)
        return list(in_front)

    def _draw_dealer(self) -> None:
        page, room, scene = self.page, self.plan.dealer, self.view.scene
        shown = [*scene.dealer.cards, None] if scene.hole_down else list(scene.dealer.cards)
        if not shown and not self.rules.has_upcard:
            draw_placeholder(page, room, _("The dealer plays last"))
        # A hole card that comes first still lies second.
        first = int(shown == [None])
        cards = [Laid((self.view.serial, DEALER, at), card) for at, card in enumerate(shown, first)]
        scales = [scale for scale in _DEALER_SCALES if scale <= self.plan.dealer_scale]
        fits = (scale for scale in scales if tight_width(len(cards), scale) <= room.width)
        fan = fan_out(room, len(cards), next(fits, scales[-1]), step=CARD.width + 6)
        hands.draw_cards(page, fan, cards, self.deck, first)
        size = (56, 42) if self.plan.dealer_scale == 1 else (46, 34)
        total = Box.around(room.x - size[0] / 2 - 2, room.y + room.height * 0.68, *size)
        hands.draw_total(page, total, self.view.counted(DEALER, 0), grows="right")
        if outcome := _ENDINGS_SHOWN.get(scene.dealer.ending):
            hands.draw_badge(page, fan, room.width, Caption([outcome_label(outcome)]))
        page.target("dealer's total", total, None)
        self._offer_close_up(DEALER, room, bool(cards), fan.is_crowded)

    def _draw_seat(self, at: int, place: SeatPlace, is_active: bool) -> None:
        page, view, seat = self.page, self.view, self.view.scene.seats[at]
        laid = hands.lay((view.serial, at), seat.hands)
        for spot, cards in zip(place.hands, laid, strict=True):
            hands.draw_cards(page, spot.fan, cards, self.deck)
        for position, spot in enumerate(place.hands):
            is_in_play = is_active and position == view.hand
            self._draw_stake(at, position, spot, is_in_play)
            hand, is_lone = view.counted(at, position), not place.plate and len(place.hands) == 1
            grows: Anchor | None = "top-right" if is_lone else None
            hands.draw_total(page, spot.total, hand, is_active=is_in_play, grows=grows)
            self._draw_badge(at, position, place)
            page.target(("total", at, position), spot.total, None)
        if place.plate:
            plate = self.plates[at]
            is_crowded_table = len(self.plates) >= _CROWD and not seat.settled
            if is_crowded_table or not panels.has_room(page, place.plate, plate):
                plate = plate._replace(score="")  # The corner has the bankroll of whoever is up.
            panels.draw_nameplate(page, place.plate, plate, is_active=is_active)
        elif len(place.hands) == 1:
            self._draw_lone_extras(place)
        edit = partial(self.edit_bet, at) if self.edit_bet else None
        if place.plate or self.rules.betting:
            page.target(("bet", at), place.chips, edit, by_buttons=False)
        is_crowded = any(spot.fan.is_crowded for spot in place.hands)
        self._offer_close_up(at, place.cards, bool(laid[0]), is_crowded)

    def _draw_stake(self, at: int, position: int, spot: HandSpot, is_in_play: bool) -> None:
        seat = self.view.scene.seats[at]
        if not (bet := seat.hands[position].bet):
            return
        net, settled = 0, seat.settled
        if settled:
            net = settled.main_net if settled.is_even_money else settled.hands[position].net
        scenery.draw_circle(self.page, (at, position), spot.stake, is_lit=is_in_play)
        scenery.draw_stake(self.page, ("bet", at, position), spot.stake, bet, net, spot.winnings)

    def _draw_lone_extras(self, place: SeatPlace) -> None:
        """A lone hand has room for the amount of its bet, and for its side bets."""
        page, [seat] = self.page, self.view.scene.seats
        placed = {side_bet.name: side_bet for side_bet in seat.side_bets}
        for name, pose in zip(offered(self.rules), place.side_bets, strict=False):
            stake, net = (placed[name].stake, placed[name].net) if name in placed else (0, 0)
            scenery.draw_side_bet(page, (0, name), pose, SIDE_BETS[name].mark, stake, net)
            page.target(("side bet", name), Box.around(pose.x, pose.y, 52, 48), None)
        if (bet := seat.hands[0].bet) and not seat.settled:
            words = dollars(bet)
            label = place.chips.at("bottom", tag_width(page.lettering, words), 24)
            page.add(Tag(label, words))

    def _draw_badge(self, at: int, position: int, place: SeatPlace) -> None:
        seat, spot = self.view.scene.seats[at], place.hands[position]
        hand, settled, ink = seat.hands[position], seat.settled, theme.TEXT
        is_only = len(seat.hands) == 1
        if settled and is_only and not place.plate:
            return  # The result below says it all.
        if settled:
            result = settled.hands[position]
            net = settled.main_net if is_only else result.net
            amount = dollars(net, signed=True) if net else ""
            wordings = [headline(settled)] if is_only else []
            wordings += [amount, outcome_label(result.outcome)]
            ink = RESULT_COLOURS[settled.result if is_only else result_of(net)]
        elif outcome := _ENDINGS_SHOWN.get(hand.ending):
            wordings = [outcome_label(outcome)]
        else:
            wordings = [_("Insured")] if seat.insurance and not position else []
        width = place.chips.width if is_only and place.plate else spot.fan.box.width
        if not is_only:
            middles = [each.fan.box.centre[0] for each in place.hands]
            width = min(width + 6, *(right - left - 2 for left, right in pairwise(middles)))
        # A lone hand's side bets lie in their own circles, and its result tells of them.
        side = _side_bets_caption(seat) if place.plate and not position else Caption()
        hands.draw_badge(self.page, spot.fan, width, Caption(wordings, ink), side)

    def _draw_result(self) -> None:
        page, middle = self.page, self.plan.middle
        if (highlight := self.highlight) and not page.is_large:
            pose = Pose(middle.centre[0], middle.y + 26, 1.3)
            page.add(banner(highlight.moment, self.view.serial, pose, highlight.caption))
            page.target("ribbon", Box.around(pose.x, pose.y, 326, 60), None)
        if total := self._summary:
            panels.draw_result(page, self.plan.message, *total, self.plan.headline)

    @property
    def _summary(self) -> Summary | None:
        seats = range(len(self.view.names))
        if len(self.view.settlements) < len(seats):
            return None
        return summary(self.rules, self.view, self.people or seats)

    def _offer_close_up(self, seat: int, box: Box, has_cards: bool, is_crowded: bool) -> None:
        action: Action | None = partial(self.open_seat, seat) if has_cards else None
        self.page.target(("hand", seat), box, action, by_buttons=is_crowded)


def _side_bets_caption(seat: SeatScene) -> Caption:
    """A win shows from the deal on. A loss waits for the result, to keep the cards clear."""
    net = sum(side_bet.net for side_bet in seat.side_bets)
    if not (net > 0 or (net and seat.settled)):
        return Caption()
    amount = dollars(net, signed=True)
    short = pgettext("short for side bets", "Side {amount}", amount=amount)
    wordings = [_("Side bets: {amount}", amount=amount), short]
    return Caption(wordings, RESULT_COLOURS[result_of(net)])


def draw_placeholder(page: Page, room: Box, words: str) -> None:
    """Marks where cards are going to lie."""
    box = room.at_most(width=190).inset(0, 6)
    page.add(
        Panel(box, theme.faded(theme.BAR, 0.25), theme.EDGE),
        Text(box.inset(8), words, colour=theme.HEADING),
    )
