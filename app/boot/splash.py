"""Draws the splash: a chip on felt. It needs no language or rotation, and so no settings."""

from math import cos, pi, sin, tau

from PIL import Image, ImageDraw

from hardware import framebuffer
from hardware.framebuffer import Size

FELT = (10, 51, 34)
IVORY = (251, 248, 241)
RED = (166, 24, 30)
BLACK = (16, 24, 20)

_SHARE_OF_THE_SCREEN = 0.46
# Pillow's shapes have hard edges, so the chip is drawn larger and then reduced.
_OVERSAMPLING = 3
_EDGE_SPOTS = 8

Outline = list[complex]
"""Points in which the real part runs right and the imaginary part down, about 2 across."""


def picture(size: Size) -> Image.Image:
    screen = Image.new("RGB", size, FELT)
    across = round(min(size) * _SHARE_OF_THE_SCREEN)
    chip = _chip(across * _OVERSAMPLING).reduce(_OVERSAMPLING)
    screen.paste(chip, ((size[0] - across) // 2, (size[1] - across) // 2))
    return screen


def _chip(across: int) -> Image.Image:
    chip = Image.new("RGB", (across, across), FELT)
    pen, radius = ImageDraw.Draw(chip), across / 2

    def square(share: float) -> tuple[float, float, float, float]:
        near, far = radius * (1 - share), radius * (1 + share) - 1
        return near, near, far, far

    pen.ellipse(square(1), RED)
    for angle in range(0, 360, 360 // _EDGE_SPOTS):
        pen.pieslice(square(1), angle - 9, angle + 9, IVORY)
    for share, colour in ((0.82, RED), (0.74, IVORY), (0.725, RED), (0.68, IVORY)):
        pen.ellipse(square(share), colour)
    for quarter, (colour, outlines) in enumerate(_suits()):
        for outline in outlines:
            points = [radius * (1 + 1j + (0.19 * at - 0.36j) * 1j**quarter) for at in outline]
            pen.polygon([(point.real, point.imag) for point in points], colour)
    return chip


def _suits() -> list[tuple[tuple[int, int, int], list[Outline]]]:
    circle = [complex(cos(tau * step / 48), sin(tau * step / 48)) for step in range(48)]
    lobes = [[side - 0.42j + 0.52 * point for point in circle] for side in (-0.46, 0.46)]
    heart = [*lobes, [-0.87 - 0.1j, -0.4j, 0.87 - 0.1j, 1j]]
    stem: Outline = [-0.05, 0.05, 0.1 + 0.6j, 0.36 + 1j, -0.36 + 1j, -0.1 + 0.6j]
    spade = [[-0.92 * point - 0.2j for point in outline] for outline in heart]
    leaves = [0.5 * complex(cos(angle), sin(angle)) for angle in (-pi / 2, pi / 6, 5 * pi / 6)]
    club = [[leaf - 0.1j + 0.46 * point for point in circle] for leaf in leaves]
    return [
        (BLACK, [*spade, stem]),
        (RED, heart),
        (BLACK, [*club, [leaf - 0.1j for leaf in leaves], stem]),
        (RED, [[-1.1j, 0.8, 1.1j, -0.8]]),
    ]


if __name__ == "__main__":
    framebuffer.show(picture)
