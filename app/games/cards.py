"""Cards are two letters, rank then suit: "TS" is the ten of spades."""

from collections.abc import Iterable

from app.games.errors import RefusedError
from app.language import N_, _

Card = str

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

ACE = 1
TEN = 10
VALUE: dict[str, int] = {
    rank + suit: min(index + 1, TEN) for index, rank in enumerate(RANKS) for suit in ("", *SUITS)
}
"""What a card or a bare rank counts, with the ace as 1."""

_NAMES = {
    "AS": N_("the ace of spades"),
    "JS": N_("the jack of spades"),
    "QS": N_("the queen of spades"),
    "KS": N_("the king of spades"),
    "S": N_("the {number} of spades"),
    "AH": N_("the ace of hearts"),
    "JH": N_("the jack of hearts"),
    "QH": N_("the queen of hearts"),
    "KH": N_("the king of hearts"),
    "H": N_("the {number} of hearts"),
    "AD": N_("the ace of diamonds"),
    "JD": N_("the jack of diamonds"),
    "QD": N_("the queen of diamonds"),
    "KD": N_("the king of diamonds"),
    "D": N_("the {number} of diamonds"),
    "AC": N_("the ace of clubs"),
    "JC": N_("the jack of clubs"),
    "QC": N_("the queen of clubs"),
    "KC": N_("the king of clubs"),
    "C": N_("the {number} of clubs"),
}


def parse_cards(text: str) -> list[str]:
    """Read cards as people type them. One given without a suit comes back as a bare rank."""
    return [_parse_card(word) for word in text.replace(",", " ").split()]


def _parse_card(word: str) -> str:
    name = word.upper().replace("10", "T", 1)
    if name not in VALUE or not word.isascii():
        raise RefusedError(
            _(
                "{word} is not a card. Use A, 2 to 10, T, J, Q or K, with or without S, H, D or C.",
                word=repr(word),
            )
        )
    return name


def rank_name(card: Card) -> str:
    """The rank as it is printed on the card."""
    return "10" if card[0] == "T" else card[0]


def card_name(card: Card) -> str:
    """The card in words, such as "the ace of spades": its article may depend on the rank."""
    return _(_NAMES.get(card) or _NAMES[card[1]], number=rank_name(card))


def count_values(cards: Iterable[Card]) -> tuple[int, ...]:
    """How many aces, twos, ... and ten-counts there are among the cards."""
    counts = [0] * TEN
    for card in cards:
        counts[VALUE[card] - 1] += 1
    return tuple(counts)
