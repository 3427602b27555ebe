"""The settings and options that a room starts from, and the variant that suits who is there."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from shapeparty.games.registry import GAMES, VARIANTS
from shapeparty.rooms import seating
from shapeparty.rooms.room import Room, RoomKind, Settings
from shapeparty.sdk.game import Game

_OPEN = {
    "names": "free",
    "self_rename": True,
    "reactions": True,
    "show_code": True,
    "approve_shapes": False,
    "stand_in": True,
}
_STRICT = {**_OPEN, "self_rename": False, "stand_in": False}

SETTINGS_OF: Mapping[RoomKind, Mapping[str, object]] = {
    "friends": _OPEN,
    "class": {**_STRICT, "names": "filtered", "reactions": False},
    "stream": {
        **_STRICT,
        "names": "generated",
        "show_code": False,
        "approve_shapes": True,
        "together": False,
    },
}


def options_for(room: Room, game: Game[Any, Any]) -> Mapping[str, Any]:
    """What the host has set goes before what the room's settings imply."""
    return {**_implied(room.settings, game), **room.options.get(game.name, {})}


def with_options(room: Room, chosen: dict[str, Any]) -> Room:
    """Replaces what the host has set for the chosen game, and what its variants share with it."""
    game, options = GAMES[room.settings.game], dict(room.options)
    for variant in VARIANTS[game.name]:
        shared = {*game.shared_options} & {*variant.shared_options}
        if shared:
            own = {name: value for name, value in options.get(variant.name, {}).items() if name not in shared}
            options[variant.name] = own | {name: value for name, value in chosen.items() if name in shared}
    return replace(room, options={**options, game.name: chosen})


def follow_settings(room: Room, before: Settings) -> Room:
    """When a setting changes what it implies, that overrules what the host had set for those options."""
    options = {}
    for name, chosen in room.options.items():
        changed = dict(_implied(before, GAMES[name]).items() ^ _implied(room.settings, GAMES[name]).items())
        options[name] = {option: value for option, value in chosen.items() if option not in changed}
    return replace(room, options=options)


def with_fitting_game(room: Room) -> Room:
    if not room.settings.fit_game or room.match:
        return room
    variants, present = VARIANTS[room.settings.game], len(seating.ready(room))
    playable = [game for game in variants if game.seats[0] <= present] or variants
    # A host who has arranged tables wants them.
    game = next((game for game in playable if present in game.seats and not room.table_plan), playable[0])
    return replace(room, settings=replace(room.settings, game=game.name))


def _implied(settings: Settings, game: Game[Any, Any]) -> dict[str, Any]:
    return {
        **(game.without_race if settings.one_screen else {}),
        **(game.for_children if settings.children else {}),
    }
