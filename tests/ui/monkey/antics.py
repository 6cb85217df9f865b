"""What the monkey does with its hands. It seldom waits for the screen."""

from collections import Counter

from tests.ui.machine import WINDOW
from tests.ui.monkey.places import place_of

PIN = "1234"

_BUTTONS = ("hit", "stay")
# H, S, the arrows, Escape, Enter, Backspace, Space, Tab and F1.
_KEYS = (104, 115, 276, 275, 27, 13, 8, 32, 9, 282)
_TEXTS = (
    "a",
    "Zoë",
    " ",
    "7",
    "0000",
    "[b]",
    "=1+1",
    "山田",
    "W" * 30,
    "\x1b[2J",
    "\u202e",
    "🂡",
    "%s",
)
_PAUSES = (0, 0, 0.1, 0.35, 0.35, 0.8, 0.8, 0.8, 2.5)


class Antics:
    """Each public method is one input."""

    def __init__(self, machine, chance):
        self._machine, self._chance = machine, chance
        self._tries = Counter()
        self.is_hasty = False
        """It never holds what asks to be held."""

    def tap_a_target(self):
        """It likes best what it has tried least, which takes it into every corner."""
        machine = self._machine
        targets = [each for each in machine.page.targets.values() if each.by_touch]
        if not (targets := [each for each in targets if each.action]):
            return self.tap_anywhere()
        names = [(place_of(machine), each.key) for each in targets]
        weights = [1 / (1 + self._tries[name]) for name in names]
        [(name, target)] = self._chance.choices(list(zip(names, targets, strict=True)), weights)
        self._tries[name] += 1
        confirms = target.needs_hold and not self.is_hasty and self._chance.random() < 0.7
        machine.touch(target.glow.centre, machine.confirm_seconds if confirms else 0.05)
        return self._pause()

    def tap_anywhere(self):
        self._machine.touch(self._point(), self._chance.choice((0.01, 0.05, 0.3, 0.7)))
        self._pause()

    def drag(self):
        self._mouse("on_mouse_down", "left")
        self._machine.wait(0.1)
        self._mouse("on_mouse_move")
        self._mouse("on_mouse_up", "left")
        self._pause()

    def press(self):
        self._press(self._chance.uniform(0.002, 0.3))

    def hold(self):
        """Now and then for so long that the button counts as stuck."""
        self._press(self._chance.choice((0.59, 0.61, 0.7, 0.7, 1.5, 6)))

    def bounce(self):
        pin = self._machine.pin(self._chance.choice(_BUTTONS))
        for _ in range(self._chance.randrange(2, 6)):
            for drive in (pin.drive_low, pin.drive_high):
                drive()
                self._machine.wait(self._chance.uniform(0.001, 0.03))
        self._pause()

    def press_with_another(self):
        """One button stays down while the other, a finger or a key does something."""
        pin = self._machine.pin(self._chance.choice(_BUTTONS))
        pin.drive_low()
        self._machine.wait(self._chance.uniform(0, 0.1))
        self._chance.choice((self.press, self.tap_a_target, self.strike_a_key))()
        pin.drive_high()
        self._pause()

    def press_both(self):
        """A long one switches speech on, or opens its screen."""
        self._machine.press_both(self._chance.choice((0.1, 0.1, 2.1)))
        self._pause()

    def tap_twice_in_one_frame(self):
        """Both taps arrive before the screen has answered the first."""
        for _ in range(2):
            x, y = self._machine.pixel_of(self._point())
            WINDOW.dispatch("on_mouse_down", x, y, "left", [])
            WINDOW.dispatch("on_mouse_up", x, y, "left", [])
        self._pause()

    def strike_a_key(self):
        self._key(self._chance.choice(_KEYS), self._chance.choice((0.05, 0.05, 0.7)))

    def type_text(self):
        """At the keypad, it has seen the owner type."""
        knows = self._machine.screen == "pin" and self._chance.random() < 0.8
        WINDOW.dispatch("on_textinput", PIN if knows else self._chance.choice(_TEXTS))
        if knows or self._chance.random() < 0.5:
            self._key(13, 0.05)
        self._pause()

    def _press(self, seconds):
        self._machine.press(self._chance.choice(_BUTTONS), seconds=seconds, settle=False)
        self._pause()

    def _key(self, code, seconds):
        WINDOW.dispatch("on_key_down", code, 0, None, [])
        self._machine.wait(seconds)
        WINDOW.dispatch("on_key_up", code, 0)
        self._pause()

    def _mouse(self, event, *button):
        WINDOW.dispatch(event, *self._machine.pixel_of(self._point()), *button, [])

    def _point(self):
        x, y, width, height = self._machine.page.display
        return x + self._chance.random() * width, y + self._chance.random() * height

    def _pause(self):
        self._machine.wait(self._chance.choice(_PAUSES))
