"""Hypothesis strategies for games in progress, with everything that can happen to one at a party."""

from dataclasses import dataclass
from importlib import import_module
from random import Random

from hypothesis import strategies as st

from shapeparty.games.registry import FOLDERS, GAMES
from shapeparty.refusal import Refused
from shapeparty.sdk.models import Ready, Setup
from shapeparty.sdk.options import read_options
from shapeparty.sdk.pose import JOINTS, Pose

CONTRACTS = {
    contract.game: contract
    for folder in FOLDERS
    for contract in import_module(f"tests.games.{folder}.contract").CONTRACTS
}
VARIANTS = {name: (name, {}) for name in CONTRACTS} | {
    f"{name}-{variant}": (name, options)
    for name, contract in CONTRACTS.items()
    for variant, options in contract.variants.items()
}
WAYS = ("in_person", "camera", "puppet")
INCIDENTS = ("stray_move", "time_out", "skip", "leave", "come_back", "switch_way", "pose")


def any_moves(step, random):
    """One move of every kind in any game, legal or not."""
    moves = (move for contract in CONTRACTS.values() for move in contract.any_moves(step, random))
    return [Ready(step=step), *{type(move): move for move in moves}.values()]


class Party:
    def __init__(self, game, setup, options):
        self.game, self.rules, self.contract = game, game.rules, CONTRACTS[game.name]
        self.seats = range(setup.seats)
        self.random = Random(setup.seed)
        self.now = 0.0
        self.state = game.rules.start(setup, options, self.now)

    @property
    def over(self):
        return bool(self.rules.winners(self.state))

    def attempt(self, state, seat, move):
        """The next state, or the refusal."""
        try:
            return self.rules.act(state, seat, move, self.now)
        except Refused as refusal:
            return refusal

    def move(self):
        seat = self.random.choice(self.rules.waiting_for(self.state))
        self.now += 0.5
        move = self.game.scripted_move(self.state, seat, self.random, 0.7)
        self.state = self.rules.act(self.state, seat, move, self.now)

    def stray_move(self, seat):
        for move in self.random.sample(moves := any_moves(self.state.step, self.random), len(moves)):
            if not isinstance(result := self.attempt(self.state, seat, move), Refused):
                self.state = result
                return

    def time_out(self, _=None):
        if self.state.timer:
            self.now = max(self.now, self.state.timer.deadline)
        self.state = self.rules.expire(self.state, self.now)

    def skip(self, seat):
        self.state = self.rules.skip(self.state, seat, self.now)

    def leave(self, seat):
        self.state = self.rules.set_away(self.state, seat, True, self.now)

    def come_back(self, _):
        if self.state.away:
            self.state = self.rules.set_away(self.state, self.random.choice(self.state.away), False, self.now)

    def switch_way(self, seat):
        self.state = self.rules.set_way(self.state, seat, self.random.choice(WAYS), self.now)

    def pose(self, seat):
        self.state = self.rules.keep_pose(self.state, Pose(((seat, 1),) * (len(JOINTS) - 1) + (None,)))


@dataclass
class Evening:
    """Stretches of ordinary play, each followed by an incident."""

    variant: str
    setup: Setup
    stretches: list[tuple[int, str, int]]

    def moments(self):
        """The party at the start, and before and after each incident."""
        name, options = VARIANTS[self.variant]
        game = GAMES[name]
        party = Party(game, self.setup, read_options(game.options, options))
        yield party
        for moves, incident, seat in self.stretches:
            for _ in range(moves):
                if not party.over:
                    party.move()
            yield party
            getattr(party, incident)(seat)
            yield party

    def last_moment(self):
        *_, party = self.moments()
        return party


@st.composite
def evenings(draw, variant):
    seats = draw(st.sampled_from(GAMES[VARIANTS[variant][0]].seats))
    setup = Setup(
        seats=seats,
        seed=draw(st.integers(0, 2**63 - 1)),
        first_step=draw(st.integers(0, 1000)),
        ways=draw(st.tuples(*[st.sampled_from(WAYS)] * seats)),
    )
    stretch = st.tuples(st.integers(0, 40), st.sampled_from(INCIDENTS), st.integers(0, seats - 1))
    return Evening(variant, setup, draw(st.lists(stretch, min_size=4, max_size=16)))
