"""Writes the client's types from the Python models, so that the two cannot drift apart."""

import json
import sys
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Raw, Struct, UnsetType
from msgspec.structs import fields

from shapeparty.games import registry
from shapeparty.rooms import actions, room
from shapeparty.sdk import bots, pose
from shapeparty.server.http.routes import albums, computer, word_lists
from shapeparty.server.ws import messages

TARGET = Path(__file__).parents[1] / "web/src/net/protocol.ts"
HEADER = "// Generated from the Python models by scripts/types. Do not edit.\n"

# A client may leave out a field that has a default; the server always sends every field.
SENT: dict[str, Any] = {
    "GameMove": registry.AnyMove,
    "Action": actions.Action,
    "ClientMessage": messages.ClientMessage,
}
RECEIVED: dict[str, Any] = {
    "Emote": messages.Emote,
    "GameName": registry.GameName,
    "Layout": room.Layout,
    "Limb": pose.Limb,
    "Pace": room.Pace,
    "Strength": bots.Strength,
    "Way": pose.Way,
    "WordSource": room.WordSource,
    "GameView": registry.AnyView,
    "AnyScoresheet": registry.AnyScoresheet,
    "ServerMessage": messages.ServerMessage,
    "HttpAnswer": messages.NewRoom
    | messages.RoomInfo
    | word_lists.WordList
    | albums.AlbumView
    | computer.Overview
    | computer.SharingView,
}
SIMPLE: dict[object, str] = {
    Any: "unknown",
    NoneType: "null",
    Raw: "Action",
    bool: "boolean",
    float: "number",
    int: "number",
    str: "string",
}


class Declarations:
    def __init__(self) -> None:
        self._structs: dict[str, type[Struct]] = {}
        self._aliases: dict[Any, str] = {}
        self.text: dict[str, str] = {}

    def alias(self, name: str, hint: Any, *, sent: bool) -> None:
        self.text[name] = f"export type {name} = {self._spell(hint, sent)};\n"
        self._aliases[hint] = name

    def _spell(self, hint: Any, sent: bool) -> str:
        if known := SIMPLE.get(hint) or self._aliases.get(hint):
            return known
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._spell(parts[0], sent)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin is None:
            return self._struct(hint, sent)
        spelled = [self._spell(part, sent) for part in parts if part not in (..., UnsetType)]
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(spelled))
        if origin is dict:
            return f"Record<{spelled[0]}, {spelled[1]}>"
        if origin is tuple and ... not in parts:
            return f"[{', '.join(spelled)}]"
        return f"({spelled[0]})[]" if " | " in spelled[0] else f"{spelled[0]}[]"

    def _struct(self, struct: type[Struct], sent: bool) -> str:
        name, config = struct.__name__, struct.__struct_config__
        if name in self._structs:
            if self._structs[name] is not struct:
                sys.exit(f"Two models are called {name}.")
            return name
        self._structs[name] = struct
        members = [f"{config.tag_field}: {json.dumps(config.tag)}"] if config.tag else []
        for field in fields(struct):
            optional = not field.required and field.type is not Raw and (sent or config.omit_defaults)
            members.append(f"{field.encode_name}{'?' if optional else ''}: {self._spell(field.type, sent)}")
        if config.array_like:
            self.text[name] = f"export type {name} = [{', '.join(members)}];\n"
        else:
            self.text[name] = f"export interface {name} {{\n" + "".join(f"  {m};\n" for m in members) + "}\n"
        return name


def typescript() -> str:
    declarations = Declarations()
    for sent, aliases in ((False, RECEIVED), (True, SENT)):
        for name, hint in aliases.items():
            declarations.alias(name, hint, sent=sent)
    return "\n".join([HEADER, *(text for _, text in sorted(declarations.text.items()))])


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8")
