"""Finds the menu from wherever the machine is, as a calm player who reads the screen would."""

# What leads towards the menu, the shortest way first.
_SIGNS = ("main-menu", "discard", "back", "done", "carry-on", "try-again", "menu")
_MOST_STEPS = 80
# The button test asks for a hold of three seconds.
_LONG_HOLD_SECONDS = 3.5


class DeadEndError(AssertionError):
    pass


def go_home(machine, way):
    """`way` is "touch" or "buttons", and nothing else is used."""
    step = {"touch": _step_by_touch, "buttons": _step_by_buttons}[way]
    trail = []
    for _ in range(_MOST_STEPS):
        machine.settle()
        if machine.screen == "menu" and not machine.app.idleness.dimmed:
            return
        trail.append(machine.screen)
        if machine.screen == "leaving":
            machine.wait(5)  # The system would end the program; when it does not, the app goes on.
        else:
            step(machine)
    raise DeadEndError(f"No way to the menu by {way}: {' > '.join(dict.fromkeys(trail))}")


def _step_by_touch(machine):
    targets = machine.page.targets
    signs = [targets[sign] for sign in _SIGNS if sign in targets]
    if usable := [sign for sign in signs if sign.by_touch and sign.action]:
        machine.tap(usable[0].key, settle=False)
    elif machine.screen in ("menu", "demo"):  # Any touch wakes the machine.
        machine.touch((1, 1))


def _step_by_buttons(machine):
    page = machine.page
    in_reach = page.focus_order() if page.shows_focus else []
    # A hold is the short way back, but at a table it only opens and closes the row of moves.
    signs = [sign for sign in _SIGNS if sign in in_reach and sign != "back"]
    if machine.screen == "demo" or machine.app.idleness.dimmed:
        machine.press("hit")
    elif machine.screen == "press-it":
        machine.wait(5)  # Every button is being listened for, so it says to cancel by waiting.
    elif signs:
        if page.needs_hold(signs[0]):
            machine.choose(signs[0])
        else:
            machine.press("stay" if machine.top.focus == signs[0] else "hit")
    else:
        machine.press("hit", seconds=_LONG_HOLD_SECONDS)
