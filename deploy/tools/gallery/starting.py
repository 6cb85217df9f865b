"""What shows while a slow card holds up the start."""

from threading import Event

from app.ui import screens


def slow_start(start):

    machine, card_is_ready = start(), Event()
    app = machine.app
    app.game.worker.submit(card_is_ready.wait, lambda _: None, app.fail)
    app.go(screens.StartingScreen)
    machine.now += 1
    app.step()
    yield "starting"
    machine.top.gauge.report(0.4)
    app.step()
    yield "upgrading"
    card_is_ready.set()
