"""The audience guesses along at the table that it watches. The game never hears of it, so it holds nobody up.

The room keeps the guesses and scores of guests without a seat. Watchers are not in the room at all.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms.room import AudienceMember, Guest, Match, Room
from shapeparty.sdk.models import Step


def check_guess(match: Match, table: int, step: Step, choice: int) -> None:
    state = match.table_at(table).state
    if step != state.step or choice not in match.rules.choices(state):
        raise Refused("too_late", "The game has already moved on.")


def guess_along(match: Match, guest: Guest, table: int, step: Step, choice: int) -> Match:
    """Guessing at another table gives up the guesses that still await their answer."""
    if not guest.is_playing or match.place_of(guest.id):
        raise Refused("not_audience", "Only guests without a seat can guess along.")
    check_guess(match, table, step, choice)
    member = match.audience.get(guest.id, AudienceMember())
    earlier = member.guesses if member.table == table else {}
    member = AudienceMember(member.score, {**earlier, step: choice}, table)
    return replace(match, audience={**match.audience, guest.id: member})


def without_leavers(room: Room) -> Room:
    if room.match is None or not room.match.audience:
        return room
    present = {guest.id for guest in room.guests if guest.is_playing}
    if present.issuperset(room.match.audience):
        return room
    audience = {player: member for player, member in room.match.audience.items() if player in present}
    return replace(room, match=replace(room.match, audience=audience))


def score_guesses(match: Match) -> Match:
    """Scores the guesses whose answer is out, and no others: a score must give nothing away."""
    if not match.audience:
        return match
    asked = {(member.table, step) for member in match.audience.values() for step in member.guesses}
    answers = {(table, step): match.rules.answer(match.tables[table].state, step) for table, step in asked}
    audience = {player: _scored(member, answers) for player, member in match.audience.items()}
    return match if audience == match.audience else replace(match, audience=audience)


def _scored(
    member: AudienceMember, by_table_and_step: Mapping[tuple[int, Step], int | None]
) -> AudienceMember:
    answers = {step: by_table_and_step[member.table, step] for step in member.guesses}
    return replace(
        member,
        score=member.score + sum(answers[step] == guess for step, guess in member.guesses.items()),
        guesses={step: guess for step, guess in member.guesses.items() if answers[step] is None},
    )
