"""Starting a game, and all that seats, timers and the host can do to it."""

from random import Random

from msgspec.structs import replace

from shapeparty.games.shapely import phases, scoring
from shapeparty.games.shapely.canvas import Placement, find_fault, placed_outline
from shapeparty.games.shapely.dealing import gather_words
from shapeparty.games.shapely.moves import (
    ArrangePieces,
    ChooseWord,
    ClaimSpace,
    DiscardPiece,
    FinishShape,
    PickSlot,
)
from shapeparty.games.shapely.options import AnyOptions, ShapelyOptions
from shapeparty.games.shapely.scoresheet import hide_in_rounds
from shapeparty.games.shapely.state import TRACK, Maker, ShapelyState
from shapeparty.refusal import Refused
from shapeparty.sdk.models import Move, Progress, Ready, Seat, Seconds, Setup, Step, UncheckedShape
from shapeparty.sdk.pieces import piece_ids
from shapeparty.sdk.rules import Rules, no_such_shape, not_now

HAND = 4
LIGHT_HAND = 5


class ShapelyRules(Rules[AnyOptions, ShapelyState]):
    moves = (Ready, ChooseWord, ArrangePieces, ClaimSpace, FinishShape, PickSlot, DiscardPiece)
    has_shapes = True

    def __init__(self, state: type[ShapelyState], seats: range) -> None:
        self._state, self.seats = state, seats

    def deal(self, setup: Setup, options: AnyOptions, now: Seconds) -> ShapelyState:
        if isinstance(options, ShapelyOptions) and options.first_artist >= setup.seats:
            raise Refused(
                "bad_option",
                "The option “{name}” names seat {seat}, but the seats run from 0 to {last}.",
                name="first_artist",
                seat=options.first_artist,
                last=setup.seats - 1,
            )
        random = Random(f"{setup.seed}:start")
        size = LIGHT_HAND if options.light else HAND
        dealt = size * setup.seats
        pieces = list(piece_ids())
        pieces += random.sample(pieces, max(0, dealt - len(pieces)))  # L2
        random.shuffle(pieces)
        makers = tuple(Maker(tuple(pieces[first : first + size])) for first in range(0, dealt, size))
        table = replace(self._bare_table(setup, options, random), makers=makers, supply=tuple(pieces[dealt:]))
        return phases.begin_round(table, now)

    def _bare_table(self, setup: Setup, options: AnyOptions, random: Random) -> ShapelyState:
        """With its words, and no pieces yet."""
        return self._state(
            step=setup.first_step - 1,  # The first round takes the next.
            timer=None,
            options=options,
            seed=setup.seed,
            phase="make",
            makers=(Maker(hand=()),) * setup.seats,
            supply=(),
            pile=gather_words(setup.words, setup.seats, options, random),
            rounds=(),
            scores=(0,) * setup.seats,
            stack=tuple(range(setup.seats)),
        )

    def play(self, state: ShapelyState, seat: Seat, move: Move, now: Seconds) -> ShapelyState:
        if seat not in state.seats or seat in state.away:
            raise Refused("not_playing", "You are not playing in this game.")
        match state.phase, move:
            case "make", ArrangePieces(pieces=pieces):
                return _arrange(state, seat, pieces)
            case "make", ChooseWord(word=index):
                return _choose(state, seat, index)
            case "make", ClaimSpace(space=space) if not state.options.light:
                return _finish(state, seat, space)
            case "make", FinishShape() if state.options.light:
                return _finish(state, seat, None)
            case "guess", PickSlot(slot=slot):
                return _pick(state, seat, slot)
            case "discard", DiscardPiece(piece=piece):
                if seat in state.done:
                    raise Refused("already_discarded", "You have already returned a piece.")
                if piece not in state.makers[seat].hand:
                    raise Refused("not_your_piece", "You do not have that piece.")
                return phases.return_piece(state, seat, piece)
            case "reveal" | "tally", Ready():
                return state if seat in state.done else state.with_done(seat)
        raise not_now()

    def time_out(self, state: ShapelyState, now: Seconds) -> ShapelyState:
        return phases.time_out_all(state)

    def pass_over(self, state: ShapelyState, seat: Seat, now: Seconds) -> ShapelyState:
        return phases.time_out(state, seat)

    def settle(self, state: ShapelyState, now: Seconds) -> ShapelyState:
        return phases.settle(state, now, phases.next_step)

    def waiting_for(self, state: ShapelyState) -> tuple[Seat, ...]:
        return phases.waiting_for(state)

    def shows_result(self, state: ShapelyState) -> bool:
        return phases.shows_result(state)

    def winners(self, state: ShapelyState) -> tuple[Seat, ...]:
        return scoring.winners(state)

    def progress(self, state: ShapelyState) -> Progress:
        done = state.earlier_shapes + len(state.revealed)
        return Progress(done=done, total=state.options.rounds * len(state.seats))

    def finish(self, state: ShapelyState, now: Seconds) -> ShapelyState:
        return phases.finish(state, now)

    def under_way(self, state: ShapelyState) -> int | None:
        if state.phase not in ("guess", "reveal"):
            return None
        return state.earlier_shapes + state.showing + 1

    def choices(self, state: ShapelyState) -> tuple[int, ...]:
        return phases.open_slots(state) if state.phase == "guess" else ()

    def answer(self, state: ShapelyState, step: Step) -> int | None:
        if state.phase == "guess" and step == state.step:
            return None
        return next(
            (shape.slot for played in state.rounds for shape in played.shapes if shape.step == step), None
        )

    def hide(
        self, state: ShapelyState, round_number: int, seat: Seat, now: Seconds, figure: int | None = None
    ) -> ShapelyState:
        """Forgets the shape's pieces. No more picks are taken for it, now or when its turn comes."""
        if figure is not None:
            raise no_such_shape()
        if round_number == state.round_number and self._is_put_by(state, seat):
            hidden = replace(state.makers[seat], canvas=(), hidden=True)
            return self.settle(state.with_maker(seat, hidden), now)
        state = replace(state, rounds=hide_in_rounds(state.rounds, round_number, seat, state.heats))
        if state.phase == "guess" and state.shape.hidden:
            return self.settle(phases.time_out_all(state), now)
        return state

    def _is_put_by(self, state: ShapelyState, seat: Seat) -> bool:
        """Whether the seat's shape is locked, and has yet to be laid out."""
        return state.phase == "make" and seat in state.done

    def rounds_over(self, state: ShapelyState) -> int:
        is_under_way = state.phase in ("make", "guess", "reveal") or not state.round.shapes
        return state.round_number - is_under_way

    def round_on_show(self, state: ShapelyState) -> int | None:
        return None if state.phase == "over" else state.round_number

    def set_screening(self, state: ShapelyState, on: bool, now: Seconds) -> ShapelyState:
        return self.settle(replace(state, screening=on), now)

    def unchecked(self, state: ShapelyState) -> tuple[UncheckedShape, ...]:
        return tuple(
            UncheckedShape(state.round_number, seat, tuple(map(placed_outline, state.makers[seat].canvas)))
            for seat in phases.unchecked_seats(state)
        )

    def approve(self, state: ShapelyState, round_number: int, seat: Seat, now: Seconds) -> ShapelyState:
        if round_number != state.round_number or seat not in phases.unchecked_seats(state):
            return state
        return self.settle(state.with_maker(seat, replace(state.makers[seat], approved=True)), now)


