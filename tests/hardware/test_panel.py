import subprocess
import sys
import threading

import pytest
from gpiozero import LED, Device
from gpiozero.pins.mock import MockFactory, MockPWMPin

from hardware import panel as panel_module
from hardware.buttons import Edge
from hardware.panel import ControlPanel, Wiring
from hardware.patterns import Pattern

HIT, STAY, RED, GREEN, BLUE = 17, 27, 22, 23, 24


class Bench:
    """A panel on mock pins and fake time."""

    def __init__(self):
        self.now = 0.0
        self.edges = []
        self.factory = MockFactory(pin_class=MockPWMPin)
        self.panel = None

    def open(self, led=(RED,), on_edge=None, hit=HIT, **wiring):
        wiring = Wiring({"hit": hit, "stay": STAY}, led, **wiring)
        self.panel = ControlPanel(
            wiring, on_edge or self.edges.append, lambda: self.now, self.factory
        )
        self.panel.open()
        return self.panel

    def pin(self, number):
        return self.factory.pin(number)

    def watch(self, seconds, pin=RED):
        """The pin's level every hundredth of a second."""
        levels = []
        for _ in range(round(seconds * 100)):
            levels.append(self.pin(pin).state)
            self.now += 0.01
            self.panel.led.refresh()
        return levels


@pytest.fixture
def bench(monkeypatch):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setattr(Device, "pin_factory", None)
    bench = Bench()
    yield bench
    if bench.panel:
        bench.panel.close()


def flashes(levels):
    return sum(after > before for before, after in zip([0, *levels], levels, strict=False))


def test_each_edge_is_reported_with_its_time(bench):
    panel = bench.open()
    bench.pin(HIT).drive_low()
    bench.now = 0.001
    bench.pin(HIT).drive_high()
    bench.pin(STAY).drive_low()
    assert bench.edges == [
        Edge("hit", True, 0),
        Edge("hit", False, 0.001),
        Edge("stay", True, 0.001),
    ]
    assert (panel.connected, panel.faults) == (True, ())


def test_buttons_wired_to_the_supply_are_pulled_down(bench):
    bench.open(pressed="high")
    bench.pin(HIT).drive_high()
    assert (bench.pin(HIT).pull, bench.edges) == ("down", [Edge("hit", True, 0)])


@pytest.mark.parametrize(("pressed", "down"), [("low", False), ("high", True)])
def test_a_pin_is_read_afresh_although_its_edge_was_lost(bench, pressed, down):
    panel = bench.open(pressed=pressed)
    bench.pin(HIT).when_changed = None
    for level in (down, not down):
        bench.pin(HIT).drive_high() if level else bench.pin(HIT).drive_low()
        assert (panel.is_pressed("hit"), panel.is_pressed("stay")) == (level == down, False)
    assert bench.edges == []


def test_a_pin_that_is_not_open_has_no_reading(bench):
    panel = bench.open(hit=99)
    assert (panel.is_pressed("hit"), panel.is_pressed("stay")) == (None, False)
    panel.close()
    assert panel.is_pressed("stay") is None


def test_a_button_found_down_is_marked(bench):
    class GroundedPin(MockPWMPin):
        def drive_high(self):
            """The pull-up loses to the closed button."""

    bench.factory.pin(STAY, pin_class=GroundedPin)
    bench.open()
    assert bench.edges == [Edge("stay", True, 0, at_start=True)]


def test_an_error_in_the_callback_does_not_reach_the_back_end(bench, caplog):
    bench.open(on_edge=lambda edge: 1 / 0)
    bench.pin(HIT).drive_low()
    assert "hit button was lost" in caplog.text


def test_a_busy_pin_is_named_and_the_rest_work(bench):
    with LED(HIT, pin_factory=bench.factory):
        (fault,) = bench.open().faults
    assert str(fault).startswith("The HIT button cannot use GPIO17: pin GPIO17 is already in use")
    bench.pin(STAY).drive_low()
    bench.panel.led.show(Pattern.YOUR_MOVE)
    assert (bench.edges, bench.pin(RED).state) == ([Edge("stay", True, 0)], 1)


@pytest.mark.parametrize(
    ("wiring", "cause"),
    [({"hit": 99}, "GPIO99: 99 is not a valid pin"), ({"hit": 2, "pressed": "high"}, "GPIO2: ")],
)
def test_an_impossible_pin_is_a_fault(bench, wiring, cause):
    (fault,) = bench.open(**wiring).faults
    assert cause in fault.cause


