"""A first-time player's guided round, and the question before a rash hit."""


def guide(start):
    machine = start(beginners=True, cards="T 9 9 8").tap("play")
    yield "guide-offer"
    machine.tap("right")
    yield "guide-hit"
    machine.tap("left")
    yield "guide-stay"
    machine.tap("right")
    yield "guide-dealer"
    machine.tap("right")
    yield "guide-result"
    machine.tap("right", "right", "left")
    yield "guide-rash-hit"
