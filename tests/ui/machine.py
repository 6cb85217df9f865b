"""The whole appliance for a test: a real Kivy window, a real database, mock pins and fake time.

A test reads as a player's journey: `machine.tap("Play")`, `machine.press("hit")`.
"""

import os
import time
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

from gpiozero.pins.mock import MockFactory, MockPWMPin

from app.controls.presses import CONFIRM_EXTRA_SECONDS, Side
from app.owner.installation import Installation
from app.owner.launch import LaunchOptions
from app.ui.shell.window import open_window
from tests.play.stacking import Stacked
from tests.ui.ears import WrittenVoice

os.environ["SDL_VIDEODRIVER"] = "offscreen"
# A window cannot grow, so another size takes another process.
SIZE = tuple(map(int, os.environ.get("TEST_WINDOW_SIZE", "800x480").split("x")))
WINDOW = open_window(SIZE)

# These need the window.
from kivy.clock import Clock  # noqa: E402

from app.ui.drawing.sprite import Sprite  # noqa: E402
from app.ui.shell.kivy_app import HitstayApp  # noqa: E402

SIDES = {"left": Side.LEFT, "right": Side.RIGHT}
# Longer than every guard against a hasty press.
PAUSE = 0.8


def turned(settings):
    """These settings for a panel that stands on its side, so that the page is a portrait one."""
    rotation = "[display]\nrotation = 90\n"
    has_section = "[display]\n" in settings
    return settings.replace("[display]\n", rotation) if has_section else f"{settings}\n{rotation}"


