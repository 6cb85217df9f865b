import pytest

from app.ui.geometry import Box


def viewport(size, rotation):
    from tests.ui import machine  # noqa: F401, I001  (it opens the window)
    from app.ui.drawing.viewport import Viewport

    return Viewport(size, rotation)


@pytest.mark.parametrize(
    ("size", "rotation", "top_left"),
    [
        ((800, 480), "auto", (0, 0)),
        ((480, 800), "auto", (1, 0)),
        ((800, 480), 180, (1, 1)),
        ((480, 800), 270, (0, 1)),
    ],
)
def test_touches_turn_with_the_picture(size, rotation, top_left):
    view = viewport(size, rotation)
    assert view.page == Box(0, 0, 800, 480)
    assert view.to_page(*top_left) == (0, 0)


@pytest.mark.parametrize(
    ("size", "page"),
    [
        ((480, 320), (720, 480)),
        ((1024, 600), (819.2, 480)),
        ((1024, 768), (720, 540)),
        ((1920, 1080), (853.33, 480)),
        ((480, 800), (480, 800)),
        ((768, 1024), (600, 800)),
        ((1080, 1920), (480, 853.33)),
    ],
)
def test_the_page_fills_the_display(size, page):
    view = viewport(size, 0)
    assert view.page == Box(0, 0, *page)
    assert view.display == pytest.approx(view.page, abs=0.01)


def test_a_very_wide_display_gets_margins():
    view = viewport((1920, 480), 0)
    assert (view.page, view.to_page(0.5, 0.5)) == (Box(0, 0, 960, 480), (480, 240))


@pytest.mark.parametrize(("rotation", "shown_at"), [(0, (700, 50)), (180, (100, 430))])
def test_the_picture_is_where_the_touches_are(start, rotation, shown_at):
    from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels

    from app.ui.widgets.basics import Panel
    from tests.ui.machine import WINDOW

    machine = start(settings=f"[display]\nrotation = {rotation}\n")
    machine.stage.show([Panel(Box.around(700, 50, 20, 20), (1, 0, 1, 1))], machine.now, 0)
    WINDOW.dispatch("on_draw")
    pixel = glReadPixels(shown_at[0], 480 - shown_at[1], 1, 1, GL_RGBA, GL_UNSIGNED_BYTE)
    assert tuple(pixel[:3]) == (255, 0, 255)
    assert machine.pixel_of((700, 50)) == pytest.approx(shown_at)
