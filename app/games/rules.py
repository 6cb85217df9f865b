"""The rules that a table file can set.

To add one, define it in BlackjackRules, apply it in `Round` and in the solver, and give it a
sentence in `explain`. Its storage, its row in the rule editor and its line in the manual follow
from the definition, and tests/games/test_every_rule.py fails for a step that is left out.
"""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache, cached_property
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_type_hints

from msgspec import Meta, Struct

from app.games.side_bets import SIDE_BETS, PayTables, SideBetKind, offered
from app.language import N_

MAX_SEATS = 5

DealOrder = Literal["player_first", "dealer_first", "dealer_last"]
WholeAmount = Annotated[int, Meta(ge=1, le=1_000_000, extra={"money": True})]
_DECKS = {"units": {"deck": 1, "decks": 1}}
_CARDS = {"units": {"card": 1, "cards": 1}}
_OFF = {(): N_("Off"), "none": N_("Off")}


class Need(Enum):
    """What a rule may need of the others, in the order in which they are checked.

    Each has the key that decides it, a test that it is met, and the refusal if it is not.
    """

    def __init__(self, key: str, is_met: Callable[["BlackjackRules"], bool], message: str) -> None:
        self.key, self.is_met, self.message = key, is_met, message

    BETTING = (
        "betting",
        lambda rules: rules.betting,
        N_("{feature} cannot go with {other}: nobody bets at this table."),
    )
    SOFT_ACES = (
        "fixed_aces",
        lambda rules: not rules.fixed_aces,
        N_("{feature} cannot go with {other}: hands can only hit or stay."),
    )
    DEALER_LAST = (
        "deal_order",
        lambda rules: not rules.has_upcard,
        N_("{feature} cannot go with {other}: it needs dealer_last."),
    )
    UPCARD = (
        "deal_order",
        lambda rules: rules.has_upcard,
        N_("{feature} cannot go with {other}: there is no upcard."),
    )
    PEEK_IF_LATE = (
        "peek",
        lambda rules: rules.peek or rules.has_early_surrender,
        N_("{feature} cannot go with {other}: late surrender comes after the dealer's peek."),
    )
    NO_PEEK_IF_EARLY = (
        "peek",
        lambda rules: not (rules.peek and rules.has_early_surrender),
        N_("{feature} cannot go with {other}: early surrender needs peek = false."),
    )
    NO_PEEK = (
        "peek",
        lambda rules: not rules.peek,
        N_("{feature} cannot go with {other}: it needs peek = false."),
    )
    BLACKJACKS = (
        "two_card_21",
        lambda rules: rules.has_blackjacks,
        N_("{feature} cannot go with {other}: there are no blackjacks."),
    )
    THREE_HANDS = (
        "max_hands",
        lambda rules: rules.max_hands >= 3,
        N_("{feature} cannot go with {other}: a resplit makes a third hand."),
    )
    SPLITTING = (
        "max_hands",
        lambda rules: rules.max_hands >= 2,
        N_("{feature} cannot go with {other}: there is no splitting."),
    )
    NO_CHASING = (
        "dealer_chases",
        lambda rules: not rules.dealer_chases,
        N_("{feature} cannot go with {other}: only one hand is chased."),
    )
    NO_CARD_LIMIT = (
        "card_limit",
        lambda rules: rules.card_limit == "none",
        N_("{feature} cannot go with {other}: a long hand either wins or just stays."),
    )


class Rule(NamedTuple):
    """What the rule editor and the manual say of a rule, and what it needs."""

    label: str
    meaning: str = ""
    """For the manual, where the label does not say it all."""
    needs: tuple[Need, ...] = ()
    """These hold for any value but the default."""
    names: Mapping[Any, str] = {}
    """The editor's labels for the values that are words."""
    usual: tuple[Any, ...] = ()
    """The values that the editor offers, where the type allows too many."""


_EXTRA_MOVE = (Need.BETTING, Need.SOFT_ACES)