class Machine:
    patience = 120
    """The real seconds that a job may take."""

    def __init__(
        self,
        folder,
        cards="",
        dice="",
        settings="",
        seed=0,
        portrait=False,
        beginners=False,
        **options,
    ):
        """`cards` and `dice` stack real, saved play; `options` are those of LaunchOptions.

        Only with `beginners` is a new player offered the guided round, or asked about a rash hit.
        """
        self.now = 1000.0
        self.data_dir = Path(folder) / "data"
        self.crashes_are_expected = False
        self._settings = Path(folder) / "hitstay.toml"
        self._settings.write_text(turned(settings) if portrait else settings, encoding="utf-8")
        self._options = options
        chance = Stacked(cards, dice, seed)
        self._patches = ExitStack()
        self._patches.enter_context(
            mock.patch("app.play.session.SystemRandom", return_value=chance)
        )
        if not beginners:
            self._patches.enter_context(mock.patch.object(LaunchOptions, "helps_beginners", False))
        self._boot()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.switch_off()
        self._patches.close()

    def restart(self):
        self.switch_off()
        self._boot()
        return self

    def switch_off(self):
        self.kivy.on_stop()
        WINDOW.remove_widget(self.kivy.build())

    def _boot(self):
        installation = Installation(self._settings, self.data_dir)
        options = dict(self._options)
        if "table" in options:
            options["table"] = installation.catalog.find(options["table"])
        self.pins = MockFactory(pin_class=MockPWMPin)
        launch = LaunchOptions(installation=installation, **options)
        self.kivy = HitstayApp(launch, lambda: self.now, self.pins)
        self.app = self.kivy.app
        self.voice = self.app.speaking.narrator.voice = WrittenVoice(self.app.timers)
        WINDOW.add_widget(self.kivy.build())
        self.app.solver.start()
        self.kivy.open_panel()
        self.settle()

    # Time

    def step(self):
        """Let the app, and its threads, do all that they can without time passing."""
        app, give_up = self.app, time.monotonic() + self.patience
        app.step()
        while app.game.worker.pending or app.solver.pending:
            assert time.monotonic() < give_up, "a job never finished"
            app.mailbox.wait(0.1)
            app.step()
        assert self.crashes_are_expected or self.screen != "error", "see the log for the error"

    def wait(self, seconds):
        end = self.now + seconds
        self.step()
        while self.now < end:
            self.now = min(end, max(self.app.next_deadline, self.now + 1e-6))
            self.step()
        return self

    def settle(self):
        """Wait, as a calm player would, until the cards are down and a press will count."""
        self.step()
        while self.app.timers.is_set("playback") and self.screen != "demo":
            self.wait(0.1)
        return self.wait(max(PAUSE, self.app.status.quiet_needed + 0.1))

    def frame(self):
        """One turn of Kivy's loop, without its sleep. Returns whether it drew."""
        self.app.step()
        self.kivy.sources.note_poll()
        Clock.tick()
        if drew := WINDOW.canvas.needs_redraw:
            WINDOW.dispatch("on_draw")
            WINDOW.dispatch("on_flip")
        return drew

    # Touch

    def tap(self, *targets, settle=True):
        """Touch "left" or "right" on the felt, a target by its key, or the words on a target.

        Like `choose`, it holds a button that says "Press and hold". `touch` and `press` do not.
        """
        for target in targets:
            point = self.point_of(target)
            self.touch(point, self.confirm_seconds if self._needs_hold(point) else 0.05)
            if settle:
                self.settle()
        return self

    def touch(self, point, seconds=0.05):
        x, y = self.pixel_of(point)
        WINDOW.dispatch("on_mouse_down", x, y, "left", [])
        self.wait(seconds)
        self._poll()
        WINDOW.dispatch("on_mouse_up", x, y, "left", [])
        self.step()

    @property
    def confirm_seconds(self):
        """Long enough to fill a button, with the hold that the player has chosen."""
        return self.app.inputs.presses.hold_seconds + CONFIRM_EXTRA_SECONDS + 0.5

    def _needs_hold(self, point):
        return bool((target := self.page.target_at(point)) and target.needs_hold)

    def _poll(self):
        """As if Kivy had been running frames all along, so that a release is dated to now."""
        self.kivy.sources.note_poll()
        self.kivy.sources.note_poll()

    def point_of(self, target):
        page = self.page
        if found := page.targets.get(SIDES.get(target, target)):
            assert found.by_touch, f"{target!r} cannot be touched"
            return found.glow.centre
        places = [line.box.centre for line in self.lines if line.text == target]
        assert places, f"no {target!r} on the {self.screen} screen: {self.text}"
        return places[-1]

    def pixel_of(self, point):
        """From the window's top left. It undoes `Viewport.to_page`, whatever the rotation."""
        to_page = self.stage.viewport.to_page
        origin = to_page(0, 0)
        shares = []
        for corner in (to_page(1, 0), to_page(0, 1)):
            axis = [end - start for end, start in zip(corner, origin, strict=True)]
            along = sum((p - o) * a for p, o, a in zip(point, origin, axis, strict=True))
            shares.append(along / sum(a * a for a in axis))
        return shares[0] * SIZE[0], shares[1] * SIZE[1]

    # Buttons and keys

    def pin(self, button):
        return self.pins.pin(getattr(self.app.options.installation.settings.buttons, button))

    def press(self, *buttons, seconds=0.08, settle=True):
        """Press "hit" or "stay" on the mock pins."""
        for button in buttons:
            self.pin(button).drive_low()
            self.wait(seconds)
            self.pin(button).drive_high()
            self.wait(0.03)
            if settle:
                self.settle()
        return self

    def hold(self, button="hit"):
        return self.press(button, seconds=self.app.inputs.presses.hold_seconds + 0.1)

    def press_both(self, seconds=0.1):
        """Two seconds switch speech on."""
        for drive, pause in (("drive_low", seconds), ("drive_high", 0.03)):
            for button in ("hit", "stay"):
                getattr(self.pin(button), drive)()
            self.wait(pause)
        return self

    def listen(self):
        """Wait until the voice and the cards have stopped, and return all that is newly said."""
        self.step()
        while self.app.timers.is_set("voice") or self.app.timers.is_set("playback"):
            self.wait(0.5)
        self.settle()
        if self.app.timers.is_set("voice"):
            return self.listen()
        heard, self.voice.transcript = " ".join(self.voice.transcript), []
        return heard

    def choose(self, *targets):
        """By the two buttons alone: step with HIT to each target, and choose it with STAY."""
        for target in targets:
            is_held = self.page.needs_hold(self.step_to(target).top.focus)
            self.press("stay", seconds=self.confirm_seconds if is_held else 0.08)
        return self

    def step_to(self, target):
        page = self.page
        key = target if target in page.targets else page.target_at(self.point_of(target)).key
        for _ in page.focus_order():
            if self.top.focus != key:
                self.press("hit", settle=False)
        assert self.top.focus == key, f"HIT never reaches {target!r}"
        return self

    def confirm(self, target, by="touch"):
        """Hold a red answer until it is full, by "touch" or by "buttons", and let go."""
        assert self._needs_hold(self.point_of(target)), f"a tap would do for {target!r}"
        return self.choose(target) if by == "buttons" else self.tap(target)

    def key(self, code, seconds=0.05, types="", repeats=0):
        for _ in range(1 + repeats):
            WINDOW.dispatch("on_key_down", code, 0, None, [])
            if types:
                WINDOW.dispatch("on_textinput", types)
            self.wait(seconds)
        self._poll()
        WINDOW.dispatch("on_key_up", code, 0)
        return self.wait(0.04).settle()

    def type(self, text):
        WINDOW.dispatch("on_textinput", text)
        return self.settle()

    # Looking

    @property
    def page(self):
        return self.app.presenter.page

    @property
    def stage(self):
        return self.app.presenter.stage

    @property
    def session(self):
        return self.app.game.running.session

    @property
    def top(self):
        """The screen itself; `screen` is its name."""
        return self.app.stack.top

    @property
    def screen(self):
        return self.top.name

    @property
    def lines(self):
        """Each line of text on the page, apart from what is printed on cards and chips."""
        return [line for item in self.page.items for line in self._lines_of(item)]

    def _lines_of(self, item):
        if not isinstance(item, Sprite):
            return self.stage.paint(item).lines
        x, y = item.pose[:2]
        lines = self.stage.paint(item.widget).lines
        return [
            line._replace(box=line.box._replace(x=line.box.x + x, y=line.box.y + y))
            for line in lines
        ]

    @property
    def text(self):
        return " ".join([*(line.text for line in self.lines), self.app.presenter.toast_text])

    @property
    def cards(self):
        """The ranks that lie face up, in the order in which they are drawn."""
        sprites = [item for item in self.page.items if isinstance(item, Sprite)]
        return " ".join(each.widget.card[0] for each in sprites if hasattr(each.widget, "card"))

    @property
    def led(self):
        return self.app.device.panel.led.pattern

    def screenshot(self, path):
        WINDOW.dispatch("on_draw")
        Path(path).unlink(missing_ok=True)
        Path(WINDOW.screenshot(str(path))).rename(path)
