"""For each secret of a state: a twin that differs in that secret alone, and the seats that may know it."""

from msgspec.structs import replace

from shapeparty.games.figurata.classic.state import FigurataState
from shapeparty.games.figurata.teams.state import TeamsState
from shapeparty.games.shapely.canvas import Placement
from shapeparty.games.shapely.state import ShapelyState
from shapeparty.sdk.pose import JOINTS, Pose
from shapeparty.sdk.words import Word

NOBODY = ()
OTHER_POSE = Pose(((999, 999),) * len(JOINTS))


def twins(state):
    yield "the seed", replace(state, seed=state.seed + 1), NOBODY
    yield from {FigurataState: _classic, TeamsState: _teams, ShapelyState: _shapely}[type(state)](state)


def _with(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def _other(number):
    return number % 25 + 1


def _figurata(state):
    yield "the pile", replace(state, table=replace(state.table, pile=state.table.pile[::-1])), NOBODY
    if state.numbers:
        current, *coming = state.numbers
        knowing = NOBODY if state.phase == "framing" else [state.presenter]
        yield "the number", replace(state, numbers=(_other(current), *coming)), knowing
        yield "the coming numbers", replace(state, numbers=(current, *map(_other, coming))), NOBODY


def _another_answer(state, index, **changes):
    number = _other(state.presented[index].number)
    figure = replace(state.presented[index], number=number, figure=state.table.figure(number), **changes)
    return replace(state, presented=_with(state.presented, index, figure))


def _classic(state):
    yield from _figurata(state)
    yield "the kept pose", replace(state, pose=OTHER_POSE), NOBODY
    for index, guess in enumerate(state.guesses):
        guesses = _with(state.guesses, index, replace(guess, number=_other(guess.number)))
        yield "a guess", replace(state, guesses=guesses), [guess.seat]
    for index in range(state.revealed, len(state.presented)):
        guesses = tuple(replace(guess, number=1) for guess in state.presented[index].guesses)
        yield "an unrevealed figure", _another_answer(state, index, guesses=guesses, pose=OTHER_POSE), NOBODY


def _teams(state):
    yield from _figurata(state)
    guessers = set(state.teams[state.team]) - {state.presenter}
    yield "the pointing", replace(state, pointers=()), guessers
    for index, figure in enumerate(state.presented):
        if figure.abandoned and state.phase != "summary":
            yield "an abandoned number", _another_answer(state, index), NOBODY


def _shapely(state):
    pile = state.pile
    cards = pile.cards[: pile.drawn] + pile.cards[pile.drawn :][::-1]
    yield "the word pile", replace(state, pile=replace(pile, cards=cards)), NOBODY
    yield "the supply", replace(state, supply=state.supply[::-1]), NOBODY
    for seat, maker in enumerate(state.makers):
        words = tuple(Word(f"not {word.text}") for word in maker.words)
        yield "words in hand", state.with_maker(seat, replace(maker, words=words, chosen=0)), [seat]
        if state.phase == "make":
            canvas = () if maker.canvas else (Placement(maker.hand[0], 0.5, 0.5, 0),)
            yield "a canvas", state.with_maker(seat, replace(maker, canvas=canvas)), [seat]
    if state.phase in ("guess", "reveal"):
        yield from _shapes(state)


def _shapes(state):
    shapes = state.round.shapes
    decoy = min(set(range(1, len(state.round.slots) + 1)) - {shape.slot for shape in shapes})
    for index in range(len(state.revealed), len(shapes)):
        moved = _with(shapes, index, replace(shapes[index], slot=decoy))
        yield "an answer", state.with_round(replace(state.round, shapes=moved)), [shapes[index].maker]
    shape = state.shape
    if shape.bonus_word:
        yield "a bonus word", state.with_shape(replace(shape, bonus_word=Word("other"))), [shape.maker]
    if state.phase == "guess":
        for index, (seat, slot) in enumerate(shape.picks):
            picks = _with(shape.picks, index, (seat, decoy if slot == shape.slot else shape.slot))
            yield "a pick", state.with_shape(replace(shape, picks=picks)), [seat]
