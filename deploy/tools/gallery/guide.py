"""What a newcomer meets: the guided round, a question before a rash hit, and a challenge."""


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


def a_guests_table(start):
    machine = start(cards="T 9 6 8 T", dice="6 1")
    machine.session.players.start_guest()
    machine.restart().app.prefer(coach="mistakes")
    machine.tap("play", "right", "right")
    yield "guest-result"
    machine.tap("menu", "tables", ("table", "dice"), "right")
    yield "guest-dice-result"
