"""Starting, holding and ending a room's games."""

from msgspec.structs import replace

from shapeparty.games.registry import GAMES, GameName
from shapeparty.refusal import Refused
from shapeparty.rooms import goals, histories, own_words, seat_option, seating
from shapeparty.rooms.actions import Start
from shapeparty.rooms.room import Briefing, Match, Occupant, PlayerId, Room, Table
from shapeparty.rooms.seating import Lineup
from shapeparty.rooms.stopwatch import Stopwatch
from shapeparty.sdk.models import Options, Seconds, Setup, WordSupply
from shapeparty.sdk.options import read_options
from shapeparty.sdk.words import ListEntry
from shapeparty.value import Value

BRIEFING_SECONDS: Seconds = 22


class Supplies(Value, frozen=True):
    """What starting a game needs from the outside world."""

    seed: int
    album: str
    own_words: tuple[ListEntry, ...] = ()


def start(room: Room, action: Start, supplies: Supplies, now: Seconds) -> Room:
    check_not_in_game(room)
    room = histories.with_last_words_seen(end(room))
    tables = _deal(room, action, supplies)
    seated = (room.guest(occupant.player) for table in tables for occupant in table.occupants)
    people = tuple(guest.id for guest in seated if guest.connected and guest.bot is None)
    match = Match(
        game=action.game,
        tables=tables,
        album=supplies.album,
        pace=room.settings.pace,
        stopwatch=Stopwatch(),
        started_by_owner=not room.has_stand_in,
        briefing=Briefing(now, people) if action.how_to and people else None,
    )
    number = room.matches + 1
    guests = (
        replace(guest, last_match=number) if match.place_of(guest.id) else guest for guest in room.guests
    )
    room = replace(
        room, guests=tuple(guests), matches=number, settings=replace(room.settings, game=action.game)
    )
    if GAMES[action.game].words:
        room = replace(room, missed_words=())
    return _with_match(room, match, now)


def check_not_in_game(room: Room) -> None:
    if room.in_game:
        raise Refused("in_game", "A game is being played. End it first.")


def lineups_and_options(room: Room, action: Start, seed: int) -> tuple[tuple[Lineup, ...], Options]:
    """Who would play at which table, and how. The game may still refuse that."""
    game = GAMES[action.game]
    read_options(game.options, action.options)  # A wrong option is named even while players are missing.
    shuffle = seed if action.shuffle else None
    lineups = seating.split(room, game, shuffle) if action.split else (seating.lineup(room, game),)
    if len(lineups[0]) < game.seats[0]:
        raise Refused(
            "too_few_players",
            "This game needs at least {least} players, and the room has {present}.",
            least=game.seats[0],
            present=len(lineups[0]),
        )
    if len(lineups) > 1:
        options = seat_option.left_out(game, action.options)
    else:
        options = seating.with_picked_teams(game, action.options, lineups[0])
    return lineups, read_options(game.options, options)


def _deal(room: Room, action: Start, supplies: Supplies) -> tuple[Table, ...]:
    """The tables of a new game, or the reason why it cannot start. That never depends on what was seen."""
    game = GAMES[action.game]
    lineups, chosen = lineups_and_options(room, action, supplies.seed)
    own = own_words.to_deal_from(room, action.game, supplies.own_words)
    words = WordSupply(own, room.settings.words == "mixed", room.seen_words, room.missed_words)
    figures = histories.figures_by_table(room.seen_figures, game, chosen, len(lineups), supplies.seed)
    tables: list[Table] = []
    for index, guests in enumerate(lineups):
        seed = supplies.seed + index
        if tables:
            words = replace(words, seen=histories.words_beside(words.seen, game, tables[-1], seed))
        setup = Setup(
            seats=len(guests),
            seed=seed,
            first_step=room.next_step,
            ways=tuple(guest.way for guest in guests),
            words=words,
            seen_figures=figures[index],
        )
        tables.append(_table(room, action.game, chosen, guests, setup))
    return tuple(tables)


def end(room: Room) -> Room:
    if room.match is None:
        return room
    next_step = max(table.state.step for table in room.match.tables) + 1
    return replace(histories.with_match_seen(room), match=None, next_step=next_step)


def set_paused(room: Room, paused: bool, now: Seconds) -> Room:
    if not room.in_game:
        raise Refused("no_game", "No game is being played.")
    return _with_match(room, replace(room.current_match(), paused=paused), now)


def briefed(room: Room, player: PlayerId, now: Seconds) -> Room:
    """Their companions have seen it with them."""
    match = room.current_match()
    if match.briefing is None:
        return room
    done = {player, *(guest.id for guest in room.on_device(player))}
    others = tuple(other for other in match.briefing.waiting_for if other not in done)
    return _with_match(room, replace(match, briefing=replace(match.briefing, waiting_for=others)), now)


def end_briefing(room: Room, now: Seconds) -> Room:
    return _with_match(room, replace(room.current_match(), briefing=None), now)


def settle_briefing(room: Room, now: Seconds) -> Room:
    if room.match is None or room.match.briefing is None:
        return room
    deadline = briefing_deadline(room.match)
    watching = (room.find(player) for player in room.match.briefing.waiting_for)
    if (deadline is not None and now >= deadline) or not any(
        guest and guest.is_playing for guest in watching
    ):
        return end_briefing(room, now)
    return room


def briefing_deadline(match: Match) -> Seconds | None:
    if match.briefing is None or match.pace == "untimed":
        return None
    return match.briefing.started + BRIEFING_SECONDS


def _table(room: Room, name: GameName, options: Options, guests: Lineup, setup: Setup) -> Table:
    game = GAMES[name]
    occupants = tuple(Occupant(guest.id, guest.name or "", guest.badge, guest.bot) for guest in guests)
    goal = game.goal(len(guests), options) if game.goal else None
    return Table(occupants, game.rules.start(setup, options, 0.0), goal, goals.best_of(room, name, goal))


def _with_match(room: Room, match: Match, now: Seconds) -> Room:
    running = not match.paused and match.briefing is None
    return replace(room, match=replace(match, stopwatch=match.stopwatch.switched(running, now)))
