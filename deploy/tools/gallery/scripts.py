"""Names in many scripts, with emoji and flags."""

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
SEATED = ["שרה כהן", "محمد", "Ann 🎲", "राहुल", "สมชาย"]
OTHERS = ["さくら", "김민수", f"🇯🇵🇧🇷{SCOTLAND}", "Bo \U000f1234"]


def scripts(start):
    machine = start(table="casino", seats=5, cards="T 8 2 5 9 6  7 8 K 6 9 T")
    roster = machine.session.players
    for player, name in zip(roster.seated(), SEATED, strict=True):
        roster.rename(player.id, name)
    for name in OTHERS:
        roster.add(name)
    machine.restart()
    machine.tap("right")
    yield "scripts-betting"
    machine.tap(*["right"] * 4)
    yield "scripts-table"
    machine.tap("menu", "Players and seats")
    yield "scripts-players"
    machine.tap("さくら", "Remove")
    yield "scripts-remove"
