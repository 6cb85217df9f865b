"""Finds what is wrong with the layout of the page that a machine is showing."""

from itertools import combinations
from typing import NamedTuple

from app.controls.presses import Side
from tests.ui.layout.layers import layers_of, overlap
from tests.ui.layout.pixels import Photograph

SMALLEST_TEXT = 16
SMALLEST_TARGET = 48
LEAST_CONTRAST = 4.5

# Arithmetic on boxes is not exact, and text is moved on to whole pixels.
_ROUNDING = 0.01
_PIXEL = 1
# A line that loses fewer of its pixels than this has only been grazed by a neighbour's edge.
_GRAZED = 0.01


class Fault(NamedTuple):
    kind: str
    what: str


def inspect(machine):
    layers = layers_of(machine)
    lines = [line for layer in layers for line in layer.lines_in_view]
    return [
        *text_faults(lines, machine.page.box),
        *target_faults(machine.page),
        *pixel_faults(lines, Photograph(layers, machine)),
    ]


def text_faults(lines, page_box):
    for line in lines:
        if line.clipped:
            yield Fault("clipped", repr(line.text))
        if not _lies_in(line.box, page_box.inset(-_PIXEL)):
            yield Fault("off the page", repr(line.text))
        if line.size < SMALLEST_TEXT - _ROUNDING:
            yield Fault("small text", f"{line.text!r} is {line.size:.1f} px")
    for one, other in combinations(lines, 2):
        if overlap(one.box, other.box, _PIXEL):
            yield Fault("overlapping text", f"{one.text!r} and {other.text!r}")


def target_faults(page):
    # A side is half the display, and lies under all else; its label is what a finger aims at.
    boxes = {
        key: target.glow if isinstance(key, Side) else target.box
        for key, target in page.targets.items()
        if target.by_touch and target.action
    }
    for key, box in boxes.items():
        if min(box.width, box.height) < SMALLEST_TARGET - _ROUNDING:
            yield Fault("small target", f"{key!r} is {box.width:.0f}×{box.height:.0f} px")
        if not _lies_in(box, page.display.inset(-_PIXEL)):
            yield Fault("target off the page", repr(key))
        elif (on_top := page.target_at(box.centre)).key != key and on_top.key not in boxes:
            yield Fault("covered target", f"{key!r} is under {on_top.key!r}")
    for one, other in combinations(boxes, 2):
        if overlap(boxes[one], boxes[other], _ROUNDING):
            yield Fault("overlapping targets", f"{one!r} and {other!r}")


def pixel_faults(lines, photograph):
    for line in lines:
        hidden, contrast = photograph.measure(line.box)
        if hidden > _GRAZED:
            yield Fault("hidden text", f"{hidden:.0%} of {line.text!r}")
        elif contrast < LEAST_CONTRAST:
            yield Fault("low contrast", f"{line.text!r} is {contrast:.2f}:1")


def _lies_in(box, outer):
    across = outer.x <= box.x and box.right <= outer.right
    return across and outer.y <= box.y and box.bottom <= outer.bottom
