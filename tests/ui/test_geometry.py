import pytest

from app.ui.geometry import FILL, Box, Share

BOX = Box(10, 20, 400, 200)


def test_shares_divide_what_the_fixed_parts_leave():
    columns = BOX.columns([70, FILL, Share(2)], gap=15)
    assert [(box.x, box.width) for box in columns] == [(10, 70), (95, 100), (210, 200)]


def test_a_share_of_nothing_is_empty():
    assert BOX.rows([250, FILL])[1].height == 0


@pytest.mark.parametrize(
    ("anchor", "corner"),
    [("top-left", (10, 20)), ("centre", (160, 100)), ("bottom", (160, 180)), ("right", (310, 100))],
)
def test_an_anchor_places_a_box(anchor, corner):
    assert BOX.at(anchor, 100, 40) == Box(*corner, 100, 40)


def test_at_most_never_enlarges():
    assert BOX.at_most(1000, 100) == Box(10, 70, 400, 100)


@pytest.mark.parametrize(("count", "height"), [(2, 60), (5, 32)])
def test_stacked_rows_shrink_only_when_they_must(count, height):
    rows = BOX.stack(count, 60)
    assert (rows[0].y, {row.height for row in rows}) == (20, {height})
