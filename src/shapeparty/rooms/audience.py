"""Guests without a seat guess along at the first table. The game never hears of it, so it holds nobody up."""

from msgspec.structs import replace

from shapeparty.games.game import Step
from shapeparty.games.refusal import Refused
from shapeparty.rooms.room import Fan, Guest, Match, Room


def guess_along(match: Match, guest: Guest, step: Step, choice: int) -> Match:
    if not guest.is_playing or match.place_of(guest.id):
        raise Refused("not_audience", "Only guests without a seat can guess along.")
    state = match.tables[0].state
    if step != state.step or choice not in match.rules.choices(state):
        raise Refused("too_late", "The game has already moved on.")
    fan = match.audience.get(guest.id, Fan())
    return replace(
        match, audience={**match.audience, guest.id: Fan(fan.score, {**fan.guesses, step: choice})}
    )


def without_leavers(room: Room) -> Room:
    if room.match is None or not room.match.audience:
        return room
    present = {guest.id for guest in room.guests if guest.is_playing}
    if present.issuperset(room.match.audience):
        return room
    audience = {player: fan for player, fan in room.match.audience.items() if player in present}
    return replace(room, match=replace(room.match, audience=audience))


def settle(match: Match) -> Match:
    """Scores the guesses whose answer is out, and no others: a score must give nothing away."""
    if not match.audience:
        return match
    steps = {step for fan in match.audience.values() for step in fan.guesses}
    answers = {step: match.rules.answer(match.tables[0].state, step) for step in steps}
    audience = {
        player: Fan(
            fan.score + sum(answers[step] == guess for step, guess in fan.guesses.items()),
            {step: guess for step, guess in fan.guesses.items() if answers[step] is None},
        )
        for player, fan in match.audience.items()
    }
    return replace(match, audience=audience)
