"""Figurata's variants, moves and secrets, for the contract suite."""

from collections import Counter

from msgspec.structs import replace

from shapeparty.games.figurata.classic.scoring import step_value
from shapeparty.games.figurata.deck import cards
from shapeparty.games.figurata.moves import Abandon, Guess, PointAt
from shapeparty.sdk.pose import JOINTS, Pose
from tests.games.contract import NOBODY, Contract, with_item

CARD_OF = {figure: card for card in cards() for figure in card}
OTHER_POSE = Pose(((999, 999),) * len(JOINTS))


def _classic_moves(step, random):
    return [Guess(random.randint(1, 25), step=step)]


def _timed_moves(step, random):
    point = PointAt(random.choice([None, *range(1, 26)]), step=step)
    return [*_classic_moves(step, random), point, Abandon(step=step)]


def _cards(state):
    table = state.table
    figures = table.grid + table.pile + table.aside
    if state.options.pack != "all":
        return Counter(figures)
    found = Counter(CARD_OF[figure] for figure in figures)
    assert set(found) == set(cards())
    return found


def _other(state, number):
    return number % state.options.cards + 1


def _figurata(state):
    yield "the seed", replace(state, seed=state.seed + 1), NOBODY
    yield "the pile", replace(state, table=replace(state.table, pile=state.table.pile[::-1])), NOBODY
    if state.numbers:
        current, *coming = state.numbers
        knowing = NOBODY if state.phase == "framing" else [state.presenter]
        yield "the number", replace(state, numbers=(_other(state, current), *coming)), knowing
        others = (_other(state, number) for number in coming)
        yield "the coming numbers", replace(state, numbers=(current, *others)), NOBODY


def _another_answer(state, index, **changes):
    number = _other(state, state.presented[index].number)
    figure = replace(state.presented[index], number=number, figure=state.table.figure(number), **changes)
    return replace(state, presented=with_item(state.presented, index, figure))


def _classic(state):
    yield from _figurata(state)
    yield "the kept pose", replace(state, pose=OTHER_POSE), NOBODY
    for index, guess in enumerate(state.guesses):
        guesses = with_item(state.guesses, index, replace(guess, number=_other(state, guess.number)))
        yield "a guess", replace(state, guesses=guesses), [guess.seat]
    for index in range(state.revealed, len(state.presented)):
        guesses = tuple(replace(guess, number=1) for guess in state.presented[index].guesses)
        yield "an unrevealed figure", _another_answer(state, index, guesses=guesses, pose=OTHER_POSE), NOBODY


def _timed(state):
    yield from _figurata(state)
    guessers = set(state.teams[state.team]) - {state.presenter}
    yield "the pointing", replace(state, pointers=()), guessers
    for index, figure in enumerate(state.presented):
        if figure.abandoned and state.phase != "summary":
            yield "an abandoned number", _another_answer(state, index), NOBODY


def _figures_and_finders(sheet):
    for turn in sheet.turns:
        for figure in turn.figures:
            yield turn.presenter, figure, [seat for seat, number in figure.guesses if number == figure.number]


def _add_up_classic(sheet):
    points, steps = Counter(), Counter()
    for presenter, figure, finders in _figures_and_finders(sheet):
        if finders:
            points.update([presenter, *finders])
            steps[finders[0]] += sheet.options.runner and finders[0] == figure.guesses[0][0]
    row = sheet.options.bonus_row
    return [points[seat] + step_value(steps[seat], row) for seat in range(len(sheet.players))]


def _add_up_timed(sheet):
    team_of = {seat: team for team, seats in enumerate(sheet.teams) for seat in seats}
    cards = Counter()
    for presenter, figure, finders in _figures_and_finders(sheet):
        if finders:
            cards[team_of[presenter]] += 1
        elif figure.guesses and getattr(sheet.options, "wrong_goes_to_opponents", False):
            cards[1 - team_of[presenter]] += 1
    return [cards[team_of[seat]] for seat in range(len(sheet.players))]


CONTRACTS = [
    Contract(
        game="figurata",
        any_moves=_classic_moves,
        twins=_classic,
        add_up=_add_up_classic,
        variants={
            "one-figure": {"figures": 1, "bonus_row": [3, 0]},
            "no-limit": {"figures": 6, "present_seconds": 0, "cards": 16, "pack": "seated", "runner": False},
        },
        material=_cards,
    ),
    Contract(
        game="figurata-teams",
        any_moves=_timed_moves,
        twins=_timed,
        add_up=_add_up_timed,
        variants={"harsh": {"wrong_goes_to_opponents": True, "uneven": "sit_out", "rounds": 2}},
        short_game={"turn_seconds": 20, "cards": 9},
        material=_cards,
        waits_for_all_who_can_act=False,
    ),
    Contract(
        game="figurata-together",
        any_moves=_timed_moves,
        twins=_timed,
        add_up=_add_up_timed,
        variants={"small": {"cards": 9, "pack": "easy", "rounds": 2}},
        short_game={"turn_seconds": 15, "cards": 9, "pack": "easy"},
        material=_cards,
        waits_for_all_who_can_act=False,
    ),
]
