"""What a player is learning, and so what the coach holds them to."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from app.coach.chart import Chart
from app.coach.indices import TAUGHT, Index, move_at
from app.coach.spots import Kind, spot_name
from app.coach.systems import HI_LO, SYSTEMS, Count, CountingSystem
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.language import _
from app.views.training import Basis, Learner

LEEWAY = 0.5
"""Nobody knows the true count more closely than this, so near an index both moves are right."""


class Standard(Struct, frozen=True):
    basis: Basis = "chart"
    system: CountingSystem = HI_LO

    @classmethod
    def of(cls, learner: Learner) -> "Standard":
        return cls(learner.basis, SYSTEMS.get(learner.system, HI_LO))

    def counts_at(self, rules: BlackjackRules) -> bool:
        """Whether it goes by the count. With an endless deck, the chart is all there is."""
        return self.basis == "indices" and rules.decks != "endless"

    @property
    def title(self) -> str:
        if self.basis == "indices":
            return _("The chart with {system} indices", system=self.system.title)
        return _("The chart") if self.basis == "chart" else _("Exact play")

    @property
    def key(self) -> str:
        """What its grades are saved under."""
        return self.system.name if self.basis == "indices" else self.basis


CHART, EXACT = Standard("chart"), Standard("exact")


class Playbook:
    """A standard, worked out for one table. `indices` are all of them, the most valuable first."""

    def __init__(self, chart: Chart, standard: Standard, indices: Sequence[Index] = ()) -> None:
        self.chart, self.standard = chart, standard
        self.indices = tuple(indices[:TAUGHT])
        """Those that the player is held to."""
        self._taught, self._known = _by_spot(self.indices), _by_spot(indices)

    def moves(self, situation: Situation) -> tuple[Move, ...]:
        """The standard's own move, then any other that it accepts. Exact play has none."""
        if self.standard.basis == "exact":
            return ()
        by_chart, count = self.chart.play(situation), self.count(situation)
        if count is None:
            return (by_chart,)
        spot = self._spot(situation)
        moves = (
            move_at(count.deciding + error, by_chart, situation.moves, indices.get(spot, ()))
            for indices in (self._taught, self._known)
            for error in (0, -LEEWAY, LEEWAY)
        )
        return tuple(dict.fromkeys(moves))

    def count(self, situation: Situation) -> Count | None:
        """None unless the standard goes by it."""
        return self.standard.system.count(situation.unseen) if self._known else None

    def _spot(self, situation: Situation) -> str:
        """A pair that cannot be split goes by the indices of its total."""
        spot = self.chart.spot(situation)
        if spot.startswith("pair") and Move.SPLIT not in situation.moves:
            kind: Kind = "soft" if situation.soft else "hard"
            return spot_name(kind, str(situation.total), situation.upcard)
        return spot


def _by_spot(indices: Sequence[Index]) -> dict[str, list[Index]]:
    found = defaultdict(list)
    for index in indices:
        found[index.spot].append(index)
    return found
