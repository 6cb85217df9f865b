"""Which rules cannot be played together, and why."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from msgspec import structs

from app.games.errors import RefusedError
from app.games.rules import BlackjackRules
from app.games.side_bets import SIDE_BETS
from app.language import N_, _

_PLAIN = BlackjackRules()
_EXTRA_MOVES = ("double_on", "max_hands", "surrender", "insurance")


class ContradictionError(RefusedError):
    """Rules that cannot be played together. `keys` are the ones at odds."""

    def __init__(self, reason: str, keys: tuple[str, ...]) -> None:
        super().__init__(reason)
        self.keys = keys


class _Obstacle(NamedTuple):
    """While it `applies`, the value of `key` rules out each of `features`."""

    applies: bool
    key: str
    features: tuple[str, ...]
    message: str


def reconcile(rules: BlackjackRules, stated: Collection[str]) -> BlackjackRules:
    """Return rules that can be played, or raise ContradictionError.

    `stated` holds the keys that the author set. A feature that was only inherited gives way to
    them, so `peek = false` at the casino turns surrender off; one that was stated is refused.
    """
    while clash := next(_clashes(rules), None):
        feature, obstacle = clash
        if feature in stated:
            settings = {"feature": _setting(rules, feature), "other": _setting(rules, obstacle.key)}
            raise ContradictionError(_(obstacle.message, **settings), (feature, obstacle.key))
        rules = structs.replace(rules, **{feature: getattr(_PLAIN, feature)})
    if rules.betting:
        for key in ("max_bet", "bankroll"):
            if (low := rules.min_bet) > (high := getattr(rules, key)):
                reason = _("min_bet ({low}) is above {key} ({high}).", low=low, key=key, high=high)
                raise ContradictionError(reason, ("min_bet", key))
    return rules


def _clashes(rules: BlackjackRules) -> Iterator[tuple[str, _Obstacle]]:
    for obstacle in _obstacles(rules):
        for feature in obstacle.features:
            if obstacle.applies and getattr(rules, feature) != getattr(_PLAIN, feature):
                yield feature, obstacle


def _obstacles(rules: BlackjackRules) -> tuple[_Obstacle, ...]:
    side_bets = [kind.rule_key for kind in SIDE_BETS.values()]
    on_the_upcard = [kind.rule_key for kind in SIDE_BETS.values() if kind.uses_upcard]
    return (
        _Obstacle(
            not rules.betting,
            "betting",
            (*_EXTRA_MOVES, "blackjack_pays", "original_bets_only", *side_bets),
            N_("{feature} cannot go with {other}: nobody bets at this table."),
        ),
        _Obstacle(
            rules.fixed_aces,
            "fixed_aces",
            (*_EXTRA_MOVES, "two_card_21"),
            N_("{feature} cannot go with {other}: hands can only hit or stay."),
        ),
        _Obstacle(
            rules.has_upcard,
            "deal_order",
            ("fixed_aces",),
            N_("{feature} cannot go with {other}: it needs dealer_last."),
        ),
        _Obstacle(
            not rules.has_upcard,
            "deal_order",
            ("surrender", "insurance", *on_the_upcard),
            N_("{feature} cannot go with {other}: there is no upcard."),
        ),
        _Obstacle(
            not rules.peek and not rules.has_early_surrender,
            "peek",
            ("surrender",),
            N_("{feature} cannot go with {other}: late surrender comes after the dealer's peek."),
        ),
        _Obstacle(
            rules.peek and rules.has_early_surrender,
            "peek",
            ("surrender",),
            N_("{feature} cannot go with {other}: early surrender needs peek = false."),
        ),
        _Obstacle(
            rules.peek,
            "peek",
            ("original_bets_only",),
            N_("{feature} cannot go with {other}: it needs peek = false."),
        ),
        _Obstacle(
            not rules.has_blackjacks,
            "two_card_21",
            ("insurance", "blackjack_pays", "original_bets_only"),
            N_("{feature} cannot go with {other}: there are no blackjacks."),
        ),
        _Obstacle(
            rules.max_hands < 3,
            "max_hands",
            ("resplit_aces",),
            N_("{feature} cannot go with {other}: a resplit makes a third hand."),
        ),
        _Obstacle(
            rules.max_hands < 2,
            "max_hands",
            ("hit_split_aces",),
            N_("{feature} cannot go with {other}: there is no splitting."),
        ),
        _Obstacle(
            rules.dealer_chases,
            "dealer_chases",
            ("seats", "max_hands"),
            N_("{feature} cannot go with {other}: only one hand is chased."),
        ),
        _Obstacle(
            rules.card_limit != "none",
            "card_limit",
            ("charlie",),
            N_("{feature} cannot go with {other}: a long hand either wins or just stays."),
        ),
    )


def _setting(rules: BlackjackRules, key: str) -> str:
    value = getattr(rules, key)
    return f"{key} = {list(value) if isinstance(value, tuple) else str(value).lower()}"
