"""The way to each screen, as random input seldom finds some. The monkey takes over on arrival."""

import shutil

from tests.ui.monkey.antics import PIN
from tests.ui.monkey.way_home import go_home

_OWNER, _SELF_TEST = ("more", "settings", "owner"), ("more", "settings", "self-test")
_USB = (*_OWNER, "usb")
_MOST_PAGES = 6
_MOST_PRESSES = 150
_MOST_SECONDS = 600


def _wait_to_leave(machine, screen):
    for _ in range(_MOST_SECONDS // 5):
        if machine.screen == screen:
            machine.wait(5)


def _sit_out_the_exam(machine, device):
    if machine.screen == "exam":
        machine.tap("right")
        _wait_to_leave(machine, "exam")


def _train_for_the_casino(machine, device):
    """The table that was played last may have no count."""
    if machine.screen == "train":
        names = [table.name for table in machine.top.data.tables]
        if "casino" in names:
            follow(machine, device, ["table", ("option", names.index("casino"))])


def _make_a_casino(machine, device):
    """It is the option after the tables. The Rules screen has no such way after a game of dice."""
    if machine.screen == "train":
        follow(machine, device, ["table", ("option", len(machine.top.data.tables))])


def _end_the_visit(machine, device):
    """A guest cannot keep a table, and is not asked the count."""
    if machine.session.overview().guest:
        follow(machine, device, [*_WALK_UP, "another", ("option", 0)])
        go_home(machine, "touch")


def _play_anyway(machine, device):
    """Although not everyone has a seat."""
    if machine.screen == "question":
        follow(machine, device, ["play"])


def _hit_until_broke(machine, device):
    skip_the_guide(machine, device)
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


def skip_the_guide(machine, device):
    if machine.screen == "guide":
        machine.tap("left")


def _stay_until_stopped(machine, device):
    """By a check of the count, or the end of a match or a challenge."""
    skip_the_guide(machine, device)
    for _ in range(_MOST_PRESSES):
        if machine.screen in ("table", "dice"):
            machine.press("stay")


def _deal_a_hand(machine, device):
    skip_the_guide(machine, device)
    for _ in range(_MOST_PRESSES):
        if machine.screen == "table" and not machine.session.state().turn:
            machine.press("stay")


def _finish_the_hand(machine, device):
    for _ in range(_MOST_PRESSES):
        if machine.screen == "table" and machine.session.state().turn:
            machine.press("stay")


def _open_the_last_round(machine, device):
    for past in machine.session.records.history(limit=1):
        follow(machine, device, [("round", past.id)])


def _wait_for_the_demo(machine, device):
    """It comes much later for a listener."""
    _wait_to_leave(machine, "menu")


def _restart(machine, device):
    """A new card has no backup of its own until then."""
    go_home(machine.restart(), "touch")


def _wake(machine, device):
    machine.press("hit")


def _hold_both(machine, device):
    """The first switches speech on, unless it is on already."""
    for _ in range(2):
        if machine.screen == "menu":
            machine.press_both(2.1).settle()


_CASINO = ("tables", ("table", "casino"), _play_anyway)
_COUNTING = ("train", _train_for_the_casino, "counting")
_HISTORY = ("more", "stats", "history")
_WALK_UP = (_wait_for_the_demo, _wake)
_GUESTS_CHALLENGE = (*_WALK_UP, "challenge", _stay_until_stopped)

ROUTES = {
    "menu": (),
    "demo": (_wait_for_the_demo,),
    "walk-up": _WALK_UP,
    "guide": (*_CASINO, _deal_a_hand, _finish_the_hand, _restart, *_WALK_UP, "guest"),
    "speech": (_hold_both,),
    "tables": ("tables",),
    "table": (*_CASINO, skip_the_guide),
    "pause": (*_CASINO, skip_the_guide, "menu"),
    "close-up": (*_CASINO, _deal_a_hand, ("hand", 0)),
    "dice": ("tables", ("table", "dice"), _play_anyway),
    "new-match": ("match",),
    "podium": ("match", "start", _stay_until_stopped),
    "challenges": ("more", "challenges"),
    "challenge-result": ("challenge", _stay_until_stopped),
    "challenge-review": ("challenge", _stay_until_stopped, "review"),
    "score-name": (*_GUESTS_CHALLENGE, "name"),
    "scores": ("more", "scores"),
    "players": ("players",),
    "naming": ("players", "add"),
    "choose": ("players", "computers"),
    "seat-someone": ("players", ("seat", 5)),
    "player": ("players", ("player", 1)),
    "badges": ("players", ("player", 1), "badges"),
    "more": ("more",),
    "stats": ("more", "stats"),
    "history": _HISTORY,
    "replay": (
        *_CASINO,
        _deal_a_hand,
        _finish_the_hand,
        "menu",
        *_HISTORY[1:],
        _open_the_last_round,
    ),
    "question": (*_CASINO, _deal_a_hand, "menu", "stay-on-all"),
    "clear": ("more", "clear"),
    "rules": ("more", "rules"),
    "rule-editor": (_end_the_visit, "train", _make_a_casino),
    "credits": ("more", "credits"),
    "quit": ("more", "quit"),
    "settings": ("more", "settings"),
    "owner": _OWNER,
    "typing": (*_OWNER, "device.name"),
    "assign": (*_OWNER, "buttons"),
    "press-it": (*_OWNER, "buttons", ("assign", "hit")),
    "bring-back": (*_OWNER, "bring-back"),
    "self-test": _SELF_TEST,
    "train": ("train",),
    "drills": ("train", "drills"),
    "drill": ("train", "drills", "hard"),
    "chart": ("train", "chart"),
    "course": ("train", "course"),
    "tutorial": ("train", "course", "game", "goal"),
    "counting-menu": _COUNTING,
    "counting": (*_COUNTING, "cards"),
    "accessibility": ("more", "settings", "personal"),
    "language": ("more", "settings", "personal", "language"),
    "screen-and-sound": (*_OWNER, "screen-and-sound"),
    "offered-tables": (*_OWNER, "tables.offered"),
    "new-pin": (*_OWNER, "owner.pin", "change"),
    "leaving": ("more", "quit", "power-off"),
    "broke": ("tables", ("table", "pocket"), _play_anyway, _hit_until_broke),
    "usb": _USB,
    "done": (_plug_in, *_USB, "back-up"),
    "not-done": (_pull_out, *_USB, "back-up"),
    "backups": (_plug_in, *_USB, "back-up", "done", "restore"),
    "backup-list": (*_CASINO, _deal_a_hand, _finish_the_hand, _restart, *_USB, "restore", "card"),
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
    "count-check": (_end_the_visit, *_COUNTING, "table", _stay_until_stopped),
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
