"""Practice questions. They come from a full shoe, so what is on show is all that counts."""

from collections import Counter
from collections.abc import Callable, Iterable

from msgspec import Struct, structs

from app.coach.advice import Advice
from app.coach.chart import Chart
from app.coach.spots import Kind
from app.games.cards import DECK, VALUE, Card, count_values
from app.games.chance import Chance
from app.games.errors import RefusedError
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.games.situation import Situation
from app.language import N_, _
from app.odds.question import full_counts

MASTERED = 3
"""Right answers in a row after which a mistake is no longer asked."""

_RETRY_AFTER = 3
_NOTHING_TO_PRACTISE = {
    "hard": N_("This table has no hard hands to practise."),
    "soft": N_("This table has no soft hands to practise."),
    "pair": N_("This table has no pair hands to practise."),
    "ace": N_("This table has no ace hands to practise."),
}


class Topic(Struct):
    """One spot to practise, and the hands that can stand for it."""

    spot: str
    rules: BlackjackRules
    hands: tuple[Situation, ...]
    streak: int = 0


class Drill:
    """Goes round its topics in a shuffled order; one that is missed comes back soon.

    With `keep_streak`, which is told of every change, a topic leaves once it is mastered.
    """

    def __init__(
        self,
        topics: Iterable[Topic],
        advise: Callable[[BlackjackRules, Situation], Advice],
        chance: Chance,
        keep_streak: Callable[[str, int], None] | None = None,
    ) -> None:
        self._advise, self._chance, self._keep_streak = advise, chance, keep_streak
        self._queue = list(topics)
        chance.shuffle(self._queue)
        self.asked = self.right = self.streak = 0
        self.question = self._ask()
        """None once nothing is left to master."""

    @property
    def topics_left(self) -> int:
        return len(self._queue)

    def answer(self, move: Move) -> Advice:
        """Judge a move for `question`, and go on to the next question."""
        if self.question is None or move not in self.question.moves:
            raise RefusedError(_("That is not one of the choices."))
        topic = self._queue[0]
        advice = self._advise(topic.rules, self.question)
        is_right = not advice.is_mistake(move)
        streak = topic.streak + 1 if is_right else 0
        if self._keep_streak:
            self._keep_streak(topic.spot, streak)
        topic.streak = streak
        self.asked += 1
        self.right += is_right
        self.streak = self.streak + 1 if is_right else 0
        del self._queue[0]
        if not (self._keep_streak and streak >= MASTERED):
            self._queue.insert(len(self._queue) if is_right else _RETRY_AFTER, topic)
        self.question = self._ask()
        return advice

    def _ask(self) -> Situation | None:
        if not self._queue:
            return None
        hands = self._queue[0].hands
        return _with_suits(hands[self._chance.randrange(len(hands))], self._chance)


def chart_topics(chart: Chart, kind: Kind) -> list[Topic]:
    if kind not in chart.kinds:
        raise RefusedError(_(_NOTHING_TO_PRACTISE[kind]))
    rows = chart.rows + chart.charlie_rows
    cells = (cell for row in rows if row.kind == kind for cell in row.cells)
    return [Topic(cell.spot, chart.rules, cell.examples) for cell in cells if cell.examples]


def from_full_shoe(rules: BlackjackRules, situation: Situation) -> Situation:
    """The same hand, as the first after a shuffle."""
    if (full := full_counts(rules)) is None:
        return situation
    siblings = situation.cards[:1] * (situation.hands > 1)
    upcard = [situation.upcard] if situation.upcard else []
    gone = count_values([*situation.cards, *siblings, *upcard])
    unseen = tuple(held - taken for held, taken in zip(full, gone, strict=True))
    return structs.replace(situation, unseen=unseen, others=0)


def _with_suits(situation: Situation, chance: Chance) -> Situation:
    deck = list(DECK)
    chance.shuffle(deck)
    used: Counter[Card] = Counter()

    def dress(card: Card) -> Card:
        chosen = min((one for one in deck if VALUE[one] == VALUE[card]), key=used.__getitem__)
        used[chosen] += 1
        return chosen

    return structs.replace(
        situation,
        cards=tuple(map(dress, situation.cards)),
        upcard=situation.upcard and dress(situation.upcard),
    )
