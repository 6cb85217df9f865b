"""The rules that a table file can set, and which of them cannot stand together."""

from collections.abc import Collection, Iterator
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, structs

from app.games.errors import RefusedError
from app.language import N_, _

MAX_SEATS = 5

WholeAmount = Annotated[int, Meta(ge=1, le=1_000_000, extra={"money": True})]


class BlackjackRules(Struct, frozen=True, kw_only=True, tag_field="game", tag="blackjack"):
    """One blackjack table. Field names are the keys of a table file; amounts are dollars.

    The defaults are the plainest game: one deck, hit or stay, nobody bets.
    """

    decks: Annotated[int, Meta(ge=1, le=8)] | Literal["endless"] = 1
    penetration: Annotated[float, Meta(ge=0, le=1)] = 0.0
    """The share of the shoe dealt before a shuffle; 0 shuffles every round."""
    deal_order: Literal["player_first", "dealer_first", "dealer_last"] = "player_first"
    """`dealer_last` deals the dealer nothing until every hand has been played."""
    seats: Annotated[int, Meta(ge=1, le=MAX_SEATS)] = 1

    two_card_21: Literal["blackjack", "ordinary"] = "ordinary"
    peek: bool = True
    """False deals no hole card, so a dealer blackjack shows only after the players act."""
    fixed_aces: bool = False
    """The player fixes each ace as 1 or 11 when it arrives."""
    card_limit: Annotated[int, Meta(ge=3, le=10)] | Literal["none"] = "none"
    """A hand of this many cards must stay, the dealer's too."""

    dealer_stays_on: Annotated[int, Meta(ge=17, le=20)] = 17
    dealer_hits_soft_17: bool = False
    dealer_chases: bool = False
    """The dealer also draws while below the player's total."""

    betting: bool = False
    bankroll: WholeAmount = 1000
    min_bet: WholeAmount = 5
    max_bet: WholeAmount = 500
    blackjack_pays: Literal["3:2", "6:5", "1:1"] = "1:1"
    double_on: Literal["any", "9-11", "10-11", "none"] = "none"
    double_after_split: bool = False
    max_hands: Annotated[int, Meta(ge=1, le=4)] = 1
    resplit_aces: bool = False
    surrender: bool = False
    insurance: bool = False

    @property
    def has_upcard(self) -> bool:
        return self.deal_order != "dealer_last"

    @property
    def has_hole_card(self) -> bool:
        return self.peek and self.has_upcard

    @property
    def has_blackjacks(self) -> bool:
        return self.two_card_21 == "blackjack"

    @property
    def dealer_peeks(self) -> bool:
        """Whether a dealer blackjack ends the round before any hand is played."""
        return self.has_blackjacks and self.has_hole_card

    @property
    def blackjack_ratio(self) -> tuple[int, int]:
        won, staked = self.blackjack_pays.split(":")
        return int(won), int(staked)

    @property
    def lowest_double(self) -> int | None:
        """The lowest hard total that may double, where `double_on` is a range."""
        return {"9-11": 9, "10-11": 10}.get(self.double_on)

    def may_double(self, total: int, soft: bool) -> bool:
        """Whether `double_on` covers this two-card total."""
        if self.double_on == "any":
            return True
        lowest = self.lowest_double
        return lowest is not None and not soft and lowest <= total <= 11

    def dealer_draws(self, total: int, soft: bool, cards: int, player_total: int) -> bool:
        if cards == self.card_limit:
            return False
        return (
            total < self.dealer_stays_on
            or (self.dealer_hits_soft_17 and soft and total == 17)
            or (self.dealer_chases and total < player_total)
        )


class DiceRules(Struct, frozen=True, kw_only=True, tag_field="game", tag="dice"):
    """Over/Under 7. Amounts are coins."""

    bankroll: WholeAmount = 1000
    seven_pays: Annotated[int, Meta(ge=1, le=10, extra={"suffix": ":1"})] = 4


Rules = BlackjackRules | DiceRules


def seats_at(rules: Rules) -> int:
    return rules.seats if isinstance(rules, BlackjackRules) else 1


def seat_range(rules: Rules) -> str:
    """For the command line, so in English."""
    return "one seat" if seats_at(rules) == 1 else f"1 to {seats_at(rules)} seats"


class ContradictionError(RefusedError):
    """Rules that cannot be played together. `keys` are the ones at odds."""

    def __init__(self, reason: str, keys: tuple[str, ...]) -> None:
        super().__init__(reason)
        self.keys = keys


class _Clash(NamedTuple):
    feature: str
    blocked_by: str
    reason: str


def reconcile(rules: BlackjackRules, stated: Collection[str]) -> BlackjackRules:
    """Return rules that can be played, or raise ContradictionError.

    `stated` holds the keys that the author set. A feature that was only inherited gives way to
    them, so `peek = false` at the casino turns surrender off; one that was stated is refused.
    """
    plain = BlackjackRules()
    while clash := next(_clashes(rules), None):
        if clash.feature in stated:
            raise ContradictionError(clash.reason, (clash.feature, clash.blocked_by))
        rules = structs.replace(rules, **{clash.feature: getattr(plain, clash.feature)})
    if rules.betting:
        for ceiling in ("max_bet", "bankroll"):
            if rules.min_bet > (amount := getattr(rules, ceiling)):
                reason = _(
                    "min_bet ({low}) is above {key} ({high}).",
                    low=rules.min_bet,
                    key=ceiling,
                    high=amount,
                )
                raise ContradictionError(reason, ("min_bet", ceiling))
    return rules


def _clashes(rules: BlackjackRules) -> Iterator[_Clash]:
    plain = BlackjackRules()
    wagers = ("double_on", "max_hands", "surrender", "insurance")
    # (it applies, the key behind it, the features that it rules out, why)
    obstacles = (
        (
            not rules.betting,
            "betting",
            (*wagers, "blackjack_pays"),
            N_("{feature} cannot go with {other}: nobody bets at this table."),
        ),
        (
            rules.fixed_aces,
            "fixed_aces",
            (*wagers, "two_card_21"),
            N_("{feature} cannot go with {other}: hands can only hit or stay."),
        ),
        (
            rules.has_upcard,
            "deal_order",
            ("fixed_aces",),
            N_("{feature} cannot go with {other}: it needs dealer_last."),
        ),
        (
            not rules.has_upcard,
            "deal_order",
            ("surrender", "insurance"),
            N_("{feature} cannot go with {other}: there is no upcard."),
        ),
        (
            not rules.peek,
            "peek",
            ("surrender",),
            N_("{feature} cannot go with {other}: late surrender comes after the dealer's peek."),
        ),
        (
            not rules.has_blackjacks,
            "two_card_21",
            ("insurance", "blackjack_pays"),
            N_("{feature} cannot go with {other}: there are no blackjacks."),
        ),
        (
            rules.max_hands < 3,
            "max_hands",
            ("resplit_aces",),
            N_("{feature} cannot go with {other}: a resplit makes a third hand."),
        ),
        (
            rules.dealer_chases,
            "dealer_chases",
            ("seats", "max_hands"),
            N_("{feature} cannot go with {other}: only one hand is chased."),
        ),
    )
    for applies, key, features, why in obstacles:
        for feature in features:
            if applies and getattr(rules, feature) != getattr(plain, feature):
                reason = _(why, feature=_setting(rules, feature), other=_setting(rules, key))
                yield _Clash(feature, key, reason)


def _setting(rules: BlackjackRules, key: str) -> str:
    return f"{key} = {str(getattr(rules, key)).lower()}"