def _building(state: ShapelyState, seat: Seat) -> Maker:
    if seat in state.done:
        raise Refused("shape_locked", "Your shape is locked in.")
    return state.makers[seat]


def _choose(state: ShapelyState, seat: Seat, index: int) -> ShapelyState:
    maker = _building(state, seat)
    if not 0 <= index < len(maker.words):
        raise Refused("no_such_word", "You do not have that word.")
    return state.with_maker(seat, replace(maker, chosen=index))


def _arrange(state: ShapelyState, seat: Seat, pieces: tuple[Placement, ...]) -> ShapelyState:
    maker = _building(state, seat)
    used = [placement.piece for placement in pieces]
    if any(used.count(piece) > maker.hand.count(piece) for piece in used):
        raise Refused("not_your_piece", "You do not have that piece.")
    match find_fault(pieces, before=maker.canvas):
        case "overhang":
            raise Refused("overhang", "Every piece must lie wholly on the canvas.")
        case "overlap":
            raise Refused("overlap", "Pieces may touch, but not overlap.")
    return state.with_maker(seat, replace(maker, canvas=pieces))


def _finish(state: ShapelyState, seat: Seat, space: int | None) -> ShapelyState:
    if not _building(state, seat).canvas:
        raise Refused("empty_canvas", "Put at least one piece on your canvas first.")
    if space is not None and space not in phases.free_spaces(state):
        if space in TRACK:
            raise Refused("space_taken", "Somebody got to that space first. Choose another.")
        raise Refused("no_such_space", "The bonus track has no such space.")
    return phases.lock_shape(state, seat, space)


def _pick(state: ShapelyState, seat: Seat, slot: int) -> ShapelyState:
    if seat == state.shape.maker:
        raise Refused("not_yours", "This is your own shape.")
    if not phases.may_pick(state, seat):
        raise Refused("skipped", "You have been skipped for this shape.")
    if slot not in phases.open_slots(state):
        raise Refused("no_such_slot", "Pick a word that is still face up.")
    return state.with_shape(state.shape.with_pick(seat, slot))
