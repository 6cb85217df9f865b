"""Badges: a new one, the player's page, and the whole set."""

from app.ui import screens
from app.views.badges import BADGES
from tests.play.sessions import sql


def badges(start):
    machine = start(table="casino", cards="AS 9 JS 8").tap("right")
    yield "badge-new"
    machine.app.toast("")
    player = machine.session.overview().player
    machine.app.go(screens.PlayerScreen, player.id)
    machine.settle()
    yield "badges-player"
    machine.tap("badges")
    yield "badges"
    for badge in BADGES:
        sql(machine.data_dir / "hitstay.db", "REPLACE INTO badges VALUES (1, ?, TRUE)", badge.key)
    machine.tap("back")
    yield "badges-player-all"
    machine.tap("badges")
    for number in range(1, 5):
        yield f"badges-all-{number}"
        machine.tap("next-page")
