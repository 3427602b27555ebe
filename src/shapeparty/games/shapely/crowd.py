"""One big table (K1 to K4): what differs from the light variant."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from msgspec.structs import replace

from shapeparty.games.shapely import phases
from shapeparty.games.shapely.dealing import deal_word, draw_word
from shapeparty.games.shapely.options import DECOYS, AnyOptions
from shapeparty.games.shapely.rules import LIGHT_HAND, ShapelyRules
from shapeparty.games.shapely.state import CrowdState, Heat, Maker, ShapelyRound, ShapelyState, WordPile
from shapeparty.sdk.models import Seat, Seconds, Setup, Timer
from shapeparty.sdk.pieces import piece_ids
from shapeparty.sdk.words import Word

LAST_CALL_SECONDS = 10


class CrowdRules(ShapelyRules):
    def deal(self, setup: Setup, options: AnyOptions, now: Seconds) -> ShapelyState:
        return _begin_round(self._bare_table(setup, options, Random(f"{setup.seed}:start")), now)

    def settle(self, state: ShapelyState, now: Seconds) -> ShapelyState:
        state = phases.settle(state, now, _next_step)
        last_call = Timer(now, LAST_CALL_SECONDS)
        if state.timer and last_call.deadline < state.timer.deadline and is_last_call(state):
            return replace(state, timer=last_call)
        return state

    def _is_put_by(self, state: ShapelyState, seat: Seat) -> bool:
        if state.phase in ("guess", "reveal"):
            return any(seat in heat.makers for heat in _coming(state))
        return super()._is_put_by(state, seat)


def is_last_call(state: ShapelyState) -> bool:
    """K4. Those who have left or were skipped count neither way."""
    if state.phase != "guess" or state.timer is None:
        return False
    picked = sum(seat not in state.away for seat, _ in state.shape.picks)
    return picked >= 3 * len(phases.waiting_for(state))


def _next_step(state: ShapelyState, now: Seconds) -> ShapelyState:
    if state.phase == "make":
        return phases.show_shape(_lay_out_heat(state), now)
    if state.phase == "reveal" and state.revealed == state.round.shapes and _coming(state):
        state = replace(state, rounds=(*state.rounds, ShapelyRound(state.round.hands)), showing=0)
        return phases.show_shape(_lay_out_heat(state), now)
    if state.phase == "tally" and not state.is_last_round:
        return _begin_round(state, now)  # K1: with five new pieces each, so none is returned.
    return phases.next_step(state, now)


def _coming(state: ShapelyState) -> tuple[Heat, ...]:
    assert isinstance(state, CrowdState)
    return state.coming


def _begin_round(state: ShapelyState, now: Seconds) -> ShapelyState:
    """K1, K2. The heats are dealt first, so that even a short list gives no heat a word twice."""
    random = phases.chance(state, "deal")
    seats = iter(random.sample(state.seats, len(state.seats)))
    makers, heats, pile = list(state.makers), list[Heat](), state.pile
    for size in state.options.heat_sizes(len(state.seats)):
        earlier = [played.slots for played in state.rounds] + [heat.slots for heat in heats]
        words, pile = _words_for_heat(pile, state.seed, size, earlier)
        heats.append(Heat(tuple(islice(seats, size)), tuple(random.sample(words, len(words)))))
        for seat, word in zip(heats[-1].makers, random.sample(words[:size], size), strict=True):
            makers[seat] = Maker(tuple(random.sample(piece_ids(), LIGHT_HAND)), words=(word,))
    return phases.start_building(replace(state, makers=tuple(makers), coming=tuple(heats), pile=pile), now)


def _words_for_heat(
    pile: WordPile, seed: int, size: int, earlier: Sequence[tuple[Word, ...]]
) -> tuple[list[Word], WordPile]:
    """The makers' words, and then the decoys."""
    words: list[Word] = []
    for draw in [deal_word] * size + [draw_word] * DECOYS:
        word, pile = draw(pile, seed, _to_avoid(pile, words, earlier))
        words.append(word)
    return words, pile


def _to_avoid(pile: WordPile, taken: Sequence[Word], earlier: Sequence[tuple[Word, ...]]) -> set[Word]:
    """O3: once the pile has run out, the words of as many of the latest heats as leave one to draw."""
    avoided = set(taken)
    for slots in reversed(earlier) if pile.drawn >= len(pile.cards) else ():
        if len(wider := avoided.union(slots)) == len(pile.cards):
            break
        avoided = wider
    return avoided


def _lay_out_heat(state: ShapelyState) -> ShapelyState:
    heat, *later = _coming(state)
    shapes = []
    for seat in heat.makers:
        maker = state.makers[seat]
        shapes.append(phases.made_shape(seat, maker, heat.slots.index(maker.words[0]) + 1))
        state = state.with_maker(seat, Maker(maker.hand))
    state = state.with_round(replace(state.round, slots=heat.slots, shapes=tuple(shapes)))
    return replace(state, coming=tuple(later))