class BlackjackRules(
    PayTables, frozen=True, kw_only=True, dict=True, tag_field="game", tag="blackjack"
):
    """One blackjack table. Field names are the keys of a table file; amounts are dollars.

    The defaults are the plainest game: one deck, hit or stay, nobody bets. Saved data leaves
    them out, so neither a key nor its default may change. The order is the rule editor's: what
    differs most between casinos comes first.
    """

    decks: Annotated[
        Annotated[int, Meta(ge=1, le=8, extra=_DECKS)] | Literal["endless"],
        Rule(N_("Decks"), names={"endless": N_("Endless")}),
    ] = 1
    dealer_hits_soft_17: Annotated[bool, Rule(N_("Dealer hits soft 17"))] = False
    blackjack_pays: Annotated[
        Literal["3:2", "6:5", "1:1", "2:1"],
        Meta(extra={"words": {"even_money": "1:1"}}),
        Rule(N_("Blackjack pays"), needs=(Need.BETTING, Need.BLACKJACKS)),
    ] = "1:1"
    double_on: Annotated[
        Literal["any", "9-11", "10-11", "none"],
        Rule(
            N_("Double on"),
            "Any two cards, or a range of hard totals.",
            needs=_EXTRA_MOVE,
            names={"any": N_("Any two"), "9-11": N_("9 to 11"), "10-11": N_("10 or 11"), **_OFF},
        ),
    ] = "none"
    double_after_split: Annotated[bool, Rule(N_("Double after a split"))] = False
    max_hands: Annotated[
        int,
        Meta(ge=1, le=4),
        Rule(
            N_("Most hands by splitting"),
            "1 is no splitting.",
            needs=(*_EXTRA_MOVE, Need.NO_CHASING),
        ),
    ] = 1
    resplit_aces: Annotated[
        bool,
        Rule(
            N_("Resplit aces"), "A new pair of aces can split or stay.", needs=(Need.THREE_HANDS,)
        ),
    ] = False
    hit_split_aces: Annotated[
        bool, Rule(N_("Hit split aces"), "They still may not double.", needs=(Need.SPLITTING,))
    ] = False
    peek: Annotated[
        bool,
        Rule(
            N_("Dealer takes a hole card"),
            "Without one, a dealer blackjack shows last, and takes doubles and splits too.",
        ),
    ] = True
    surrender: Annotated[
        bool | Literal["early", "early_ten"],
        Meta(extra={"words": {"late": True}}),
        Rule(
            N_("Surrender"),
            '`true` is late surrender. With `"early"`, half the bet returns whatever the dealer '
            'draws. `"early_ten"` is the same, but not against an ace.',
            needs=(*_EXTRA_MOVE, Need.UPCARD, Need.PEEK_IF_LATE, Need.NO_PEEK_IF_EARLY),
            names={True: N_("Late"), "early": N_("Early"), "early_ten": N_("Early, not to an ace")},
        ),
    ] = False
    original_bets_only: Annotated[
        bool,
        Rule(
            N_("Blackjack takes only the first bet"),
            "A dealer blackjack returns doubles and splits, even after busted split hands.",
            needs=(Need.BETTING, Need.NO_PEEK, Need.BLACKJACKS),
        ),
    ] = False
    insurance: Annotated[
        bool, Rule(N_("Insurance"), needs=(*_EXTRA_MOVE, Need.UPCARD, Need.BLACKJACKS))
    ] = False
    charlie: Annotated[
        Annotated[int, Meta(ge=5, le=7, extra=_CARDS)] | Literal["none"],
        Rule(
            N_("Cards for a Charlie"),
            "A hand of this many cards, split or not, that has not bust wins 1:1 unless the "
            "dealer has blackjack. A soft 21 may then hit.",
            needs=(Need.NO_CARD_LIMIT,),
            names=_OFF,
        ),
    ] = "none"
    penetration: Annotated[
        float,
        Meta(ge=0, le=1),
        Rule(
            N_("Dealt before a shuffle"),
            "A share of the shoe. 0 shuffles every round.",
            names={0: N_("One round")},
            usual=(0, 0.5, 0.65, 0.75, 0.85),
        ),
    ] = 0.0
    betting: Annotated[bool, Rule(N_("Betting"))] = False
    min_bet: Annotated[
        WholeAmount,
        Rule(
            N_("Smallest bet"),
            "It must be within `max_bet` and `bankroll`.",
            usual=(1, 5, 10, 15, 25, 50, 100),
        ),
    ] = 5
    max_bet: Annotated[WholeAmount, Rule(N_("Largest bet"), usual=(50, 100, 500, 1000, 5000))] = 500
    bankroll: Annotated[
        WholeAmount, Rule(N_("Starting bankroll"), usual=(100, 200, 500, 1000, 5000, 10_000))
    ] = 1000
    seats: Annotated[int, Meta(ge=1, le=MAX_SEATS), Rule(N_("Seats"), needs=(Need.NO_CHASING,))] = 1
    two_card_21: Annotated[
        Literal["blackjack", "ordinary"],
        Rule(
            N_("Ace and ten"),
            "A blackjack beats any other 21.",
            needs=(Need.SOFT_ACES,),
            names={"blackjack": N_("Blackjack"), "ordinary": N_("Ordinary 21")},
        ),
    ] = "ordinary"
    dealer_stays_on: Annotated[
        int,
        Meta(ge=17, le=20),
        Rule(N_("Dealer stays on"), "The total on which the dealer stands."),
    ] = 17
    dealer_chases: Annotated[
        bool,
        Rule(N_("Dealer draws while behind"), "The dealer also draws below the player's total."),
    ] = False
    card_limit: Annotated[
        Annotated[int, Meta(ge=3, le=10, extra=_CARDS)] | Literal["none"],
        Rule(
            N_("Most cards in a hand"),
            "A hand of this many cards must stay, the dealer's too.",
            names=_OFF,
        ),
    ] = "none"
    deal_order: Annotated[
        DealOrder,
        Rule(
            N_("Dealer’s cards"),
            '`"player_first"`: players, upcard, players, hole. `"dealer_first"`: hole, upcard, '
            'players twice. `"dealer_last"`: the dealer gets nothing until the players are done.',
            names={
                "player_first": N_("After the players’"),
                "dealer_first": N_("Before the players’"),
                "dealer_last": N_("After play"),
            },
        ),
    ] = "player_first"
    fixed_aces: Annotated[
        bool,
        Rule(
            N_("Player fixes each ace"),
            "Each counts 1 or 11, as chosen when it arrives.",
            needs=(Need.DEALER_LAST,),
        ),
    ] = False

    @cached_property
    def has_upcard(self) -> bool:
        return self.deal_order != "dealer_last"

    @cached_property
    def has_hole_card(self) -> bool:
        return self.peek and self.has_upcard

    @cached_property
    def has_blackjacks(self) -> bool:
        return self.two_card_21 == "blackjack"

    @cached_property
    def dealer_peeks(self) -> bool:
        """Whether a dealer blackjack ends the round before any hand is played."""
        return self.has_blackjacks and self.has_hole_card

    @cached_property
    def has_side_bets(self) -> bool:
        return bool(offered(self))

    @property
    def has_early_surrender(self) -> bool:
        return isinstance(self.surrender, str)

    @property
    def draws_on_soft_17(self) -> bool:
        """Whether a soft 17 is an exception: a dealer who stays only on 18 draws on any 17."""
        return self.dealer_hits_soft_17 and self.dealer_stays_on == 17

    @property
    def most_cards(self) -> int | Literal["none"]:
        """How many cards end a player's hand, as a Charlie or at the limit."""
        return self.card_limit if self.charlie == "none" else self.charlie

    @cached_property
    def blackjack_ratio(self) -> tuple[int, int]:
        won, staked = self.blackjack_pays.split(":")
        return int(won), int(staked)

    @cached_property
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


