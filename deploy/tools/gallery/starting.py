"""What shows while a slow card holds up the start."""

from threading import Event


def slow_start(start):
    from app.ui.destinations.common import ToStart  # It needs the machine's window.

    machine, card_is_ready = start(), Event()
    app = machine.app
    app.game.worker.submit(card_is_ready.wait, lambda _: None, app.fail)
    app.go(ToStart())
    machine.now += 1
    app.step()
    yield "starting"
    machine.top.gauge.report(0.4)
    app.step()
    yield "upgrading"
    card_is_ready.set()
