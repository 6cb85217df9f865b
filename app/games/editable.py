"""The rules of a blackjack table as lists of choices, for editing them on the screen."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from msgspec import inspect, structs

from app.games.clashes import ContradictionError, reconcile
from app.games.money import WHOLE, dollars
from app.games.rules import BlackjackRules, Rules, rule_definitions
from app.language import _, number, percent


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


def editable_rules(rules: BlackjackRules) -> list[EditableRule]:
    """Every rule, in the order to show them, with translated labels."""
    found = []
    for key, rule in rule_definitions().items():
        value, values = getattr(rules, key), usual_values(key)
        if value not in values:
            values = sorted([*values, value])
        choices = tuple(_choices(rules, key, values))
        current = next(choice for choice in choices if choice.value == value)
        found.append(EditableRule(key, _(rule.label), choices, current))
    return found


def differences(base: Rules, rules: Rules) -> dict[str, Any]:
    """The keys that a table based on `base` must set to have these rules."""
    inherited = structs.asdict(base)
    return {key: value for key, value in structs.asdict(rules).items() if value != inherited[key]}


def usual_values(key: str) -> list[Any]:
    """The values of a rule that the editor offers."""
    return list(rule_definitions()[key].usual or _values(_types()[key]))


@cache
def _types() -> dict[str, inspect.Type]:
    struct = inspect.type_info(BlackjackRules)
    assert isinstance(struct, inspect.StructType)
    return {field.name: field.type for field in struct.fields}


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
    if name := rule_definitions()[key].names.get(value):
        return _(name)
    match _types()[key]:
        case inspect.Metadata(extra={"money": True}):
            return dollars(value * WHOLE)
        case inspect.FloatType():
            return percent(value)
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    if isinstance(value, tuple):
        return " · ".join(map(number, value))
    return value if isinstance(value, str) else number(value)