@cache
def rule_definitions() -> Mapping[str, Rule]:
    """Every blackjack rule by its key, in the rule editor's order."""
    pay_tables = {kind.rule_key: _pay_table_rule(kind) for kind in SIDE_BETS.values()}
    found: dict[str, Rule] = {}
    for key, annotation in get_type_hints(BlackjackRules, include_extras=True).items():
        if key == "betting":
            found |= pay_tables
        if key in BlackjackRules.__struct_fields__ and key not in pay_tables:
            if not (rules := [part for part in get_args(annotation) if isinstance(part, Rule)]):
                raise TypeError(f"Annotate BlackjackRules.{key} with its Rule.")
            found[key] = rules[0]
    return found


def _pay_table_rule(kind: SideBetKind) -> Rule:
    lines = ", ".join(kind.lines.values()).lower()
    return Rule(
        kind.rule_message,
        f"What each line pays, to 1, in this order or best first: {lines}. `[]` is no such bet.",
        needs=(Need.BETTING, Need.UPCARD) if kind.uses_upcard else (Need.BETTING,),
        names=_OFF,
        usual=((), *kind.usual_pays),
    )


def seats_at(rules: Rules) -> int:
    return rules.seats if isinstance(rules, BlackjackRules) else MAX_SEATS


def seat_range(rules: Rules) -> str:
    """For the command line, so in English."""
    return "one seat" if seats_at(rules) == 1 else f"1 to {seats_at(rules)} seats"
