"""The rules of a blackjack table as lists of choices, for editing them on the screen."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import inspect, structs

from app.games.clashes import ContradictionError, reconcile
from app.games.money import WHOLE, dollars
from app.games.rules import BlackjackRules, Rules
from app.language import N_, _, number, percent


class RuleChoice(NamedTuple):
    value: Any
    label: str
    rules: BlackjackRules
    """The table with this value, and without the features that it rules out."""


class EditableRule(NamedTuple):
    key: str
    label: str
    choices: tuple[RuleChoice, ...]
    """Those that can be played with the table's other rules. It may be just the current one."""
    current: RuleChoice


class _Wording(NamedTuple):
    label: str
    names: Mapping[Any, str] = {}
    """For the values that are words."""
    usual: tuple[Any, ...] = ()
    """The values to offer, where the key's type allows too many."""


_OFF = {(): N_("Off"), "none": N_("Off")}
_MONEY_KEYS = ("bankroll", "min_bet", "max_bet")

# Those that differ most between casinos come first.
_WORDING = {
    "decks": _Wording(N_("Decks"), {"endless": N_("Endless")}),
    "dealer_hits_soft_17": _Wording(N_("Dealer hits soft 17")),
    "blackjack_pays": _Wording(N_("Blackjack pays")),
    "double_on": _Wording(
        N_("Double on"),
        {"any": N_("Any two"), "9-11": N_("9 to 11"), "10-11": N_("10 or 11"), **_OFF},
    ),
    "double_after_split": _Wording(N_("Double after a split")),
    "max_hands": _Wording(N_("Most hands by splitting")),
    "resplit_aces": _Wording(N_("Resplit aces")),
    "hit_split_aces": _Wording(N_("Hit split aces")),
    "peek": _Wording(N_("Dealer takes a hole card")),
    "surrender": _Wording(
        N_("Surrender"),
        {True: N_("Late"), "early": N_("Early"), "early_ten": N_("Early, not to an ace")},
    ),
    "original_bets_only": _Wording(N_("Blackjack takes only the first bet")),
    "insurance": _Wording(N_("Insurance")),
    "charlie": _Wording(N_("Cards for a Charlie"), _OFF),
    "penetration": _Wording(
        N_("Dealt before a shuffle"), {0: N_("One round")}, (0, 0.5, 0.65, 0.75, 0.85)
    ),
    "pairs_pays": _Wording(N_("Pairs side bet"), _OFF, ((), (6, 12, 25), (5, 10, 30))),
    "three_card_pays": _Wording(
        N_("Three card side bet"), _OFF, ((), (5, 10, 30, 40, 100), (9, 9, 9, 9, 9))
    ),
    "betting": _Wording(N_("Betting")),
    "min_bet": _Wording(N_("Smallest bet"), usual=(1, 5, 10, 15, 25, 50, 100)),
    "max_bet": _Wording(N_("Largest bet"), usual=(50, 100, 500, 1000, 5000)),
    "bankroll": _Wording(N_("Starting bankroll"), usual=(100, 200, 500, 1000, 5000, 10_000)),
    "seats": _Wording(N_("Seats")),
    "two_card_21": _Wording(
        N_("Ace and ten"), {"blackjack": N_("Blackjack"), "ordinary": N_("Ordinary 21")}
    ),
    "dealer_stays_on": _Wording(N_("Dealer stays on")),
    "dealer_chases": _Wording(N_("Dealer draws while behind")),
    "card_limit": _Wording(N_("Most cards in a hand"), _OFF),
    "deal_order": _Wording(
        N_("Dealer’s cards"),
        {
            "player_first": N_("After the players’"),
            "dealer_first": N_("Before the players’"),
            "dealer_last": N_("After play"),
        },
    ),
    "fixed_aces": _Wording(N_("Player fixes each ace")),
}


def editable_rules(rules: BlackjackRules) -> list[EditableRule]:
    """Every rule, in the order to show them, with translated labels."""
    struct = inspect.type_info(BlackjackRules)
    assert isinstance(struct, inspect.StructType)
    types = {field.name: field.type for field in struct.fields}
    found = []
    for key, wording in _WORDING.items():
        value, values = getattr(rules, key), list(wording.usual or _values(types[key]))
        if value not in values:
            values = sorted([*values, value])
        choices = tuple(_choices(rules, key, values))
        current = next(choice for choice in choices if choice.value == value)
        found.append(EditableRule(key, _(wording.label), choices, current))
    return found


def differences(base: Rules, rules: Rules) -> dict[str, Any]:
    """The keys that a table based on `base` must set to have these rules."""
    inherited = structs.asdict(base)
    return {key: value for key, value in structs.asdict(rules).items() if value != inherited[key]}


def _values(kind: inspect.Type) -> list[Any]:
    match kind:
        case inspect.Metadata():
            return _values(kind.type)
        case inspect.BoolType():
            return [False, True]
        case inspect.IntType(ge=int(low), le=int(high)):
            return list(range(low, high + 1))
        case inspect.LiteralType():
            return list(kind.values)
        case inspect.UnionType():
            return [value for member in kind.types for value in _values(member)]
    raise TypeError(f"List the usual values of {kind}")


def _choices(rules: BlackjackRules, key: str, values: list[Any]) -> Iterator[RuleChoice]:
    for value in values:
        with suppress(ContradictionError):
            changed = reconcile(structs.replace(rules, **{key: value}), [key])
            yield RuleChoice(value, _label(key, value), changed)


def _label(key: str, value: Any) -> str:
    if name := _WORDING[key].names.get(value):
        return _(name)
    if key in _MONEY_KEYS:
        return dollars(value * WHOLE)
    if key == "penetration":
        return percent(value)
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    if isinstance(value, tuple):
        return " · ".join(map(number, value))
    return value if isinstance(value, str) else number(value)
