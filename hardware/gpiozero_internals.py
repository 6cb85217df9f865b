"""All that Hitstay uses of gpiozero beyond its documented API. A test fails if any of it changes.

Call `import_lgpio` before importing this. gpiozero has no public way to do two things:

- To run on a board that it does not know, such as a newer Pi. That takes `_get_revision`.
- To wait for an edge without polling. That takes a pin's `_enable_event_detect`,
  `_disable_event_detect`, `_get_state` and `_number`, and the factory's `_handle`.
"""

import lgpio
from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin

from hardware.gpio_chips import GpioChip, LineWatch

PI_3B_REVISION = 0xA02082


class ChipPinFactory(LGPIOFactory):
    """The pins of one chosen chip, on any board."""

    def __init__(self, chip: GpioChip) -> None:
        super().__init__(chip=chip.number)
        self.kernel_chip = chip
        self.pin_class = InterruptPin

    def _get_revision(self) -> int:
        # gpiozero refuses a board that it does not know, but asks only to name the header's
        # pins, which are the same on every 40-pin Pi.
        return PI_3B_REVISION


class InterruptPin(LGPIOPin):
    """Waits in the kernel for edges, where lgpio's alerts would wake 2,000 times a second."""

    _watch: LineWatch | None = None

    def _enable_event_detect(self) -> None:
        pull = self.pull
        lgpio.gpio_free(self.factory._handle, self._number)
        self._watch = LineWatch(self.factory.kernel_chip, self._number, pull, self._on_edge)

    def _disable_event_detect(self) -> None:
        if self._watch:
            self._watch.close()
            self._watch = None

    def _get_state(self) -> float:
        state: float = self._watch.level if self._watch else super()._get_state()
        return state

    def _on_edge(self, ticks: float, level: bool) -> None:
        if listener := self.when_changed:
            listener(ticks, level)

    def close(self) -> None:
        self.when_changed = None
        super().close()
