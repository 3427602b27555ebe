"""Hypothesis strategies for games in progress, with everything that can happen to one at a party."""

from dataclasses import dataclass
from random import Random

from hypothesis import strategies as st

from shapeparty.bots.scripted_players import next_move
from shapeparty.games.figurata.moves import Abandon, Guess, PointAt
from shapeparty.games.registry import GAMES
from shapeparty.games.shapely.canvas import Placement
from shapeparty.games.shapely.moves import (
    ArrangePieces,
    ChooseWord,
    ClaimSpace,
    DiscardPiece,
    FinishShape,
    PickSlot,
)
from shapeparty.refusal import Refused
from shapeparty.sdk.game import Setup
from shapeparty.sdk.moves import Ready
from shapeparty.sdk.options import read_options
from shapeparty.sdk.pieces import piece_ids
from shapeparty.sdk.pose import JOINTS, Pose

NO_LIMITS = {"make_seconds": 0, "guess_seconds": 0, "discard_seconds": 0}
VARIANTS = {
    "classic": ("figurata", {}),
    "classic-one-figure": ("figurata", {"figures": 1, "bonus_row": [3, 0]}),
    "classic-no-limit": ("figurata", {"figures": 6, "present_seconds": 0}),
    "teams": ("figurata-teams", {}),
    "teams-harsh": ("figurata-teams", {"wrong_goes_to_opponents": True, "uneven": "sit_out", "rounds": 2}),
    "shapely": ("shapely", {}),
    "shapely-no-limits": ("shapely", NO_LIMITS),
    "shapely-light": ("shapely", {"light": True, "first_artist": 2}),
}
WAYS = ("in_person", "camera", "puppet")
INCIDENTS = ("stray_move", "time_out", "skip", "leave", "come_back", "switch_way", "pose")


def any_moves(step, random):
    """One move of every kind in any game, legal or not."""
    piece = random.choice(piece_ids())
    return [
        Ready(step=step),
        Guess(random.randint(1, 25), step=step),
        PointAt(random.choice([None, *range(1, 26)]), step=step),
        Abandon(step=step),
        ChooseWord(random.randint(-1, 2), step=step),
        ArrangePieces((Placement(piece, random.random(), random.random(), 0),), step=step),
        ClaimSpace(random.randint(0, 7), step=step),
        FinishShape(step=step),
        PickSlot(random.randint(0, 9), step=step),
        DiscardPiece(piece, step=step),
    ]


class Party:
    def __init__(self, game, setup, options):
        self.game = game
        self.seats = range(setup.seats)
        self.random = Random(setup.seed)
        self.now = 0.0
        self.state = game.start(setup, options, self.now)

    @property
    def over(self):
        return bool(self.game.winners(self.state))

    def attempt(self, state, seat, move):
        """The next state, or the refusal."""
        try:
            return self.game.act(state, seat, move, self.now)
        except Refused as refusal:
            return refusal

    def move(self):
        seat = self.random.choice(self.game.waiting_for(self.state))
        self.now += 0.5
        self.state = self.game.act(self.state, seat, next_move(self.state, seat, self.random, 0.7), self.now)

    def stray_move(self, seat):
        for move in self.random.sample(moves := any_moves(self.state.step, self.random), len(moves)):
            if not isinstance(result := self.attempt(self.state, seat, move), Refused):
                self.state = result
                return

    def time_out(self, _=None):
        if self.state.timer:
            self.now = max(self.now, self.state.timer.deadline)
        self.state = self.game.expire(self.state, self.now)

    def skip(self, seat):
        self.state = self.game.skip(self.state, seat, self.now)

    def leave(self, seat):
        self.state = self.game.set_away(self.state, seat, True, self.now)

    def come_back(self, _):
        if self.state.away:
            self.state = self.game.set_away(self.state, self.random.choice(self.state.away), False, self.now)

    def switch_way(self, seat):
        if stage := self.game.stage:
            self.state = stage.set_way(self.state, seat, self.random.choice(WAYS), self.now)

    def pose(self, seat):
        if stage := self.game.stage:
            self.state = stage.keep_pose(self.state, Pose(((seat, 1),) * (len(JOINTS) - 1) + (None,)))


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
