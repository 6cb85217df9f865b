"""The buttons, their lamps and the LED, opened together. What cannot be opened is a fault."""

import logging
import os
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import partial
from threading import Lock
from typing import Any, Literal

from msgspec import Struct

from app.language import N_, _
from hardware import gpio_chips
from hardware.board import pi_model
from hardware.buttons import ButtonName, Edge, PushButton, button_label
from hardware.gpio_chips import GpioChip, GpioError
from hardware.led import ButtonLamps, Lamp, Led

log = logging.getLogger(__name__)

Level = Literal["low", "high"]

SAFE_PINS = (5, 6, 12, 13, 16, 17, 22, 23, 24, 25, 26, 27)
"""The others may carry a display's I²C, a HAT's sound or the console, so are never tried."""


class Fault(Struct, frozen=True):
    """A cause and a fix, each a sentence for the owner."""

    cause: str
    fix: str
    holder: str = ""
    """The kernel's name for whatever has taken a busy pin."""

    def __str__(self) -> str:
        return f"{self.cause} {self.fix}"


class Wiring(Struct, frozen=True):
    """Pins are BCM numbers. The LED has none, one, or three: red, green and blue."""

    buttons: Mapping[ButtonName, int]
    led: tuple[int, ...]
    pressed: Level = "low"
    lit: Level = "high"
    chip: str = "auto"
    lamps: Mapping[ButtonName, int] = {}
    lamps_lit: Level = "high"


