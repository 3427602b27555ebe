"""Reads a game's options from JSON, and refuses a wrong one by name."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec.inspect import LiteralType, VarTupleType, type_info

from shapeparty.refusal import Refused
from shapeparty.sdk.models import Options, OptionsT


def read_options(kind: type[OptionsT], given: Mapping[str, object]) -> OptionsT:
    types = _types_in(kind)
    values = {}
    for name, value in given.items():
        if name not in types:
            raise Refused(
                "unknown_option",
                "There is no option “{name}”. This game has: {known}.",
                name=name[:40],
                known=", ".join(types),
            )
        try:
            values[name] = msgspec.convert(value, types[name])
        except msgspec.ValidationError as error:
            raise _bad_value(name, types[name], error) from None
    return kind(**values)


@cache
def _types_in(kind: type[Options]) -> Mapping[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}


def _bad_value(name: str, hint: Any, why: msgspec.ValidationError) -> Refused:
    match type_info(hint):
        case VarTupleType(item_type=LiteralType(values=known), min_length=1):
            return Refused(
                "bad_option",
                "The option “{name}” cannot have that value ({why}). It lists one or more of: {known}.",
                name=name,
                why=why,
                known=", ".join(map(str, known)),
            )
    return Refused("bad_option", "The option “{name}” cannot have that value ({why}).", name=name, why=why)
