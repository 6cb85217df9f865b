"""Finds what is wrong with the layout of a page."""

from itertools import combinations, product
from math import dist
from typing import NamedTuple

from app.controls.presses import Side
from app.ui.art.cards import INDEX_WIDTH
from tests.ui.layout.displays import Display
from tests.ui.layout.layers import Shape, corners_of, layers_of, overlap, place
from tests.ui.layout.pixels import Photograph
from tests.ui.layout.speech import speech_faults
from tests.ui.long_language import english_in

SMALLEST_TEXT = 16
SMALLEST_TARGET = 48
LEAST_CONTRAST = 4.5
PHOTOGRAPHED = (Display((800, 480)), Display((480, 800)))
"""Rendering is slow, and colours are the same at every size, so only these are rendered."""

# Arithmetic on boxes is not exact, and text is moved on to whole pixels.
_ROUNDING = 0.01
_PIXEL = 1
# A line that loses fewer of its pixels than this has only been grazed by a neighbour's edge.
_GRAZED = 0.01


class Fault(NamedTuple):
    kind: str
    what: str


def inspect(layout):
    layers = layers_of(layout)
    lines = [line for layer in layers for line in layer.lines]
    faults = [
        *text_faults(lines, layout.page.box),
        *target_faults(layout.page),
        *index_faults(layers, layout),
    ]
    if layout.display == Display((800, 480), "long"):  # What is kept is the same at every size.
        words = " ".join(line.text for line in lines)
        faults += [Fault("left in English", repr(phrase)) for phrase in english_in(words)]
    if layout.display in PHOTOGRAPHED:
        faults += map(Fault._make, speech_faults(layout.page))
        return [*faults, *pixel_faults(lines, Photograph(layout))]
    return [*faults, *covered_text(layers)]


def summarise(faults_by_display):
    """A line for each fault, with the displays that have it."""
    displays = {}
    for display, faults in faults_by_display.items():
        for fault in dict.fromkeys(faults):
            displays.setdefault(fault, []).append(str(display))
    return [f"{kind}: {what} at {_listed(each)}" for (kind, what), each in displays.items()]


def text_faults(lines, page_box):
    for line in lines:
        if line.clipped:
            yield Fault("clipped", repr(line.text))
        if not _lies_in(line.box, page_box.inset(-_PIXEL)):
            yield Fault("off the page", repr(line.text))
        if line.size < SMALLEST_TEXT - _ROUNDING:
            yield Fault("small text", f"{line.text!r} is {line.size:.1f} px")
    lines = sorted(lines, key=lambda line: line.box.y)
    for at, one in enumerate(lines, 1):
        for other in lines[at:]:
            if other.box.y > one.box.bottom:
                break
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


def index_faults(layers, layout):
    """A card's rank and suit must show, unless its hand is too crowded and opens at a tap."""
    for at, card in enumerate(layers):
        if not card.index:
            continue
        points = [place(point, card.pose) for point in _spread_over(card.index.inset(_PIXEL))]
        if not all(map(layout.page.box.contains, points)):
            yield Fault("hidden index", f"{card.widget.card} is off the page")
        for above in layers[at + 1 : len(layers) - len(layout.overlays)]:
            words = [Shape.of(corners_of(line.box)) for line in above.lines]
            if _covers([*above.solids, *words], points) and not _opens(card, above, layout.page):
                yield Fault("hidden index", f"{card.widget.card} is under {_named(above.widget)}")
                break


def covered_text(layers):
    solids = []
    for layer in reversed(layers):
        for line in layer.lines:
            near = [solid for solid in solids if overlap(solid.box, line.box, _PIXEL)]
            if near and _covers(near, _spread_over(line.box.inset(_PIXEL))):
                yield Fault("hidden text", repr(line.text))
        solids += layer.solids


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


def _spread_over(box):
    shares = (0, 0.25, 0.5, 0.75, 1)
    return [(box.x + box.width * x, box.y + box.height * y) for x, y in product(shares, shares)]


def _covers(shapes, points):
    around = Shape.of(points).box
    near = [shape for shape in shapes if overlap(shape.box, around)]
    return any(shape.contains(point) for shape in near for point in points)


def _opens(card, above, page):
    """Whether two cards lie in one crowded hand, which a tap shows larger."""
    hands = [page.target_at(layer.pose[:2]) for layer in (card, above)]
    if not (above.is_card and hands[0] and hands[0] is hands[1] and hands[0].action):
        return False
    step = dist(card.pose[:2], above.pose[:2]) / card.pose.scale
    is_hand = isinstance(hands[0].key, tuple) and hands[0].key[0] == "hand"
    return is_hand and step < INDEX_WIDTH


def _named(widget):
    return getattr(widget, "card", None) or f"a {type(widget).__name__}"


def _listed(names):
    return (
        ", ".join(names) if len(names) <= 4 else f"{', '.join(names[:3])} and {len(names) - 3} more"
    )
