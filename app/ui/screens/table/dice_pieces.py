from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.widgets.pieces import Die


def draw_dice(page: Page, row: Box, faces: tuple[int, int], throw: int = 0) -> None:
    """Each new `throw` sends them spinning up the felt from the player's side."""
    x, y = row.centre
    for at, face in enumerate(faces):
        side = 2 * at - 1
        pose = Pose(x + 58 * side, y, 1, 6 * side)
        start = Pose(x - 140 + 90 * side, page.box.bottom + 60, 1.4, -700 - 200 * at)
        page.add(
            Sprite(("die", throw, at), Die(face), pose, None, start if throw else None, None, 3)
        )
