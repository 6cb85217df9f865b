"""Someone at the machine, who presses, waits for it to answer, and looks."""

import json
import re
import time
from functools import cached_property

from tests.image.bench import PLACES_FILE
from tests.image.machine import HIT_LINE, LED_LINE, STAY_LINE, wait_until

SIDES = {"hit": "left", "stay": "right"}
WAYS_BACK = {"table": "menu", "pause": "Main menu", "done": "OK"}
TAP_SECONDS = 0.1
# Past a confirmation's filling and a slow frame, and short of being stuck.
LONG_SECONDS = 3


class Player:
    """`by` is "touch", "buttons" or "pad". A player lasts as long as one boot."""

    def __init__(self, bench, by):
        self._bench = bench
        self._machine = bench.machine
        self._by = by
        if by == "touch":
            self.plug_in_touchscreen()
        if by == "pad":
            self._plug_in_gamepad()
        self.wait_for_calm()

    @cached_property
    def _places(self):
        return json.loads(PLACES_FILE.read_text())

    @property
    def screen(self):
        return re.findall(r"hitstay\[\d+\]: screen: (\S+)", self._machine.journal())[-1]

    def expect(self, screen):
        wait_until(lambda: self.screen == screen, f"the {screen} screen", 180)

    def saved(self):
        script = "setpriv --reuid=hitstay python3 -I /boot/firmware/saved_game.py"
        return json.loads(self._machine.run(script))

    def wait_for_calm(self):
        """An emulated frame takes seconds, so only an idle processor shows that all is drawn."""

        def is_idle():
            clocks = self._machine.run("cat /proc/uptime; sleep 1; cat /proc/uptime").split()
            began, idle_before, ended, idle_after = map(float, clocks)
            return idle_after - idle_before > 0.4 * (ended - began)

        wait_until(is_idle, "the machine to go idle")

    def plug_in_touchscreen(self):
        since = len(self._machine.journal())
        width, height = self._machine.screen
        self._machine.run(
            "test -p /run/panel && echo unplug >/run/panel && rm /run/panel;"
            "modprobe uinput && mkfifo /run/panel || exit;"
            f"python3 -I /boot/firmware/touchscreen.py {width} {height} /run/panel"
            " >/dev/ttyS0 2>&1 &"
        )
        self._bench.wait_for_log("touchscreen: Test touchscreen", since)

    def _plug_in_gamepad(self):
        since = len(self._machine.journal())
        self._machine.run(
            "modprobe uinput && mkfifo /run/pad || exit;"
            "python3 -I /boot/firmware/gamepad.py /run/pad >/dev/ttyS0 2>&1 &"
        )
        self._bench.wait_for_log("gamepad: Test gamepad", since)

    def unplug_gamepad(self):
        self._machine.run("echo unplug >/run/pad && rm /run/pad")

    def tap(self, x, y, wait=True, seconds=TAP_SECONDS):
        width, height = self._machine.screen
        if height > width:
            x, y = width - 1 - y, x
        self._machine.run(f"echo {x} {y} {seconds} >/run/panel; sleep {seconds + 0.4}")
        if wait:
            self.wait_for_calm()

    def press(self, side, wait=True, seconds=TAP_SECONDS):
        if self._by == "touch":
            return self.tap(*self._places["table"][SIDES[side]][:2], wait, seconds)
        if self._by == "pad":
            number = 1 if side == "hit" else 2
            self._machine.run(f"echo {number} {seconds} >/run/pad; sleep {seconds + 0.4}")
        else:
            line = HIT_LINE if side == "hit" else STAY_LINE
            self._machine.set_line(line, high=False)
            self._machine.run(f"sleep {seconds}")
            self._machine.set_line(line, high=True)
        return self.wait_for_calm() if wait else None

    def hold_both(self):
        """By the buttons only."""
        for line in (HIT_LINE, STAY_LINE):
            self._machine.set_line(line, high=False)
        self._machine.run(f"sleep {LONG_SECONDS}")
        for line in (HIT_LINE, STAY_LINE):
            self._machine.set_line(line, high=True)
        self.wait_for_calm()

    def choose(self, target, wait=True):
        """Choose a target of the present screen, by touch or by the buttons."""
        x, y, presses, is_held = self._places[self.screen][target]
        seconds = LONG_SECONDS if is_held else TAP_SECONDS
        if self._by == "touch":
            return self.tap(x, y, wait, seconds)
        for _ in range(presses):
            self.press("hit")
        return self.press("stay", wait, seconds)

    def follow(self, route):
        """Choose each target of the route, and see the screen that it should lead to."""
        for target, screen in route.items():
            self.choose(target)
            self.expect(screen)

    def go_to_menu(self):
        """By touch only."""
        for _ in range(5):
            if self.screen != "menu":
                self.choose(WAYS_BACK.get(self.screen, "Back"))
        self.expect("menu")

    def led_levels(self, seconds=3):
        levels, deadline = set(), time.monotonic() + seconds
        while time.monotonic() < deadline:
            levels.add(self._machine.line_is_high(LED_LINE))
        return levels

    def sit_down(self):
        if self.screen == "menu":
            self.choose("play")
        if self.screen == "guide":
            self.press("hit")  # SKIP
        self.expect("table")

    def start_hand(self):
        """Deal until a hand waits for a move: the right side deals, and declines insurance."""
        self.sit_down()
        for _ in range(8):
            if (saved := self.saved())["phase"] == "hands":
                return saved
            self.press("stay")
        raise AssertionError("eight presses dealt no hand")

    def start_hand_in_haste(self):
        """Return the moment that a hand is on the card, while it is still being dealt on screen."""
        for _ in range(8):
            before = self.saved()
            self.press("stay", wait=False)
            saved = wait_until(lambda b=before: (now := self.saved()) != b and now, "the deal", 180)
            if saved["phase"] == "hands":
                return saved
            self.wait_for_calm()
        raise AssertionError("eight presses dealt no hand")

    def finish_hand(self):
        """Stay, and see that one press ends one round and deals no other."""
        before = self.saved()
        self.press("stay")
        after = self.saved()
        assert (after["games"], after["phase"]) == (before["games"] + 1, None), (before, after)
        return after

    def play_round(self, name):
        """Hit once and stay, and see that each press is exactly one move."""
        before = self.start_hand()
        self._bench.screenshot(f"{name}-hand")
        self.press("hit")
        if self.saved() == before:  # A beginner is asked about a hit on 17 or more.
            self.press("hit")
        after = self.saved()
        if after["phase"]:
            assert after["moves"] == [*before["moves"], "hit"], (before, after)
            after = self.finish_hand()
        assert after["games"] == before["games"] + 1, (before, after)
        self._bench.screenshot(f"{name}-result")
        return after
