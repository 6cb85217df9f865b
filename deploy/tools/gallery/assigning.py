"""Assigning the cabinet's buttons."""


def assigning_buttons(start):
    machine = start().tap("more", "settings", "owner", "buttons", ("assign", "double"))
    yield "assign-press"
    machine.press("hit", "hit")
    yield "assign-refused"
    machine.key(305).key(305).wait(5)
    yield "assign"
    machine.tap(("assign", "double"))
    yield "assign-again"
