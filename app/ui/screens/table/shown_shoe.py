"""The shoe and the count, going by the cards that have been shown so far."""

from collections.abc import Sequence

from app.coach.systems import CountingSystem
from app.games import events
from app.games.events import Event
from app.games.rules import BlackjackRules
from app.games.scene import Scene
from app.language import _, number
from app.play.state import ShoeState, TableState
from app.ui.screens.table.scenery import ShoeLevel


def shoe_level(
    shoe: ShoeState | None, rules: BlackjackRules, scene: Scene | None, unshown: Sequence[Event]
) -> ShoeLevel:
    if shoe is None:
        return ShoeLevel()
    to_come = sum(isinstance(event, events.Dealt | events.HoleDealt) for event in unshown)
    left, on_the_felt = min(shoe.size, shoe.remaining + to_come), 0
    if scene:
        hands = [scene.dealer, *(hand for seat in scene.seats for hand in seat.hands)]
        on_the_felt = scene.hole_down + sum(len(hand.cards) for hand in hands)
    behind_cut = round(shoe.size * (1 - rules.penetration)) if rules.penetration else 0
    return ShoeLevel(shoe.size, left, behind_cut, max(0, shoe.size - left - on_the_felt))


def shoe_note(state: TableState, rules: BlackjackRules, system: CountingSystem | None) -> str:
    if (shoe := state.shoe) is None:
        return ""
    if shoe.shuffle_due and not state.turn:
        # Before the very first shuffle no card has been dealt, so no cut card has come.
        is_cut = rules.penetration and shoe.remaining < shoe.size
        return _("Cut card: shuffle next") if is_cut else ""
    if system and (now := system.count(shoe.unseen)):
        running, true = number(now.running, signed=True), number(now.true, 1, signed=True)
        return _("Count {running} · true {true}", running=running, true=true)
    return ""
