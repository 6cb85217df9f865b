"""Cards, chips, dice, the shoe and the table, judged by their pixels."""

from io import BytesIO
from itertools import combinations
from random import Random

import numpy as np
import pytest
from PIL import Image

from tests.ui.art.studio import Studio  # isort: skip - it opens the window

from app.games.cards import RANKS, SUITS
from app.ui import theme
from app.ui.art import cards, chips, dice, shoe
from app.ui.art.table import Cloth, Logo, Print, Rail, TableTop
from app.ui.art.themes import BACKS, FELT_STYLES
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from tests.ui.layout.pixels import contrast

PAGE, RAIL = Box(0, 0, 800, 480), Rail(410, 270)


@pytest.fixture(scope="module")
def studio():
    return Studio()


def all_differ(pictures):
    return len({picture.tobytes() for picture in pictures}) == len(pictures)


@pytest.mark.parametrize("rank", "23456789T")
def test_a_card_has_as_many_pips_as_its_rank_and_they_do_not_touch(rank):
    pips = cards.PIPS[rank]
    assert len(pips) == (10 if rank == "T" else int(rank))
    assert sorted(pips) == sorted((-x, y) for x, y in pips)
    assert (sorted(pips) == sorted((x, -y) for x, y in pips)) == (rank != "7")
    assert min(np.hypot(*np.subtract(*pair)) for pair in combinations(pips, 2)) > 20


def test_the_index_alone_tells_every_card_from_every_other(studio):
    deck = [cards.CardFace(rank + suit) for rank in RANKS for suit in SUITS]
    inks = [each.min(axis=2) < 128 for each in studio.each(deck, cards.INDEX, scale=0.63)]
    assert min((one != other).sum() for one, other in combinations(inks, 2)) >= 8


@pytest.mark.parametrize("card", ["KS", "QH", "JD", "TC"])
def test_a_card_looks_the_same_upside_down(studio, card):
    [face] = studio.each([cards.CardFace(card)], cards.CARD.inset(4))
    assert (abs(face - face[::-1, ::-1]).max(axis=2) > 90).mean() < 0.02


def test_four_colours_give_each_suit_its_own(studio):
    def inks(four_colours):
        aces = [cards.CardFace(f"A{suit}", four_colours) for suit in SUITS]
        return {tuple(each[0, 0] // 64) for each in studio.each(aces, Box(-37, -29, 1, 1))}

    assert (len(inks(False)), len(inks(True))) == (2, 4)


def test_every_back_chip_and_die_has_its_own_look(studio):
    assert all_differ(studio.each([*map(cards.CardBack, BACKS)], Box(-20, -20, 40, 40)))
    assert all_differ(studio.each([*map(chips.Chip, chips.DENOMINATIONS)], Box(-18, -18, 36, 36)))
    assert [len(set(dice.PIPS[face])) for face in range(1, 7)] == [1, 2, 3, 4, 5, 6]


def test_chips_add_up_to_any_amount_and_stay_in_their_place():
    random = Random(21)
    for amount in [0, 1, 750, *(random.randrange(10 ** random.randint(2, 9)) for _ in range(300))]:
        assert sum(chips.chips_for(amount)) == amount
        bounds = chips.ChipStack(amount).bounds
        assert chips.STACK.inset(-0.1).contains(bounds[:2])
        assert chips.STACK.inset(-0.1).contains((bounds.right, bounds.bottom))
    assert list(chips.chips_for(3750)) == [2500, 1000, 100, 100, 50]


def test_the_pile_in_the_tray_is_true_to_scale(studio):
    trays = [shoe.Tray(52 * decks, 312) for decks in range(7)]
    strips = studio.each(trays, Box(-20, -30, 1, 77), scale=2)
    # From the floor up, as far as the side of the pile goes.
    heights = [np.argmin(strip[::-1, 0, 1] > 110) for strip in strips]
    assert np.diff(heights) == pytest.approx([2 * 76 / 6] * 6, abs=5)


def test_the_shoe_empties_and_the_cut_card_comes_out(studio):
    shoes = [shoe.DealingShoe(left, 312, 78) for left in (312, 200, 100, 60)]
    wells = studio.each(shoes, Box(-20, -44, 40, 54))
    paper = [(well.min(axis=2) > 150).sum() for well in wells]
    assert paper == sorted(set(paper), reverse=True)
    is_red = [((well[..., 0] > 200) & (well[..., 1] < 80)).any() for well in wells]
    assert is_red == [True, True, True, False]


@pytest.mark.parametrize("felt", FELT_STYLES)
def test_text_can_be_read_on_every_felt(studio, felt):
    for scenery, ink in ((Cloth(felt), theme.MUTED), (TableTop(PAGE, RAIL, felt=felt), theme.TEXT)):
        ground = studio.photograph([scenery])[:240:3, ::3].reshape(-1, 3) / 255
        assert contrast(np.array(ink[:3]), ground).min() >= 4.5


def test_the_felt_ends_at_the_rail(studio):
    red, green, _ = studio.photograph([TableTop(PAGE, RAIL)]).transpose(2, 0, 1)
    for x in (5, 200, 400, 795):
        last_green = np.flatnonzero(green[:, x] > red[:, x] + 8).max()
        assert last_green == pytest.approx(RAIL.y_at(PAGE, x), abs=3)


@pytest.mark.parametrize("style", ["gold", "plain", "band", "name"])
@pytest.mark.parametrize("text", ["BLACKJACK PAYS 3 TO 2 " * 2, "مرحبا [b]{x} " * 6])
def test_print_is_shrunk_to_its_width(studio, text, style):
    bare = studio.photograph([TableTop(PAGE, RAIL)])
    printed = studio.photograph([TableTop(PAGE, RAIL, (Print(text, 200, 24, 300, style),))])
    columns = np.flatnonzero((printed != bare).any(axis=(0, 2)))
    assert (columns.min(), columns.max()) == pytest.approx((257, 543), abs=17)


def test_a_logo_is_fitted_upright_and_a_broken_one_is_left_out(studio):
    image, file = Image.new("RGB", (40, 20), "blue"), BytesIO()
    image.paste("red", (0, 0, 40, 10))
    image.save(file, "PNG")
    bare, broken, whole = (
        studio.photograph([TableTop(PAGE, RAIL, logo=png and Logo(png, Box(300, 100, 100, 100)))])
        for png in (None, file.getvalue()[:50], file.getvalue())
    )
    assert (broken == bare).all()
    assert [whole[y, 350].argmax() for y in (110, 135, 165, 190)] == [1, 0, 2, 1]


def test_a_die_tumbles_and_then_shows_its_face(studio):
    place = Pose(400, 200)
    lying = studio.photograph([Sprite("other", dice.Die(5), place)])
    studio.stage.show(dice.thrown("die", 5, place, (400, 470)), 0, 1)
    on_the_way = [studio.at(now) for now in (0.5, 1, 2)]
    assert all_differ([*on_the_way, lying])
    assert (studio.at(dice.THROW_BEATS) == lying).all()
