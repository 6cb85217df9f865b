"""Says, in one sentence, which values a field's type allows."""

from msgspec import inspect

from app.language import _
from config.faults import either
from config.key_names import KEY_CODES


def describe_allowed(kind: inspect.Type) -> str:
    """Each shape of type has a whole sentence of its own, so that it can be translated."""
    match members_of(kind):
        case [inspect.IntType(ge=low, le=high)]:
            return _("Use a whole number from {low} to {high}.", low=low, high=high)
        case [inspect.IntType(ge=low, le=high), inspect.LiteralType() as words]:
            return _(
                "Use a whole number from {low} to {high}, or {choices}.",
                low=low,
                high=high,
                choices=either(_written(words)),
            )
        case [inspect.FloatType(ge=low, le=high)]:
            return _("Use a number from {low} to {high}.", low=low, high=high)
        case [inspect.StrType(min_length=low, max_length=high)]:
            return _("Use one line of text, {low} to {high} characters long.", low=low, high=high)
        case [inspect.StrType(min_length=low, max_length=high), inspect.LiteralType() as words]:
            return _(
                "Use {choices}, or one line of text, {low} to {high} characters long.",
                choices=either(_written(words)),
                low=low,
                high=high,
            )
        case [inspect.VarTupleType(item_type=item)]:
            extra = kind.extra if isinstance(kind, inspect.Metadata) else None
            return _describe_list(item, (extra or {}).get("lengths", ()))
    return _describe_choices(kind)


def _describe_choices(kind: inspect.Type) -> str:
    match members_of(kind):
        case [inspect.BoolType()]:
            return _("Use true or false.")
        case [inspect.LiteralType() as words]:
            return _("Use {choices}.", choices=either(_written(words)))
        case [inspect.BoolType(), inspect.LiteralType() as words]:
            return _("Use {choices}.", choices=either(["true", "false", *_written(words)]))
        case [inspect.LiteralType() as words, inspect.LiteralType() as others]:
            return _(
                "Use {choices}, or {others}.",
                choices=either(_written(words)),
                others=either(_written(others)),
            )
    raise TypeError(f"No description for {kind}")


def _describe_list(item: inspect.Type, lengths: tuple[int, ...]) -> str:
    match members_of(item):
        case [inspect.IntType(ge=low, le=high)] if lengths:
            return _(
                "Use a list of {lengths} items, each a whole number from {low} to {high}.",
                lengths=either(lengths),
                low=low,
                high=high,
            )
        case [inspect.LiteralType(values=names)] if set(names) == KEY_CODES.keys():
            return _('Use names of keys, such as "x", "1", "space" or "left ctrl".')
        case [inspect.StrType(min_length=low, max_length=high)] if not lengths:
            return _(
                "Use a list, each one line of text, {low} to {high} characters long.",
                low=low,
                high=high,
            )
    raise TypeError(f"No description for a list of {item}")


def members_of(kind: inspect.Type) -> list[inspect.Type]:
    """The types that a field may take, without their metadata, and with fixed choices last."""
    if isinstance(kind, inspect.Metadata):
        choices = (kind.extra or {}).get("choices")
        return [inspect.LiteralType(tuple(choices))] if choices else members_of(kind.type)
    if isinstance(kind, inspect.UnionType):
        members = (member for one in kind.types for member in members_of(one))
        return sorted(members, key=lambda member: isinstance(member, inspect.LiteralType))
    return [kind]


def _written(choices: inspect.LiteralType) -> list[str]:
    return [f'"{one}"' if isinstance(one, str) else str(one) for one in choices.values]
