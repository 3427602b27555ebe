"""Builds the lobby's part of the view: what would happen if the host started the chosen game now."""

from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from shapeparty.games.registry import GAMES, VARIANTS, GameName
from shapeparty.languages import Language
from shapeparty.refusal import Refused
from shapeparty.rooms import goals, matches, own_words, presets, seat_option, seating
from shapeparty.rooms.actions import Start
from shapeparty.rooms.room import Room
from shapeparty.rooms.seating import Lineup
from shapeparty.rooms.view import Lobby
from shapeparty.sdk.game import Game
from shapeparty.sdk.models import Options, Setup, WordSupply
from shapeparty.sdk.options import read_options

# As many as any game deals, so a longer list behaves the same when the lobby tries a start.
_TRIAL_WORDS = tuple(map(str, range(max(game.words.most for game in GAMES.values() if game.words))))
_RELAXED = 1.5
"""A guess at how much longer a game takes with doubled timers, which people seldom use up."""


def lobby_of(room: Room, language: Language) -> Lobby | None:
    if room.in_game:
        return None
    game = GAMES[room.settings.game]
    lineup = seating.lineup(room, game)
    given = seat_option.updated(room, game, lineup)
    options = read_options(game.options, given)
    teams = seating.picked_teams(lineup) if game.teams_option else ()
    seats = max(len(lineup), game.seats[0])
    goal = game.goal(seats, options) if game.goal else None
    tables = seating.split(room, game)
    start = Start(room.settings.game, dict(given))
    blocker = _blocker(room, start, language)
    return Lobby(
        options=options,
        min_seats=game.seats[0],
        max_seats=game.seats[-1],
        lineup=tuple(guest.id for guest in lineup),
        teams=tuple(tuple(lineup[seat].id for seat in team) for team in teams),
        split=tuple(map(len, tables)),
        tables=tuple(tuple(guest.id for guest in table) for table in tables) if len(tables) > 1 else (),
        arranged=bool(room.table_plan),
        blocker=blocker,
        # Smaller tables need no more than one large one, so a trial is seldom needed.
        split_blocker=_blocker(room, replace(start, split=True), language)
        if blocker and len(tables) > 1
        else blocker,
        own_words=room.own_words,
        words_from=room.words_from,
        words_needed=own_words.needed(game, seats, options),
        missed_words=len(room.missed_words) if game.words else 0,
        album=room.last_album,
        album_edits=room.album_edits,
        minutes={each.name: length for each in VARIANTS[game.name] if (length := _minutes(room, each))},
        without_race=_without_race(game, lineup, options),
        goal=goals.team_goal(goal, goals.best_of(room, game.name, goal)),
    )


def _blocker(room: Room, start: Start, language: Language) -> str | None:
    """Tries the start with placeholder words, so that the reason is the one that a real start would get."""
    try:
        lineups, options = matches.lineups_and_options(room, start, seed=0)
    except Refused as refusal:
        return refusal.worded(language)
    own = own_words.to_deal_from(room, start.game, _TRIAL_WORDS[: room.own_words])
    words = WordSupply(_TRIAL_WORDS[: len(own)], room.settings.words == "mixed", first=room.missed_words)
    reasons = (_trial(start.game, len(lineup), options, words, language) for lineup in lineups)
    return next(filter(None, reasons), None)


@lru_cache(maxsize=1024)
def _trial(game: GameName, seats: int, options: Options, words: WordSupply, language: Language) -> str | None:
    try:
        GAMES[game].rules.start(Setup(seats=seats, seed=0, words=words), options, 0.0)
    except Refused as refusal:
        return refusal.worded(language)
    return None


def _minutes(room: Room, game: Game[Any, Any]) -> int | None:
    if game.minutes is None:
        return None
    lineup = seating.lineup(room, game)
    options = read_options(game.options, presets.options_for(room, game))
    minutes = game.minutes(max(len(lineup), game.seats[0]), options)
    minutes *= _RELAXED if room.settings.pace == "relaxed" else 1
    return max(1, round(minutes * (1 + game.taking_turns * _most_companions(lineup))))


def _without_race(game: Game[Any, Any], lineup: Lineup, options: Options) -> dict[str, Any]:
    if not _most_companions(lineup):
        return {}
    return {name: value for name, value in game.without_race.items() if getattr(options, name) != value}


def _most_companions(lineup: Lineup) -> int:
    devices = [guest.device for guest in lineup]
    return max(map(devices.count, devices), default=1) - 1
