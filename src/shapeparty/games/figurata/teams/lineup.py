"""Who plays with whom, and who presents when (T1, T2, T9)."""

from shapeparty.games.figurata.teams.options import Teams
from shapeparty.games.figurata.teams.state import TeamsState
from shapeparty.refusal import Refused
from shapeparty.sdk.game import Seat


def form_teams(seats: int, picked: Teams | None) -> Teams:
    first, second = picked or (range(0, seats, 2), range(1, seats, 2))
    if sorted([*first, *second]) != list(range(seats)):
        raise Refused("bad_option", "The option “teams” must put every player in exactly one team.")
    if abs(len(first) - len(second)) > 1:
        raise Refused("bad_option", "The option “teams” needs sizes that differ by one player at most.")
    return tuple(sorted(first)), tuple(sorted(second))


def turns_per_round(state: TeamsState) -> int:
    sizes = map(len, state.teams)
    return 2 * (max(sizes) if state.options.uneven == "repeat" else min(sizes))


def turn_count(state: TeamsState) -> int:
    return turns_per_round(state) * state.options.rounds


def presenter_of(state: TeamsState, turn: int) -> Seat | None:
    """Turns count from 0. There is no presenter after the last."""
    if turn >= turn_count(state):
        return None
    team = state.teams[turn % 2]
    return team[turn // 2 % len(team)]
