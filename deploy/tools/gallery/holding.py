"""A red answer as it is held."""

from tests.ui.appliance import appliance


def holding_to_confirm(start):
    from app.ui import screens

    with appliance():
        machine = start()
        machine.app.go(screens.QuitScreen)
        machine.settle().step_to("power-off")
        yield "confirm"
        machine.pin("stay").drive_low()
        machine.wait(0.9)
        yield "confirm-filling"
        machine.wait(1)
        yield "confirm-full"
