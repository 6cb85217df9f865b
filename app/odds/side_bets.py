"""What each side bet returns, counted over every way that its cards can be dealt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import perm

from app.games.cards import DECK, TEN, VALUE, Card
from app.games.rules import BlackjackRules
from app.games.side_bets import SideBetKind, offered


def side_bet_returns(rules: BlackjackRules, removed: Sequence[str] = ()) -> dict[str, float]:
    """Net winnings per unit staked on each side bet of a table, from a shoe without `removed`.

    A bare rank is removed in any suit with equal chance, and a bare T as any card that counts ten.
    """
    returns = {}
    for name, kind in offered(rules).items():
        pays, chances = kind.pays(rules), _line_chances(kind, rules.decks, tuple(removed))
        returns[name] = sum(chance * (pays[line] + 1) for line, chance in chances.items()) - 1
    return returns


@lru_cache(maxsize=16)
def _line_chances(
    kind: SideBetKind, decks: int | str, removed: tuple[str, ...]
) -> dict[str, float]:
    shoe = _SuitedShoe(decks, removed) if isinstance(decks, int) else None
    chances = dict.fromkeys(kind.lines, 0.0)
    for cards, orders in _deals(kind):
        if line := kind.line_of(cards):
            chances[line] += orders * (shoe.chance(cards) if shoe else len(DECK) ** -len(cards))
    return chances


def _deals(kind: SideBetKind) -> Iterator[tuple[tuple[Card, ...], int]]:
    """Each set of cards that a side bet can be settled on, and in how many orders it comes."""
    upcards = [(card,) for card in DECK] if kind.uses_upcard else [()]
    for own in combinations_with_replacement(DECK, 2):
        for upcard in upcards:
            yield own + upcard, len(set(own))


class _SuitedShoe:
    """A shoe counted by rank and suit, less some cards that may be only partly known."""

    def __init__(self, decks: int, removed: Sequence[str]) -> None:
        self._size = decks * len(DECK) - len(removed)
        self._copies = Counter(DECK * decks) - Counter(removed)
        self._unknown: list[tuple[frozenset[Card], int, int]] = []
        """Groups of cards: their members, how many there were, and how many of them have gone."""
        for name, gone in sorted(Counter(removed).items(), key=lambda item: item[0] == "T"):
            if len(name) == 1:
                group = frozenset(card for card in DECK if _stands_for(name, card))
                held = sum(self._copies[card] for card in group)
                held -= sum(taken for inner, _, taken in self._unknown if inner < group)
                self._unknown.append((group, held, gone))

    def chance(self, cards: Sequence[Card]) -> float:
        """The chance that these cards come next, in this order."""
        ways = 1.0
        for card in set(cards):
            ways *= perm(self._copies[card], cards.count(card))
        for group, held, gone in self._unknown:
            # The chance that none of these very cards is among those that have gone.
            wanted = sum(card in group for card in cards)
            ways *= perm(held - gone, wanted) / max(perm(held, wanted), 1)
        return ways / perm(self._size, len(cards))


def _stands_for(rank: str, card: Card) -> bool:
    return VALUE[card] == TEN if rank == "T" else card[0] == rank
