"""Motion, the moments, and the atlas that keeps them light."""

from functools import cache
from itertools import combinations
from random import Random
from typing import get_args
from unittest import mock

import pytest

from tests.ui.art.studio import Studio  # isort: skip - it opens the window

from app.ui.art import moments
from app.ui.art.cards import CardBack, CardFace
from app.ui.art.lights import Rays
from app.ui.art.preload import to_preload
from app.ui.drawing import atlas
from app.ui.drawing.atlas import Shelves
from app.ui.drawing.backdrop import Backdrop
from app.ui.drawing.brush import Brush
from app.ui.drawing.lettering import Lettering
from app.ui.drawing.paths import path
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from tests.ui.layout.layers import overlap


@pytest.fixture
def studio():
    return Studio()


@pytest.mark.parametrize("moment", get_args(moments.Moment))
def test_a_moment_plays_and_ends_as_it_looks_with_reduced_motion(studio, moment):
    behind, in_front = moments.celebrate(moment, "hand", (400, 300))
    card = Sprite("card", CardFace("AS"), Pose(400, 300))
    uncovered = Studio().photograph([*behind, card])
    assert (Studio().photograph([*behind, card, *in_front]) == uncovered).all()
    studio.stage.show([*behind, card, *in_front], 0, 1)
    assert (studio.at(2) != uncovered).any()
    assert (studio.at(moments.MOMENT_BEATS) == uncovered).all()
    assert not studio.stage.is_moving


def test_a_sprite_waits_its_turn_turns_over_and_leaves(studio):
    place, hidden = Pose(400, 200), Pose(700, 100, face=-1, opacity=0)
    card = Sprite("card", CardFace("9H"), place, CardBack(), hidden, hidden, delay=2)
    empty, lying = Studio().photograph([]), Studio().photograph([card])
    studio.stage.show([card], 0, 1)
    assert (studio.at(1.9) == empty).all()
    assert (studio.at(3) == lying).all()
    studio.stage.show([], 3, 1)
    assert (studio.at(3.2) != empty).any()
    assert (studio.at(4) == empty).all()


def test_once_warm_a_deal_renders_no_card_and_an_idle_table_is_not_redrawn(start, monkeypatch):
    # A device starts with an empty atlas, and the shared one is full of other tests' pictures.
    monkeypatch.setattr(atlas, "_atlas", cache(atlas.Atlas))
    machine = start(table="casino", seats=5).wait(5)
    machine.frame()
    machine.kivy.warm()
    while not machine.stage.is_warm:
        machine.kivy.warm()
    assert not machine.frame()
    with mock.patch.object(atlas, "_render", wraps=atlas._render) as render:
        while not machine.cards:
            machine.press("stay")
        assert machine.frame()
    assert not [call for call in render.call_args_list if isinstance(call.args[0], CardFace)]


def test_a_picture_is_reused_at_near_sizes_and_rendered_again_for_far_ones():
    shared, card = atlas.Atlas(2), CardFace("AS")
    usual = shared.get(card, 1)
    assert shared.get(card, 0.63) == shared.get(card, 1.3) == usual
    assert shared.get(card, 2).density >= 2 > shared.get(card, 0.3).density


def test_a_full_atlas_lets_go_of_what_has_gone_unused():
    shared, ace = atlas.Atlas(2), CardFace("AS")
    kept = shared.get(ace, 1)
    for count in range(100):
        shared.get(Rays((1, 1, 1, 1), count), 1)
        assert shared.get(ace, 1) == kept
    assert len(shared.sheets) == 2


@pytest.mark.parametrize("scale", [0.66, 1, 1.3, 1.5, 2.25, 2.5, 3, 4.5, 9])
def test_all_that_a_game_shows_fits_the_atlas_of_any_display(scale, monkeypatch):
    monkeypatch.setattr(atlas, "_atlas", atlas.Atlas)
    shared, wanted = atlas.atlas_for(scale), []
    for widget, zoom in to_preload(False, "ruby"):
        widget.paint(brush := Brush(Lettering(1)))
        wanted += [(each.picture, scale * zoom * each.scale) for each in brush.finish().pictures]
    places = [shared.get(*each) for each in wanted]
    assert all(place.sheet in shared.sheets for place in places)


def test_no_texture_is_too_large_for_a_pi_3():
    assert max(Backdrop(Box(0, 0, 853, 480), 4.5).texture.size) == 2048
    assert atlas.density_for(CardFace("AS"), 50) * CardFace.box.height < atlas.SHEET_SIDE <= 2048


def test_shelves_never_hand_out_a_place_twice():
    shelves, random = Shelves(256), Random(21)
    sizes = [(random.randint(1, 60), random.randint(1, 60)) for _ in range(150)]
    boxes = [Box(*place, *size) for size in sizes if (place := shelves.take(*size))]
    assert sum(box.width * box.height for box in boxes) > 0.6 * 256**2
    assert max(max(box.right, box.bottom) for box in boxes) <= 256
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))


@pytest.mark.parametrize("text", ["M0 0 Z", "M0 0 Q1 1", "M0"])
def test_a_bad_path_is_refused(text):
    with pytest.raises(ValueError, match="not a step of a path"):
        path(text)
