"""The team game: who plays with whom, and how many turns that makes (T1, T9)."""

from shapeparty.games.figurata import turn
from shapeparty.games.figurata.teams.options import Teams, TeamsOptions
from shapeparty.games.figurata.teams.state import TeamsState
from shapeparty.games.figurata.timed.rules import TimedRules
from shapeparty.refusal import Refused
from shapeparty.sdk.models import Seconds, Setup


class TeamsRules(TimedRules[TeamsOptions, TeamsState]):
    seats = range(6, 17)

    def deal(self, setup: Setup, options: TeamsOptions, now: Seconds) -> TeamsState:
        teams = _form_teams(setup.seats, options.teams)
        return self.next_turn(TeamsState(teams=teams, **turn.opening_fields(setup, options)), now)

    def turns_per_round(self, state: TeamsState) -> int:
        return turns_per_round(len(state.seats), state.options)


def turns_per_round(seats: int, options: TeamsOptions) -> int:
    """T9: both teams have equally many."""
    odd_one = seats % 2
    return seats + odd_one if options.uneven == "repeat" else seats - odd_one


def _form_teams(seats: int, picked: Teams | None) -> Teams:
    first, second = picked or (range(0, seats, 2), range(1, seats, 2))
    if sorted([*first, *second]) != list(range(seats)):
        raise Refused("bad_option", "The option “teams” must put every player in exactly one team.")
    if abs(len(first) - len(second)) > 1:
        raise Refused("bad_option", "The option “teams” needs sizes that differ by one player at most.")
    return tuple(sorted(first)), tuple(sorted(second))


TEAMS = TeamsRules()
