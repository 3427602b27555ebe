"""Who plays with whom, and how many turns that makes (T1, T9)."""

from shapeparty.games.figurata.teams.options import Teams
from shapeparty.games.figurata.teams.state import TeamsState
from shapeparty.refusal import Refused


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
