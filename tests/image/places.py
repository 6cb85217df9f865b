"""Finds where the image test must tap, by making the same journey through the app on this computer.

It needs Kivy, so `make image-test` runs it first, in the virtual environment.
"""

import json
from collections import defaultdict
from tempfile import TemporaryDirectory

from tests.image.bench import PLACES_FILE
from tests.ui.appliance import appliance
from tests.ui.machine import SIDES, Machine


def find_places():
    """By screen and target: its pixel at 800×480, the presses of HIT that reach it, and
    whether it must be held."""
    places = defaultdict(dict)

    def note(*targets):
        page = machine.page
        for target in targets:
            point, order = machine.point_of(target), page.focus_order()
            presses, is_held = None, page.target_at(point).needs_hold
            if target not in SIDES and (key := page.target_at(point).key) in order:
                presses = (order.index(key) - order.index(machine.top.focus)) % len(order)
            pixel = map(round, machine.pixel_of(point))
            places[machine.screen][target] = [*pixel, presses, is_held]

    def tap(*targets):
        for target in targets:
            note(target)
            machine.tap(target)

    with (
        TemporaryDirectory() as folder,
        appliance() as device,
        Machine(folder, cards="T 9 T 8") as machine,
    ):
        tap("play", "right")
        note("left", "right")
        machine.tap("right")
        tap("menu", "Main menu")
        device.plug_in()
        tap("more", "settings", "owner", "usb")
        tap("Back up", "OK", "Back", "Back", "Back", "Back")
        machine.restart()
        tap("more", "quit")
        note("power-off", "restart")
        machine.data_dir = machine.data_dir.with_name("new card")
        machine.restart()
        note("restore")
    return places


if __name__ == "__main__":
    PLACES_FILE.parent.mkdir(exist_ok=True)
    PLACES_FILE.write_text(json.dumps(find_places()))
