"""Builds the views, field by field."""

from msgspec.structs import asdict

from shapeparty.games.shapely.crowd import is_last_call
from shapeparty.games.shapely.phases import (
    free_spaces,
    is_held,
    may_pick,
    open_slots,
    shows_result,
    waiting_for,
)
from shapeparty.games.shapely.scoring import guessers_points, right_pickers, winners
from shapeparty.games.shapely.state import TRACK, ShapelyState
from shapeparty.games.shapely.view import (
    Card,
    CrowdView,
    ShapelySeatView,
    ShapelyView,
    ShapeReveal,
    ShownShape,
    TallyLine,
    TogetherView,
    TrackSpace,
    WordSlot,
)
from shapeparty.languages import Language
from shapeparty.sdk.models import Seat
from shapeparty.sdk.words import Word


def view(state: ShapelyState, language: Language) -> ShapelyView:
    phase = state.phase
    return ShapelyView(
        step=state.step,
        phase=phase,
        round=state.round_number,
        rounds=state.options.rounds,
        light=state.options.light,
        waiting_for=waiting_for(state),
        away=state.away,
        scores=state.scores,
        stack=state.stack,
        winners=winners(state),
        track=() if state.options.light else _track(state),
        finished=state.done if phase == "make" else (),
        held=is_held(state),
        slots=_slots(state, language),
        shapes=_shapes(state),
        showing=state.showing if phase in ("guess", "reveal") else None,
        picked=tuple(seat for seat, _ in state.shape.picks) if phase == "guess" else (),
        reveal=_reveal(state, language) if phase == "reveal" else None,
        tally=tuple(TallyLine(seat, points) for seat, points in guessers_points(state).items()),
    )


def together_view(state: ShapelyState, language: Language) -> TogetherView:
    return TogetherView(**asdict(view(state, language)), hand_size=len(state.round.hands[0]))


def crowd_view(state: ShapelyState, language: Language) -> CrowdView:
    heat = (len(state.rounds) - 1) % state.heats + 1
    return CrowdView(
        **asdict(view(state, language)), heat=heat, heats=state.heats, last_call=is_last_call(state)
    )


def seat_view(state: ShapelyState, seat: Seat, language: Language) -> ShapelySeatView:
    phase, maker = state.phase, state.makers[seat]
    free = seat not in state.done and seat not in state.away
    building = free and phase == "make"
    built = building and bool(maker.canvas)
    won = state.shape.bonus_word if phase == "reveal" and state.shape.maker == seat else None
    return ShapelySeatView(
        seat=seat,
        hand=maker.hand,
        words=tuple([word.spelled(language) for word in maker.words]) if maker.words else (),
        cards=tuple(map(_card, maker.words)),
        hints=tuple(word.hint for word in maker.words),
        chosen=maker.chosen if phase == "make" else None,
        canvas=maker.canvas if phase == "make" else (),
        hidden=maker.hidden and phase == "make",
        own_slot=_own_slot(state, seat),
        pick=state.shape.pick_of(seat) if phase == "guess" else None,
        bonus_word=None if won is None else won.spelled(language),
        bonus_card=None if won is None else _card(won),
        can_build=building,
        can_claim=free_spaces(state) if built else (),
        can_finish=built and state.options.light,
        can_pick=open_slots(state) if may_pick(state, seat) else (),
        can_discard=free and phase == "discard",
        can_ready=free and shows_result(state),
    )


def _card(word: Word) -> Card:
    return None if word.own else word.text


def _own_slot(state: ShapelyState, seat: Seat) -> int | None:
    for shape in state.round.shapes:
        if shape.maker == seat:
            return shape.slot
    return None


def _track(state: ShapelyState) -> tuple[TrackSpace, ...]:
    claims = {maker.space: seat for seat, maker in enumerate(state.makers)}
    return tuple(TrackSpace(space, bonus, claims.get(space)) for space, bonus in TRACK.items())


def _slots(state: ShapelyState, language: Language) -> tuple[WordSlot, ...]:
    turned = {shape.slot for shape in state.revealed}
    return tuple(
        WordSlot(slot, word.spelled(language), _card(word), word.hint, slot in turned)
        for slot, word in enumerate(state.round.slots, 1)
    )


def _shapes(state: ShapelyState) -> tuple[ShownShape, ...]:
    revealed = len(state.revealed)
    return tuple(
        ShownShape(
            maker=shape.maker,
            space=shape.space,
            pieces=shape.pieces,
            hidden=shape.hidden,
            slot=shape.slot if index < revealed else None,
            picks=shape.picks if index < revealed else (),
        )
        for index, shape in enumerate(state.round.shapes)
    )


def _reveal(state: ShapelyState, language: Language) -> ShapeReveal:
    shape = state.shape
    word = state.round.slots[shape.slot - 1]
    return ShapeReveal(
        maker=shape.maker,
        slot=shape.slot,
        word=word.spelled(language),
        card=_card(word),
        hint=word.hint,
        picks=shape.picks,
        right=right_pickers(shape),
        bonus=None if shape.space is None else TRACK[shape.space],
        bonus_piece=shape.bonus_piece,
    )
