"""How a game moves on from one step to the next."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from shapeparty.games.shapely.dealing import deal_word, draw_word
from shapeparty.games.shapely.scoring import advance_token, guessers_points, guessing_order, score_right_picks
from shapeparty.games.shapely.state import (
    TRACK,
    MadeShape,
    Maker,
    ShapelyPhase,
    ShapelyRound,
    ShapelyState,
    without,
)
from shapeparty.sdk.models import Seat, Seconds, timer
from shapeparty.sdk.pieces import PieceId

TALLY_SECONDS = 7

StateT = TypeVar("StateT", bound=ShapelyState)


def waiting_for(state: ShapelyState) -> tuple[Seat, ...]:
    if state.phase == "over":
        return ()
    excused = {*state.done, *state.away}
    if state.phase == "guess":
        excused.update((state.shape.maker,), dict(state.shape.picks))
    return tuple([seat for seat in state.seats if seat not in excused])


def shows_result(state: ShapelyState) -> bool:
    return state.phase in ("reveal", "tally")


def unchecked_seats(state: ShapelyState) -> tuple[Seat, ...]:
    """Whose locked shapes the host has yet to look at, earliest first."""
    if state.phase != "make" or not state.screening:
        return ()
    return tuple(seat for seat in state.done if state.makers[seat].canvas and not state.makers[seat].approved)


def is_held(state: ShapelyState) -> bool:
    """Nothing but an unchecked shape keeps a round in `make` once everybody has finished."""
    return state.phase == "make" and not waiting_for(state)


def may_pick(state: ShapelyState, seat: Seat) -> bool:
    """S8: whether or not the seat has a pick in already."""
    return (
        state.phase == "guess"
        and seat != state.shape.maker
        and seat not in state.done
        and seat not in state.away
    )


def open_slots(state: ShapelyState) -> tuple[int, ...]:
    """S10: the slots whose words are still face up."""
    turned = {shape.slot for shape in state.revealed}
    return tuple(slot for slot in range(1, len(state.round.slots) + 1) if slot not in turned)


def free_spaces(state: ShapelyState) -> tuple[int, ...]:
    claimed = {maker.space for maker in state.makers}
    return () if state.options.light else tuple(space for space in TRACK if space not in claimed)


def lock_shape(state: ShapelyState, seat: Seat, space: int | None) -> ShapelyState:
    return state.with_maker(seat, replace(state.makers[seat], space=space)).with_done(seat)


def return_piece(state: ShapelyState, seat: Seat, piece: PieceId) -> ShapelyState:
    """S13."""
    maker = state.makers[seat]
    state = state.with_maker(seat, replace(maker, hand=without(maker.hand, piece)))
    state = state.with_round(replace(state.round, discards=(*state.round.discards, (seat, piece))))
    return replace(state, supply=(*state.supply, piece)).with_done(seat)


def time_out(state: ShapelyState, seat: Seat) -> ShapelyState:
    """S15: what the game does for a seat that has not finished the step."""
    if state.phase == "make":
        return lock_shape(state, seat, max(free_spaces(state), default=None))
    if state.phase == "discard":
        return return_piece(state, seat, chance(state, f"discard:{seat}").choice(state.makers[seat].hand))
    return state.with_done(seat)


def settle(
    state: ShapelyState, now: Seconds, go_on: Callable[[ShapelyState, Seconds], ShapelyState]
) -> ShapelyState:
    """Goes on until somebody has something to do. G2: with everybody away, that is to the end."""
    while state.phase != "over":
        if state.phase in ("make", "discard"):
            for seat in state.away:
                if seat not in state.done:
                    state = time_out(state, seat)
        if waiting_for(state):
            break
        if unchecked_seats(state):
            return replace(state, timer=None)
        state = go_on(state, now)
    return state


def time_out_all(state: ShapelyState) -> ShapelyState:
    for seat in waiting_for(state):
        state = time_out(state, seat)
    return state


def begin_round(state: ShapelyState, now: Seconds) -> ShapelyState:
    """S3."""
    seats = list(state.seats)
    if state.pile.first:  # The players may know these words, and must not know who gets which.
        chance(state, "deal").shuffle(seats)
    for seat in seats:
        maker = state.makers[seat]
        word, pile = deal_word(state.pile, state.seed, state.words_in_hand)
        dealt = Maker(maker.hand, words=(*maker.words, word), chosen=len(maker.words))
        state = replace(state.with_maker(seat, dealt), pile=pile)
    return start_building(state, now)


def start_building(state: StateT, now: Seconds) -> StateT:
    state = replace(state, rounds=(*state.rounds, ShapelyRound(tuple(maker.hand for maker in state.makers))))
    return _enter(replace(state, showing=0), "make", now, state.options.make_seconds)


def finish(state: ShapelyState, now: Seconds) -> ShapelyState:
    """O4."""
    if state.phase == "over":
        return state
    if state.phase in ("guess", "reveal"):
        state = _pay_guessers(state)
    is_complete = state.earlier_shapes + len(state.revealed) == state.options.rounds * len(state.seats)
    if state.revealed:
        state = state.with_round(replace(state.round, shapes=state.revealed))
    elif len(state.rounds) > 1:
        state = replace(state, rounds=state.rounds[:-1])
    else:
        state = state.with_round(ShapelyRound(state.round.hands))
    state = state.with_round(replace(state.round, discards=()))
    makers = tuple(Maker(maker.hand) for maker in state.makers)
    return _enter(replace(state, makers=makers, showing=0, finished_early=not is_complete), "over", now, 0)


def next_step(state: ShapelyState, now: Seconds) -> ShapelyState:
    if state.phase == "make":
        return show_shape(_lay_out(state), now)
    if state.phase == "guess":
        return _reveal(state, now)
    if state.phase == "reveal":
        if state.showing + 1 < len(state.round.shapes):
            return show_shape(replace(state, showing=state.showing + 1), now)
        return _enter(_pay_guessers(state), "tally", now, TALLY_SECONDS)
    if state.phase == "discard":
        return begin_round(state, now)
    if not state.is_last_round:
        return _enter(state, "discard", now, state.options.discard_seconds)
    return _enter(state, "over", now, 0)


def _enter(state: StateT, phase: ShapelyPhase, now: Seconds, seconds: Seconds) -> StateT:
    return replace(state, phase=phase, step=state.step + 1, timer=timer(now, seconds), done=())


def _lay_out(state: ShapelyState) -> ShapelyState:
    """S7."""
    made = [maker.words[maker.chosen] for maker in state.makers]
    slots, pile, held = list(made), state.pile, state.words_in_hand
    while len(slots) < state.options.slots(len(state.seats)):
        taken = {*slots, *held}
        # Only the shortest lists have to use a word that somebody holds for later.
        decoy, pile = draw_word(pile, state.seed, taken if len(taken) < len(pile.cards) else slots)
        slots.append(decoy)
    chance(state, "slots").shuffle(slots)

    shapes = tuple(
        made_shape(seat, state.makers[seat], slots.index(made[seat]) + 1) for seat in guessing_order(state)
    )
    makers = tuple(
        Maker(maker.hand, without(maker.words, word), space=maker.space)
        for maker, word in zip(state.makers, made, strict=True)
    )
    state = state.with_round(replace(state.round, slots=tuple(slots), shapes=shapes))
    return replace(state, makers=makers, pile=pile)


def made_shape(seat: Seat, maker: Maker, slot: int) -> MadeShape:
    return MadeShape(seat, maker.space, slot, maker.canvas, hidden=maker.hidden)


def show_shape(state: ShapelyState, now: Seconds) -> ShapelyState:
    if not state.shape.pieces:  # S15: there is nothing to guess at.
        return _reveal(state, now)
    state = _enter(state, "guess", now, state.options.guess_seconds)
    return state.with_shape(replace(state.shape, step=state.step))


def _reveal(state: ShapelyState, now: Seconds) -> ShapelyState:
    """S9."""
    shape = state.shape
    state = score_right_picks(state)
    if shape.space is not None:
        bonus = TRACK[shape.space]
        state = advance_token(state, shape.maker, bonus.points)
        if not state.is_last_round:
            state = _win_piece(state) if bonus.piece else state
            state = _win_word(state) if bonus.word else state
    return _enter(state, "reveal", now, state.reveal_seconds)


def _win_piece(state: ShapelyState) -> ShapelyState:
    piece = chance(state, "bonus").choice(state.supply)
    maker = state.makers[state.shape.maker]
    state = state.with_maker(state.shape.maker, replace(maker, hand=(*maker.hand, piece)))
    state = state.with_shape(replace(state.shape, bonus_piece=piece))
    return replace(state, supply=without(state.supply, piece))


def _win_word(state: ShapelyState) -> ShapelyState:
    held = state.words_in_hand
    if len(held) + len(state.seats) >= len(state.pile.cards):
        return state  # The list is so short that the next deal needs every word that is left.
    word, pile = draw_word(state.pile, state.seed, held)
    maker = state.makers[state.shape.maker]
    state = state.with_maker(state.shape.maker, replace(maker, words=(*maker.words, word)))
    return replace(state.with_shape(replace(state.shape, bonus_word=word)), pile=pile)


def _pay_guessers(state: ShapelyState) -> ShapelyState:
    """S11."""
    for seat, points in guessers_points(state).items():
        state = advance_token(state, seat, points)
    return state


def chance(state: ShapelyState, purpose: str) -> Random:
    return Random(f"{state.seed}:{purpose}:{len(state.rounds)}:{state.showing}")
