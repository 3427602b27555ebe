"""A game of Shapely for tests to play, a line a step."""

import pytest

from shapeparty.games.shapely.canvas import Placement
from shapeparty.games.shapely.game import SHAPELY
from shapeparty.games.shapely.moves import ArrangePieces, ClaimSpace, DiscardPiece, FinishShape, PickSlot
from shapeparty.refusal import Refused
from shapeparty.sdk.models import Ready, Setup, WordSupply

DECK = WordSupply()


class Driver:
    def __init__(self, seats=3, seed=1, words=DECK, game=SHAPELY, **options):
        self.game = game
        self.now = 0
        self.seats = range(seats)
        self.state = game.rules.start(Setup(seats=seats, seed=seed, words=words), game.options(**options), 0)

    @property
    def view(self):
        return self.game.view(self.state, "en")

    @property
    def sheet(self):
        return self.game.scoresheet(self.state, [f"Player {seat}" for seat in self.seats])

    @property
    def order(self):
        return [shape.maker for shape in self.view.shapes]

    @property
    def answer(self):
        return self.you(self.order[self.view.showing]).own_slot

    def you(self, seat):
        return self.game.seat_view(self.state, seat, "en")

    def act(self, seat, move, *values):
        self.state = self.game.rules.act(self.state, seat, move(*values, step=self.state.step), self.now)

    def refusal(self, seat, move, *values):
        with pytest.raises(Refused) as refused:
            self.act(seat, move, *values)
        return refused.value.code

    def run_out(self):
        self.now = self.state.timer.deadline
        self.state = self.game.rules.expire(self.state, self.now)

    def skip(self, seat):
        self.state = self.game.rules.skip(self.state, seat, self.now)

    def set_away(self, seat, away=True):
        self.state = self.game.rules.set_away(self.state, seat, away, self.now)

    def build(self, seat):
        pieces = (Placement(self.you(seat).hand[0], 0.5, 0.5, 0),)
        self.act(seat, ArrangePieces, pieces)
        return pieces

    def make(self, spaces=(1, 2, 3, 4, 5, 6)):
        """Everybody builds, and takes the space listed for their seat."""
        for seat in self.view.waiting_for:
            self.build(seat)
            self.act(seat, *((FinishShape,) if self.view.light else (ClaimSpace, spaces[seat])))

    def guess(self, right=()):
        """Everybody picks: those named the answer, the others a word that nobody made."""
        made = {self.you(seat).own_slot for seat in self.seats}
        answer, decoy = self.answer, next(each.slot for each in self.view.slots if each.slot not in made)
        for seat in self.view.waiting_for:
            self.act(seat, PickSlot, answer if seat in right else decoy)

    def go_on(self):
        for seat in self.view.waiting_for:
            self.act(seat, Ready)

    def guess_all(self, right=None):
        """Plays up to the tally. `right` says, by maker, who gets their shape."""
        while self.view.phase != "tally":
            if self.view.phase == "guess":
                self.guess((right or {}).get(self.order[self.view.showing], ()))
            self.go_on()

    def end_round(self):
        self.go_on()
        for seat in self.view.waiting_for if self.view.phase == "discard" else ():
            self.act(seat, DiscardPiece, self.you(seat).hand[0])

    def play_round(self, spaces=(1, 2, 3, 4, 5, 6), right=None):
        self.make(spaces)
        self.guess_all(right)
        self.end_round()

    def play_game(self, spaces=(1, 2, 3, 4, 5, 6)):
        while self.view.phase != "over":
            self.play_round(spaces)
        return self
