"""The main menu, and what lies one press from it."""


def beyond_the_menu(start):
    machine = start().tap("tables", "details")
    yield "tables-details"
    machine.tap("back", "more")
    yield "more"


def more_with_notices(start):
    start(settings="[buttons]\nstya = 5\n").tap("Carry on", "more")
    yield "more-with-notices"
