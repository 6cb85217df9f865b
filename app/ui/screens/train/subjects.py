"""What each kind of hand is called."""

from typing import NamedTuple

from app.coach.spots import Kind
from app.games.cards import Card
from app.language import N_


class Subject(NamedTuple):
    """Its words are still to be translated."""

    title: str
    tab: str
    drill: str
    meaning: str
    example: tuple[Card, Card]


SUBJECTS: dict[Kind, Subject] = {
    "hard": Subject(
        N_("Hard totals"),
        N_("Hard"),
        N_("Drill hard totals"),
        N_("No ace that can drop to 1"),
        ("TS", "6H"),
    ),
    "soft": Subject(
        N_("Soft totals"),
        N_("Soft"),
        N_("Drill soft totals"),
        N_("An ace counts 11, for now"),
        ("AD", "7C"),
    ),
    "pair": Subject(
        N_("Pairs"), N_("Pairs"), N_("Drill pairs"), N_("To split or not to split"), ("8C", "8H")
    ),
    "ace": Subject(
        N_("Aces"), N_("Aces"), N_("Drill aces"), N_("Fix it as 1 or as 11"), ("7D", "AS")
    ),
}
