from app.ui.art.dice import thrown
from app.ui.drawing.sprite import Pose
from app.ui.geometry import Box
from app.ui.page import Page


def draw_dice(page: Page, row: Box, faces: tuple[int, int], throw: int = 0) -> None:
    """Each new `throw` sends them spinning up the felt from the player's side."""
    x, y = row.centre
    for at, face in enumerate(faces):
        side = 2 * at - 1
        pose = Pose(x + 58 * side, y, 1, 6 * side)
        start = x - 140 + 90 * side, page.box.bottom + 60
        page.add(*thrown(("die", throw, at), face, pose, start if throw else None))
