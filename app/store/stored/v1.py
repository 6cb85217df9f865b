"""Version 1 of the stored types. They import nothing of the engine, so it can change freely.

Saved data depends on every name, tag, default and position here. A type may gain a last field
with a default, and a Literal may gain a word. Any other change needs a migration.
A field has the name that it has in the engine: `blobs.py` refuses to load if one is missing.
To rename a field, keep its saved name with `msgspec.field(name=...)`.
"""

from typing import Any, Literal

from msgspec import Struct

StoredEnding = Literal[
    "stayed", "doubled", "surrendered", "bust", "blackjack", "21", "limit", "split ace", "charlie"
]

StoredRules = dict[str, Any]
"""By the keys of a table file."""


class _Row(Struct, array_like=True, omit_defaults=True, gc=False):
    """Stored as a list of values, without their names."""


class StoredSideBet(_Row):
    name: str
    stake: int
    line: str | None = None
    net: int = 0


class StoredShuffled(_Row, tag=0):
    discards_only: bool = False


class StoredSeated(_Row, tag=1):
    seat: int
    bet: int
    side_bets: tuple[StoredSideBet, ...] = ()


class StoredDealt(_Row, tag=2):
    seat: int
    hand: int
    card: str
    to_fix: bool = False


class StoredHoleDealt(_Row, tag=3):
    pass


class StoredPeeked(_Row, tag=4):
    pass


class StoredHoleShown(_Row, tag=5):
    card: str


class StoredAceDropped(_Row, tag=6):
    seat: int
    hand: int


class StoredMoved(_Row, tag=7):
    seat: int
    hand: int
    move: str
    stake: int = 0


class StoredEnded(_Row, tag=8):
    seat: int
    hand: int
    ending: StoredEnding


class StoredHandResult(_Row):
    outcome: Literal["blackjack", "win", "tie", "loss", "bust", "surrender", "void"]
    net: int


class StoredSettled(_Row, tag=9):
    seat: int
    result: Literal["win", "loss", "tie"]
    net: int
    returned: int
    balance: int
    hands: tuple[StoredHandResult, ...]
    insurance_net: int = 0
    side_bets: tuple[StoredSideBet, ...] = ()


class StoredSideBetSettled(_Row, tag=10):
    seat: int
    side_bet: StoredSideBet


StoredEvent = (
    StoredShuffled
    | StoredSeated
    | StoredDealt
    | StoredHoleDealt
    | StoredPeeked
    | StoredHoleShown
    | StoredAceDropped
    | StoredMoved
    | StoredEnded
    | StoredSettled
    | StoredSideBetSettled
)


class StoredShoe(Struct):
    decks: int | Literal["endless"]
    cards: list[str]
    stacked: list[str]
    needs_shuffle: bool


class StoredHand(Struct):
    cards: list[str]
    total: int
    soft: bool
    bet: int
    from_split: bool
    ace_waiting: bool
    ending: StoredEnding | None


class StoredSeat(Struct):
    hands: list[StoredHand]
    bet: int
    funds: int
    insurance: int
    side_bets: tuple[StoredSideBet, ...] = ()
    shares_with: int | None = None


class StoredTurn(Struct):
    seat: int
    hand: int
    moves: tuple[str, ...]


class StoredRound(Struct):
    rules: StoredRules
    shoe: StoredShoe
    seats: list[StoredSeat]
    to_deal: list[int]
    dealer: StoredHand
    hole: str | None
    phase: Literal["deal", "insurance", "hands", "over"]
    turn: StoredTurn | None
    events: list[StoredEvent]


class StoredRoll(_Row):
    call: str
    stake: int
    dice: tuple[int, int]
    net: int
    balance: int


class StoredSituation(_Row):
    cards: tuple[str, ...]
    total: int
    soft: bool
    upcard: str | None
    moves: tuple[str, ...]
    unseen: tuple[int, ...] | None
    bet: int
    hands: int
    funds: int
    others: int = 0


class StoredDecision(_Row):
    situation: StoredSituation
    move: str


class StoredMistake(_Row):
    rules: StoredRules
    situation: StoredSituation
    move: str
    best: str


class StoredBet(_Row):
    amount: int
    side: dict[str, int] = {}
    call: str | None = None


class StoredPurse(_Row):
    balance: int
    last_bets: tuple[StoredBet, ...] | None
    wins: int
    losses: int
    ties: int
    rounds: int
    peak: int
    best_win: int
    best_cards: tuple[str, ...]


class StoredDeparture(_Row):
    round: int
    cards: tuple[str, ...]
    upcard: str
    move: str
    best: str


class StoredChallenge(Struct):
    number: int
    pars: list[int]
    is_ranked: bool
    came_from: str | None
    mistakes: list[StoredDeparture]


class StoredMatch(Struct):
    rounds: int
    players: list[int]
    first: int
    played: int
    had_turn: list[int]
    over: bool
    scores: dict[int, int]
    challenge: StoredChallenge | None = None


class StoredSeating(Struct):
    players: list[int] = []
    decisions: list[tuple[int, StoredDecision]] = []
    purses: dict[int, StoredPurse] = {}
    match: StoredMatch | None = None
    sitting: int = 0
    hinted: list[int] = []
