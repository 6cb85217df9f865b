"""The ways to the screens that random input seldom finds. The monkey takes over on arrival."""

import shutil

from tests.ui.monkey.antics import PIN

_OWNER, _SELF_TEST = ("more", "settings", "owner"), ("more", "settings", "self-test")
_USB, _COUNTING = (*_OWNER, "usb"), ("train", "counting")
_MOST_PAGES = 6
_MOST_PRESSES = 150


def _sit_out_the_exam(machine, device):
    if machine.screen == "exam":
        machine.tap("right").wait(600)


def _choose_the_casino(machine, device):
    """The table that was played last may have no count."""
    if "Casino" in (line.text for line in machine.lines):
        machine.tap("Casino")


def _play_until_asked_the_count(machine, device):
    for _ in range(_MOST_PRESSES):
        if machine.screen == "table":
            machine.press("stay")


def _hit_until_broke(machine, device):
    for _ in range(_MOST_PRESSES):
        if machine.screen == "table":
            machine.press("hit" if machine.session.state().turn else "stay")


def _begin_the_speed_test(machine, device):
    """It would be over by the time that the screen had settled."""
    if _find(machine, "speed"):
        machine.tap("speed", settle=False)


def _plug_in(machine, device):
    if not device.sticks():
        device.plug_in()


def _pull_out(machine, device):
    for stick in device.sticks():
        shutil.rmtree(stick)


def _flash_a_new_card(machine, device):
    if machine.screen == "done":
        machine.restart_on_a_new_card()


ROUTES = {
    "accessibility": ("more", "settings", "personal"),
    "language": ("more", "settings", "personal", "language"),
    "screen-and-sound": (*_OWNER, "screen-and-sound"),
    "offered-tables": (*_OWNER, "tables.offered"),
    "new-pin": (*_OWNER, "owner.pin", "change"),
    "leaving": ("more", "quit", "power-off"),
    "broke": ("tables", ("table", "pocket"), _hit_until_broke),
    "usb": _USB,
    "done": (_plug_in, *_USB, "back-up"),
    "not-done": (_pull_out, *_USB, "back-up"),
    "backups": (_plug_in, *_USB, "back-up", "done", "restore"),
    "backup-list": (*_USB, "restore", "card"),
    "backup-preview": (_plug_in, *_USB, "back-up", "done", "restore", ("device", 0), ("backup", 0)),
    "new-card": (_plug_in, *_USB, "back-up", _flash_a_new_card),
    "findings": (*_SELF_TEST, "findings"),
    "button-test": (*_SELF_TEST, "buttons"),
    "speed-test": (*_SELF_TEST, _begin_the_speed_test),
    "led-test": (*_SELF_TEST, "led"),
    "touch-test": (*_SELF_TEST, "touch"),
    "lesson": ("train", "course", "chart", "stiff"),
    "lesson-drill": ("train", "course", "chart", "stiff", "start"),
    "exam": ("train", "course", "exam"),
    "exam-result": ("train", "course", "exam", _sit_out_the_exam),
    "counting-lesson": (*_COUNTING, "lesson"),
    "plan": (*_COUNTING, "plan"),
    "indices": (*_COUNTING, "indices"),
    "count-check": (
        "train",
        "table",
        _choose_the_casino,
        "counting",
        "table",
        _play_until_asked_the_count,
    ),
}
"""From the menu, by the screen where each ends. A step is a target's key, or a function."""


def follow(machine, device, route):
    """Go as far as the settings and the state of the game allow."""
    for step in route:
        if callable(step):
            step(machine, device)
        elif _find(machine, step):
            machine.tap(step)
            if machine.screen == "pin":
                machine.type(PIN).key(13)
        else:
            return


def _find(machine, key):
    for _ in range(_MOST_PAGES):
        if key in machine.page.targets or "next-page" not in machine.page.targets:
            break
        machine.tap("next-page")
    target = machine.page.targets.get(key)
    return bool(target and target.by_touch and target.action)