class ControlPanel:
    """Reports button edges to `on_edge`, from other threads, and owns `led` and `lamps`.

    Making one costs nothing, and its LED takes patterns at once. `factory` is a gpiozero pin
    factory to use in place of the real pins.
    """

    def __init__(
        self,
        wiring: Wiring,
        on_edge: Callable[[Edge], None],
        clock: Callable[[], float] = time.monotonic,
        factory: Any = None,
    ) -> None:
        self.wiring = wiring
        self.led = Led(clock)
        self.lamps = ButtonLamps()
        self.faults: tuple[Fault, ...] = ()
        self.connected = False
        """Whether any GPIO was found. An ordinary computer has none, and no faults either."""
        self._on_edge = on_edge
        self._clock = clock
        self._given_factory = self._factory = factory
        self._chip: GpioChip | None = None
        self._buttons: dict[ButtonName, PushButton] = {}
        self._opened = ExitStack()
        self._spare_buttons: list[PushButton] = []
        self._spares = ExitStack()
        self._lock = Lock()

    def open(self) -> None:
        """Take the pins. This imports gpiozero, so call it off the UI thread. It never raises."""
        with self._lock:
            if self.connected:
                return
            try:
                self._factory = self._factory or self._find_factory()
            except GpioError as error:
                self._lose_all(error.cause, error.fix)
            except Exception as error:  # Each back end has errors of its own.
                self._lose_all(str(error), _("Check the GPIO library and GPIOZERO_PIN_FACTORY."))
            if self._factory:
                self.connected = True
                for name, pin in self.wiring.buttons.items():
                    self._open_button(name, pin)
                for name, pin in self.wiring.lamps.items():
                    self._open_lamp(name, pin)
                self._open_led()

    def close(self) -> None:
        """Put out the lights and let go of the pins."""
        with self._lock:
            self.led.detach()
            self.lamps.detach()
            self._buttons.clear()
            try:
                self._spares.close()
                self._opened.close()
            except Exception:
                log.exception("The GPIO pins were not released cleanly")

    def rewire(self, wiring: Wiring) -> None:
        """Let go of the pins and take others. It is as slow as `open`."""
        self.close()
        self.wiring, self.faults, self.connected = wiring, (), False
        self._factory, self._chip = self._given_factory, None
        self.open()

    def watch_spare_pins(self, watches: bool) -> None:
        """Report the edges of the safe pins that nothing uses, by their numbers, or stop that."""
        with self._lock:
            self._spares.close()
            self._spare_buttons.clear()
            wiring = self.wiring
            used = {*wiring.buttons.values(), *wiring.lamps.values(), *wiring.led}
            for pin in set(SAFE_PINS) - used if watches and self.connected else ():
                try:
                    if not (self._chip and (pin >= self._chip.lines or self._chip.holder(pin))):
                        self._spare_buttons.append(self._listen(pin, pin, self._spares))
                except Exception as error:  # Each back end has errors of its own.
                    log.info("GPIO%d cannot be watched: %s", pin, error)

    def is_pressed(self, button: ButtonName) -> bool | None:
        """Read a button's pin afresh, since an edge can go missing. None if it cannot be read.

        It never waits for `open`, so the UI thread may call it at any time.
        """
        opened = self._buttons.get(button)
        try:
            return opened.is_pressed() if opened else None
        except Exception:  # Each back end has errors of its own.
            log.exception("The %s button could not be read", button)
            return None

    def _find_factory(self) -> Any:
        if os.environ.get("GPIOZERO_PIN_FACTORY", "lgpio") != "lgpio":
            from gpiozero import Device

            Device.ensure_pin_factory()
            return Device.pin_factory
        if self.wiring.chip == "auto" and not (pi_model() or "GPIOZERO_PIN_FACTORY" in os.environ):
            return None
        self._chip = gpio_chips.find_chip(self.wiring.chip)
        gpio_chips.import_lgpio()
        from hardware.gpiozero_internals import ChipPinFactory

        factory = ChipPinFactory(self._chip)
        self._opened.callback(factory.close)
        return factory

    def _listen(self, name: ButtonName | int, pin: int, opened: ExitStack) -> PushButton:
        from gpiozero import InputDevice

        device = InputDevice(pin, pull_up=self.wiring.pressed == "low", pin_factory=self._factory)
        return PushButton(name, opened.enter_context(device), self._time_of, self._on_edge)

    def _open_button(self, name: ButtonName, pin: int) -> None:
        def start() -> None:
            self._buttons[name] = self._listen(name, pin, self._opened)

        self._try(N_("The {name} button cannot use GPIO{pin}: {cause}."), pin, start, name)

    def _open_lamp(self, name: ButtonName, pin: int) -> None:
        from gpiozero import LED

        def start() -> None:
            lamp = LED(pin, active_high=self.wiring.lamps_lit == "high", pin_factory=self._factory)
            self.lamps.attach(name, self._opened.enter_context(lamp))

        self._try(N_("The {name} lamp cannot use GPIO{pin}: {cause}."), pin, start, name)

    def _open_led(self) -> None:
        from gpiozero import LED, PWMLED, PinPWMUnsupported

        lamps: list[Lamp] = []

        def start(pin: int) -> None:
            options = {"active_high": self.wiring.lit == "high", "pin_factory": self._factory}
            try:
                lamp = PWMLED(pin, **options)
            except PinPWMUnsupported:
                lamp = LED(pin, **options)
            lamps.append(self._opened.enter_context(lamp))

        for pin in self.wiring.led:
            self._try(N_("The LED cannot use GPIO{pin}: {cause}."), pin, partial(start, pin))
        # With a colour missing, the other two would tell a win from a loss wrongly.
        if len(lamps) == len(self.wiring.led):
            self.led.attach(lamps)

    def _try(
        self, complaint: str, pin: int, start: Callable[[], None], button: ButtonName | None = None
    ) -> None:
        """Start using a pin, or else note why not in the words of `complaint`."""
        holder = ""
        try:
            if self._chip and pin >= self._chip.lines:
                cause = _("{chip} has no such line", chip=self._chip.label)
            elif self._chip and (holder := self._chip.holder(pin)):
                cause = _("it is in use by {holder}", holder=holder)
            else:
                start()
                return
        except Exception as error:  # Each back end has errors of its own.
            cause = str(error).strip("'")
        fix = _("Choose another pin in the settings.")
        if holder:
            fix = _("Choose another pin in the settings, or free this one.")
        found = _(complaint, name=button and button_label(button), pin=pin, cause=cause)
        self.faults += (Fault(found, fix, holder),)

    def _lose_all(self, cause: str, fix: str) -> None:
        wiring = self.wiring
        pins = ", ".join(
            f"GPIO{pin}" for pin in (*wiring.buttons.values(), *wiring.lamps.values(), *wiring.led)
        )
        found = _("The buttons and LED ({pins}) cannot be used: {cause}.", pins=pins, cause=cause)
        self.faults = (Fault(found, fix),)

    def _time_of(self, ticks: float) -> float:
        """When an edge happened, by our clock. Only the kernel's ticks have a known meaning."""
        age = time.monotonic() - ticks if self._chip else 0.0
        return self._clock() - age
