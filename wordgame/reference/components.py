"""Payloads' types as JSON Schema. Every TypedDict and enum becomes one named component."""

import inspect
from datetime import datetime
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from drf_spectacular.plumbing import ComponentRegistry, ResolvedComponent, resolve_type_hint

from accounts.instants import Instant

Schema = dict[str, Any]

# Features use the same words, and a document has one set of names. The first start of a module's path that fits counts.
PREFIXES = {
    "clubs": "Club",
    "matches.my_games": "My",
    "matches.rules.match": "Match",
    "matches.rules.solo": "Solo",
    "matches.solo": "Solo",
    "moderation": "Report",
}


def name_of(kind: type) -> str:
    name = kind.__name__.removesuffix("Payload")
    prefix = next((prefix for start, prefix in PREFIXES.items() if kind.__module__.startswith(start)), "")
    return name if prefix in name else prefix + name


def schema_of(hint: Any, registry: ComponentRegistry) -> Schema:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return {**schema_of(arguments[0], registry), "description": arguments[1]}
    if origin in (Union, UnionType):
        return _either([schema_of(each, registry) for each in arguments])
    if origin is list:
        return {"type": "array", "items": schema_of(arguments[0], registry)}
    if origin is dict:
        return {"type": "object", "additionalProperties": schema_of(arguments[1], registry) or True}
    if origin is Literal or hint in (Any, NoneType):
        return {Any: {}, NoneType: {"type": "null"}}.get(hint, {"type": "string", "enum": list(arguments)})
    if is_typeddict(hint) or (inspect.isclass(hint) and issubclass(hint, Enum)):
        return named(name_of(hint), _definition(hint, registry), registry, source=hint)
    if origin is not None and len(arguments) == 1 and not inspect.isclass(origin):  # NotRequired
        return schema_of(arguments[0], registry)
    return dict(resolve_type_hint(datetime if hint is Instant else hint))  # type: ignore[no-untyped-call]


def list_of(hint: Any, registry: ComponentRegistry) -> Schema:
    properties = {
        "results": schema_of(list[hint], registry),
        "next": {"type": ["string", "null"], "description": "The URL of the next page, if there is one."},
    }
    definition = {"type": "object", "properties": properties, "required": list(properties)}
    return named(f"{name_of(hint)}List", definition, registry, source=hint)


def named(name: str, definition: Schema, registry: ComponentRegistry, *, source: type) -> Schema:
    """The registry warns if two types want one name."""
    component = ResolvedComponent(name, ResolvedComponent.SCHEMA, definition, source)  # type: ignore[no-untyped-call]
    registry.register_on_missing(component)
    return dict(component.ref)


def _definition(kind: Any, registry: ComponentRegistry) -> Schema:
    if not is_typeddict(kind):
        return dict(resolve_type_hint(kind))  # type: ignore[no-untyped-call]
    properties = {name: schema_of(hint, registry) for name, hint in get_type_hints(kind, include_extras=True).items()}
    required = [name for name in properties if name in kind.__required_keys__]
    described = {"description": inspect.cleandoc(kind.__doc__)} if kind.__doc__ else {}
    return {"type": "object", **described, "properties": properties, "required": required}


def _either(choices: list[Schema]) -> Schema:
    first, *others = choices
    if others == [{"type": "null"}] and "type" in first and "enum" not in first:
        return {**first, "type": [first["type"], "null"]}
    return {"anyOf": choices}
