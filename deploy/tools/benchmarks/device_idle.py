"""What sound, touch and the LED cost while nobody plays, on SDL's dummy card and mock pins."""

import os
import time

from gpiozero.pins.mock import MockFactory, MockPWMPin

from app.ui.sound.sounds import REST_AFTER_SECONDS, Sounds
from deploy.tools.benchmarks.verdicts import finish, judge
from hardware.input_devices import InputDevices
from hardware.panel import ControlPanel, Wiring
from hardware.patterns import Pattern

SECONDS = 6
TARGET_PERCENT = 0.1


def percent_of_a_core():
    start = time.process_time()
    time.sleep(SECONDS)
    return 100 * (time.process_time() - start) / SECONDS


def main():
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    sounds, touch = Sounds(), InputDevices(print)
    panel = ControlPanel(
        Wiring({"hit": 17, "stay": 27}, (22,)), print, factory=MockFactory(pin_class=MockPWMPin)
    )
    panel.open()
    panel.led.show(Pattern.YOUR_MOVE)
    touch.start()
    sounds.start()
    time.sleep(2)
    if not sounds.state.works:
        raise SystemExit("SDL's dummy sound card did not open.")

    sounds.play("tick")
    time.sleep(0.5)
    print(f"Sound card open and silent: {percent_of_a_core():.2f}% of a core")
    time.sleep(REST_AFTER_SECONDS - SECONDS)
    judge("Sound at rest, LED steady", percent_of_a_core(), TARGET_PERCENT, "% of a core")
    panel.led.show(Pattern.IDLE)
    print(f"Sound at rest, LED breathing: {percent_of_a_core():.2f}% of a core")
    for part in (sounds, touch, panel):
        part.close()
    finish()


if __name__ == "__main__":
    main()
