"""Who is training for which table, and what each kind of hand is called."""

from typing import NamedTuple

from app.coach.spots import Kind
from app.games.cards import Card
from app.games.chance import Chance
from app.games.rules import BlackjackRules
from app.play.coaching import Coach
from app.play.tables import Table
from app.views.players import Player


class Course(NamedTuple):
    player: Player
    table: Table
    coach: Coach
    chance: Chance

    @property
    def rules(self) -> BlackjackRules:
        assert isinstance(self.table.rules, BlackjackRules)
        return self.table.rules

    def weak_spots(self) -> frozenset[str]:
        """Reads the database, so it is not for the UI thread."""
        return self.coach.weak_spots(self.player.id, self.table)


class Subject(NamedTuple):
    title: str
    tab: str
    meaning: str
    example: tuple[Card, Card]


SUBJECTS: dict[Kind, Subject] = {
    "hard": Subject("Hard totals", "Hard", "No ace that can drop to 1", ("TS", "6H")),
    "soft": Subject("Soft totals", "Soft", "An ace counts 11, for now", ("AD", "7C")),
    "pair": Subject("Pairs", "Pairs", "To split or not to split", ("8C", "8H")),
    "ace": Subject("Aces", "Aces", "Fix it as 1 or as 11", ("7D", "AS")),
}
MISTAKES = "Your mistakes"
