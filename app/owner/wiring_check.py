"""Findings about the GPIO pins of the buttons, the lamps and the LED."""

from collections.abc import Iterator

from app.language import _
from app.owner.findings import Finding
from app.owner.wiring import wiring_of
from config.settings import Settings
from hardware.buttons import Edge, button_label
from hardware.gpio_chips import HOLDER
from hardware.panel import ControlPanel, Wiring


def try_pins(settings: Settings) -> Iterator[Finding]:
    edges: list[Edge] = []
    panel = ControlPanel(wiring_of(settings), edges.append)
    panel.open()
    panel.close()
    if any(fault.holder == HOLDER for fault in panel.faults):
        advice = _("Its self-test screen shows the buttons live.")
        yield Finding("gpio", "ok", _("The running game has the pins."), advice)
        return
    yield from pin_findings(panel)
    for edge in edges:
        if edge.at_start and isinstance(edge.button, str):
            found = _("The {name} button reads as pressed.", name=button_label(edge.button))
            advice = _("If it is not, check its wires, and pressed under [buttons].")
            yield Finding("gpio", "fault", found, advice)


def pin_findings(panel: ControlPanel) -> Iterator[Finding]:
    if panel.faults:
        yield from (Finding("gpio", "fault", fault.cause, fault.fix) for fault in panel.faults)
    elif panel.connected:
        found = f"{', '.join(_pins_in_use(panel.wiring))}."
        yield Finding("gpio", "ok", found)
    else:
        advice = _("Keys stand in for the buttons.")
        yield Finding("gpio", "note", _("This is not a Raspberry Pi, so no pins are used."), advice)


def _pins_in_use(wiring: Wiring) -> Iterator[str]:
    for button, pin in wiring.buttons.items():
        yield _("{name} on GPIO{pin}", name=button_label(button), pin=pin)
    for button, pin in wiring.lamps.items():
        yield _("the {name} lamp on GPIO{pin}", name=button_label(button), pin=pin)
    if wiring.led:
        yield _("the LED on {pins}", pins=", ".join(f"GPIO{pin}" for pin in wiring.led))
