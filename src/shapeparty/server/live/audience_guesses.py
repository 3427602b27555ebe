"""Counts how the audience guesses. It is all in memory, and nothing is told until the answer is out."""

from collections import Counter
from collections.abc import Hashable, Mapping

from shapeparty.rooms.room import Match, Room
from shapeparty.rooms.view import AudienceResult
from shapeparty.sdk.models import Step
from shapeparty.server import limits

REMEMBERED_STEPS = 8
"""At a table, of results and of steps that await their answer. A turn has six figures before its reveal."""

Ballot = dict[Hashable, int]
"""The choice of each who has guessed in one step."""


class AudienceGuesses:
    def __init__(self) -> None:
        self.results: Mapping[int, tuple[AudienceResult, ...]] = {}
        """By table. It is replaced and never changed."""
        self._ballots: dict[int, dict[Step, Ballot]] = {}
        self._match_number: int | None = None

    def add(self, voter: Hashable, table: int, step: Step, choice: int) -> None:
        """It takes the place of their earlier guess in that step."""
        ballots = self._ballots.setdefault(table, {})
        if step not in ballots and len(ballots) >= REMEMBERED_STEPS:
            del ballots[min(ballots)]
        ballot = ballots.setdefault(step, {})
        if voter not in ballot and len(ballot) >= limits.GUESSES_IN_A_STEP:
            raise limits.slow_down()
        ballot[voter] = choice

    def follow(self, room: Room) -> None:
        """Call it after every change, and once when the room is loaded."""
        match = room.match
        number = room.matches if match else None
        if number != self._match_number:
            self.results, self._ballots, self._match_number = {}, {}, number
        if match is None:
            return
        # The guesses of guests without a seat are in the room, until the change that brings the answer.
        for player, member in match.audience.items():
            self._withdraw(player, except_at=member.table)
            for step, choice in member.guesses.items():
                self._ballots.setdefault(member.table, {}).setdefault(step, {})[player] = choice
        for table, ballots in self._ballots.items():
            for step in sorted(ballots):
                self._count_if_answered(match, table, step)

    def _withdraw(self, voter: Hashable, except_at: int) -> None:
        for table in self._ballots.keys() - {except_at}:
            for step, ballot in list(self._ballots[table].items()):
                if ballot.pop(voter, None) is not None and not ballot:
                    del self._ballots[table][step]

    def _count_if_answered(self, match: Match, table: int, step: Step) -> None:
        state = match.tables[table].state
        if (answer := match.rules.answer(state, step)) is None:
            return
        counts = Counter(self._ballots[table].pop(step).values())
        ranked = sorted(counts.items(), key=lambda count: (-count[1], count[0]))
        latest = (*self.results.get(table, ()), AudienceResult(step, state.step, answer, tuple(ranked)))
        self.results = {**self.results, table: latest[-REMEMBERED_STEPS:]}
