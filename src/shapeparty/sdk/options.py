"""Reads a game's options from JSON, and refuses a wrong one by name."""

from collections.abc import Mapping

import msgspec

from shapeparty.refusal import Refused
from shapeparty.sdk.models import OptionsT


def read_options(kind: type[OptionsT], given: Mapping[str, object]) -> OptionsT:
    types = {field.name: field.type for field in msgspec.structs.fields(kind)}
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
            raise Refused(
                "bad_option", "The option “{name}” cannot have that value ({why}).", name=name, why=error
            ) from None
    return kind(**values)
