"""Everybody has one heart for each round or turn that is over. The game never hears of it."""

from collections import Counter

from msgspec.structs import replace

from shapeparty.games.registry import GAMES, AnyScoresheet
from shapeparty.refusal import Refused
from shapeparty.rooms.room import Guest, Heart, Key, Match, Table, Voter
from shapeparty.rooms.view import Hearted
from shapeparty.sdk.models import Picture
from shapeparty.sdk.rules import no_such_shape

MOST_IN_A_ROUND = 300
"""More than a room holds. Watchers could otherwise come again and again, as new browsers."""


def voter_of(guest: Guest) -> Voter:
    """By the browser, so that neither a watching tab nor leaving and joining again gives a second heart."""
    return watching_voter(guest.browser) if guest.browser and not guest.shares else guest.id


def watching_voter(browser: Key) -> Voter:
    return browser[:12]


def scoresheet_so_far(match: Match, table: Table) -> AnyScoresheet:
    """It has no secrets: a game that is finished early keeps only what has been revealed."""
    names = [occupant.name for occupant in table.occupants]
    return GAMES[match.game].scoresheet(match.rules.finish(table.state, 0), names)


def give(match: Match, table: Table, voter: Voter, picture: Picture) -> Table:
    """It takes the place of their earlier heart for that round."""
    is_over = picture.round <= match.rules.rounds_over(table.state)
    if not is_over or picture not in scoresheet_so_far(match, table).pictures():
        raise no_such_shape()
    heart = Heart(voter, picture)
    if heart in table.hearts:
        return table
    check_space(table, voter, picture.round, MOST_IN_A_ROUND)
    return replace(table, hearts=(*take_back(table, voter, picture.round).hearts, heart))


def check_space(table: Table, voter: Voter, round_number: int, most: int) -> None:
    """Whoever has a heart in that round can always move it."""
    voters = [heart.voter for heart in table.hearts if heart.picture.round == round_number]
    if len(voters) >= most and voter not in voters:
        raise Refused("too_many_hearts", "This round cannot take any more hearts.")


def take_back(table: Table, voter: Voter, round_number: int) -> Table:
    kept = (heart for heart in table.hearts if (heart.voter, heart.picture.round) != (voter, round_number))
    return replace(table, hearts=tuple(kept))


def given_by(table: Table, voter: Voter) -> tuple[Picture, ...]:
    return tuple(heart.picture for heart in table.hearts if heart.voter == voter)


def counted(table: Table) -> tuple[Hearted, ...]:
    """The favourite first. Of two with as many, that is the one that was given a heart sooner."""
    counts = Counter(heart.picture for heart in table.hearts)
    return tuple(Hearted(picture, count) for picture, count in counts.most_common())