def test_an_rgb_led_that_lacks_a_colour_stays_dark(bench):
    panel = bench.open(led=(RED, GREEN, 99))
    panel.led.show(Pattern.YOUR_MOVE)
    assert (len(panel.faults), bench.pin(RED).state) == (1, 0)


@pytest.mark.parametrize(
    ("pattern", "count"),
    [(Pattern.WIN, 3), (Pattern.BLACKJACK, 6), (Pattern.LOSS, 1), (Pattern.TIE, 2)],
)
def test_a_result_plays_once_and_then_rests(bench, pattern, count):
    led = bench.open().led
    led.show(pattern, then=Pattern.OFF)
    assert flashes(bench.watch(6)) == count
    assert (led.pattern, bench.pin(RED).state) == (Pattern.OFF, 0)


def test_a_loss_fades(bench):
    bench.open().led.show(Pattern.LOSS)
    levels = bench.watch(1.9)
    assert levels == sorted(levels, reverse=True)
    assert len(set(levels)) > 30


def test_a_fault_blinks_twice_for_ever_and_is_not_restarted(bench):
    led = bench.open().led
    levels = []
    for _ in range(44):
        led.show(Pattern.FAULT)
        levels += bench.watch(0.1)
    assert flashes(levels) == 6


def test_idle_breathes_without_going_dark(bench):
    bench.open()
    levels = bench.watch(8)
    assert 0 < min(levels) < 0.05
    assert (levels[202], levels[602]) == (1, 1)


@pytest.mark.parametrize(
    ("pattern", "lit", "levels"),
    [
        (Pattern.YOUR_MOVE, "high", [1, 0.4, 0]),
        (Pattern.WIN, "high", [0, 1, 0]),
        (Pattern.LOSS, "high", [1, 0, 0]),
        (Pattern.TIE, "high", [0, 0, 1]),
        (Pattern.FAULT, "low", [0, 1, 1]),
        (Pattern.OFF, "low", [1, 1, 1]),
    ],
)
def test_rgb_colours(bench, pattern, lit, levels):
    bench.open(led=(RED, GREEN, BLUE), lit=lit).led.show(pattern)
    assert [bench.pin(pin).state for pin in (RED, GREEN, BLUE)] == levels


def test_a_steady_led_needs_no_waking(bench):
    led = bench.open().led
    led.show(Pattern.YOUR_MOVE)
    assert led.refresh() == float("inf")


def test_the_led_moves_on_by_itself(bench):
    went_dark = threading.Event()

    class Lamp:
        value = property(fset=lambda _, level: level or went_dark.set())

    led = bench.open(led=()).led
    led.show(Pattern.WIN, then=Pattern.OFF)
    led.attach([Lamp()])
    assert not went_dark.is_set()
    bench.now += 5
    assert went_dark.wait(10)


def test_closing_frees_the_pins(bench):
    bench.open().close()
    assert bench.pin(RED).function == "input"
    assert bench.open().faults == ()


def test_off_a_pi_there_is_no_gpio_and_no_complaint(bench, monkeypatch, recwarn):
    monkeypatch.setattr(panel_module, "pi_model", lambda: None)
    bench.factory = None
    panel = bench.open()
    panel.led.show(Pattern.WIN)
    assert (panel.connected, panel.faults, panel.led.pattern) == (False, (), Pattern.WIN)
    assert not recwarn


def test_a_named_chip_that_is_missing_is_a_fault(bench):
    bench.factory = None
    (fault,) = bench.open(chip="no-such-chip").faults
    assert "(GPIO17, GPIO27, GPIO22) cannot be used" in fault.cause


def test_a_named_factory_is_used_even_without_pwm(bench, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    bench.factory = None
    panel = bench.open()
    panel.led.show(Pattern.YOUR_MOVE)
    assert (panel.faults, Device.pin_factory.pin(RED).state) == ((), True)


def test_an_unknown_factory_is_a_fault(bench, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "abacus")
    bench.factory = None
    (fault,) = bench.open().faults
    assert "abacus" in fault.cause


def test_gpiozero_is_not_imported_until_pins_are_opened():
    script = (
        "import sys; from hardware import board, panel, power, service;"
        "panel.ControlPanel(panel.Wiring({'hit': 17}, (22,)), print);"
        "print('gpiozero' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
