"""Guests without a seat guess along at the first table. The game never hears of it, so it holds nobody up."""

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms.room import AudienceMember, Guest, Match, Room
from shapeparty.sdk.models import Step


def guess_along(match: Match, guest: Guest, step: Step, choice: int) -> Match:
    if not guest.is_playing or match.place_of(guest.id):
        raise Refused("not_audience", "Only guests without a seat can guess along.")
    state = match.tables[0].state
    if step != state.step or choice not in match.rules.choices(state):
        raise Refused("too_late", "The game has already moved on.")
    member = match.audience.get(guest.id, AudienceMember())
    return replace(
        match,
        audience={**match.audience, guest.id: AudienceMember(member.score, {**member.guesses, step: choice})},
    )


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
    steps = {step for member in match.audience.values() for step in member.guesses}
    answers = {step: match.rules.answer(match.tables[0].state, step) for step in steps}
    audience = {
        player: AudienceMember(
            member.score + sum(answers[step] == guess for step, guess in member.guesses.items()),
            {step: guess for step, guess in member.guesses.items() if answers[step] is None},
        )
        for player, member in match.audience.items()
    }
    return replace(match, audience=audience)
