"""What rooms rely on, checked for every registered game and variant."""

from itertools import groupby, pairwise
from random import Random
from typing import get_args

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from shapeparty.bots import scripted_players, simulation
from shapeparty.games.registry import GAMES, AnyMove, AnyScoresheet, AnyState, AnyView, game_of
from shapeparty.refusal import Refused
from shapeparty.rooms.actions import Action, check_tags_differ
from shapeparty.sdk.models import Move, Setup
from shapeparty.sdk.options import read_options
from tests.games.parties import CONTRACTS, VARIANTS, any_moves, evenings

MOST_EVENTS = 10_000


def for_every_variant(examples, variants=VARIANTS):
    """Runs a check on that many evenings of each variant: the same ones each time, so it never flakes."""

    def decorate(check):
        @pytest.mark.parametrize("variant", variants)
        @settings(
            max_examples=examples,
            deadline=None,
            derandomize=True,
            suppress_health_check=[HealthCheck.too_slow],
        )
        @given(data=st.data())
        def test(variant, data):
            check(data.draw(evenings(variant)))

        return test

    return decorate


def round_trip(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


def play_out(party, event):
    for _ in range(MOST_EVENTS):
        if party.over:
            return
        assert party.rules.waiting_for(party.state)
        event()
    pytest.fail("The game does not end.")


def test_the_suite_covers_every_game_and_every_move():
    assert set(CONTRACTS) == set(GAMES)
    assert {type(move) for move in any_moves(0, Random(0))} == set(get_args(AnyMove))


def test_a_move_with_a_tag_that_is_taken_is_named():
    class Interrupt(Move, frozen=True, tag="pause"):
        pass

    with pytest.raises(TypeError, match="Pause and Interrupt both have the tag 'pause'"):
        check_tags_differ((*get_args(Action), Interrupt))


def whole_game(variant):
    """Every state of a plain game. Random evenings can miss most of a short one."""
    name, options = VARIANTS[variant]
    game = GAMES[name]
    setup = Setup(seats=game.seats[0], seed=1)
    return game, list(scripted_players.play(game, setup, read_options(game.options, options), 0.5))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_stops_waiting_for_a_seat_that_leaves_at_any_moment(variant):
    game, states = whole_game(variant)
    for state in states:
        for seat in game.rules.waiting_for(state):
            after = game.rules.set_away(state, seat, True, 0)
            assert seat not in game.rules.waiting_for(after), f"It waits for seat {seat}, which is away."


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_step_that_the_audience_can_guess_gets_an_answer_from_among_its_choices(variant):
    game, states = whole_game(variant)
    for state in states:
        if choices := game.rules.choices(state):
            assert game.rules.answer(state, state.step) is None
            assert game.rules.answer(states[-1], state.step) in choices


def outcome(game, state):
    """The scoresheet, the table's view and each seat's."""
    view = game.view(state, "en")
    seats = range(len(view.scores))
    return (
        game.scoresheet(state, ["Ada"] * len(seats)),
        view,
        [game.seat_view(state, seat, "en") for seat in seats],
    )


def check_finishing(game, state):
    rules, contract = game.rules, CONTRACTS[game.name]
    over = rules.finish(state, 0)
    sheet, view, seat_views = outcome(game, over)
    assert (over.timer, rules.waiting_for(over), rules.under_way(over)) == (None, (), None)
    assert over == state if rules.winners(state) else over.step > state.step
    assert (view.scores, view.winners) == (sheet.scores, sheet.winners)
    assert list(sheet.scores) == contract.add_up(sheet)
    best = tuple(seat for seat, score in enumerate(sheet.scores) if score == max(sheet.scores))
    assert sheet.winners == best if sheet.finished_early else sheet.winners[0] in best
    assert (round_trip(over, AnyState), round_trip(sheet, AnyScoresheet)) == (over, sheet)
    if contract.material:
        assert contract.material(over) == contract.material(state)
    for step in range(state.step - 12, state.step + 1):
        assert rules.answer(over, step) == rules.answer(state, step)
    for secret, twin, knowing in contract.twins(state):
        twin_over = rules.finish(twin, 0)
        assert game.scoresheet(twin_over, sheet.players) == sheet, secret
        for seat in set(range(len(seat_views))) - set(knowing):
            assert game.seat_view(twin_over, seat, "en") == seat_views[seat], secret
    return sheet


@pytest.mark.parametrize("variant", VARIANTS)
def test_O4_a_game_that_is_finished_at_any_step_keeps_what_was_revealed_and_no_secret(variant):
    game, states = whole_game(variant)
    sheets = [check_finishing(game, state) for state in states]
    assert (sheets[0].finished_early, set(sheets[0].scores)) == (True, {0})
    assert not sheets[-2].finished_early, "The last result was on show, so nothing was dropped."
    assert all(sheet == sheets[-1] for sheet in sheets if not sheet.finished_early)


@for_every_variant(4)
def test_O4_a_game_can_be_finished_after_any_incident(evening):
    for party in evening.moments():
        check_finishing(party.game, party.state)


@pytest.mark.parametrize("variant", VARIANTS)
def test_O4_waiting_for_what_is_under_way_loses_no_guess(variant):
    game, states = whole_game(variant)
    rules = game.rules
    stretches = [(number, list(group)) for number, group in groupby(states, rules.under_way)]
    numbers = [number for number, _ in stretches if number is not None]
    assert numbers == list(range(1, rules.progress(states[-1]).total + 1))
    for (number, stretch), (_, (after, *_)) in pairwise(stretches):
        guessed = [state.step for state in stretch if rules.choices(state)]
        assert number is not None or not guessed
        assert None not in [rules.answer(rules.finish(after, 0), step) for step in guessed]


@pytest.mark.parametrize("name", GAMES)
def test_the_twins_of_each_secret_differ_from_the_state(name):
    _, states = whole_game(name)
    twins = [(secret, twin != state) for state in states for secret, twin, _ in CONTRACTS[name].twins(state)]
    never_changed = {secret for secret, _ in twins} - {secret for secret, differs in twins if differs}
    assert never_changed == set(), "These twins equal the state, so they can show no leak."


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_bots_play_a_game_to_its_end_from_their_views_and_its_values_carry_its_name(name):
    game = GAMES[name]
    seats = game.seats[0]
    options = read_options(game.options, CONTRACTS[name].short_game)
    *_, last = simulation.play(game, Setup(seats=seats, seed=1), options, "easy")
    sheet = game.scoresheet(last, ["Bot"] * seats)
    assert game_of(last) is game_of(game.view(last, "en")) is game_of(sheet) is game
    assert sheet.winners


@for_every_variant(8)
def test_a_game_ends_by_moves_alone_with_no_timers(evening):
    party = evening.last_moment()

    def move_or_lose_the_race():
        timer = party.state.timer
        if timer and timer.essential and party.now >= timer.deadline:
            party.time_out()
        else:
            party.move()

    play_out(party, move_or_lose_the_race)


@for_every_variant(10)
def test_a_game_ends_by_timers_and_skips_where_there_is_no_timer(evening):
    party = evening.last_moment()
    game = party.game
    play_out(
        party,
        lambda: party.time_out() if party.state.timer else party.skip(game.rules.waiting_for(party.state)[0]),
    )


@for_every_variant(10)
def test_a_game_ends_by_skips_alone(evening):
    party = evening.last_moment()
    play_out(party, lambda: party.skip(party.rules.waiting_for(party.state)[-1]))


@for_every_variant(10)
def test_a_game_ends_when_everybody_has_left_and_its_scoresheet_agrees_with_its_view(evening):
    party = evening.last_moment()
    for seat in party.seats:
        party.leave(seat)
    assert party.over
    sheet = party.game.scoresheet(party.state, [f"Seat {seat}" for seat in party.seats])
    view = party.game.view(party.state, "en")
    assert (sheet.scores, sheet.winners) == (view.scores, view.winners)
    assert {sheet.scores[seat] for seat in sheet.winners} == {max(sheet.scores)}
    assert round_trip(sheet, AnyScoresheet) == sheet


@for_every_variant(15)
def test_a_game_waits_for_somebody_who_is_there_and_only_moves_forward(evening):
    step, done = evening.setup.first_step, 0
    for party in evening.moments():
        game, state = party.game, party.state
        waiting, progress = game.rules.waiting_for(state), game.rules.progress(state)
        assert bool(waiting) != party.over
        assert not set(waiting) & set(state.away)
        assert state.step >= step
        assert done <= progress.done <= progress.total
        if party.over:
            assert (state.timer, progress.done) == (None, progress.total)
        if state.timer:
            assert game.rules.expire(state, state.timer.deadline - 0.001) == state
        step, done = state.step, progress.done


@for_every_variant(5)
def test_a_game_waits_only_for_those_whose_own_view_asks_something_of_them(evening):
    for party in evening.moments():
        game, state = party.game, party.state
        views = {seat: msgspec.structs.asdict(game.seat_view(state, seat, "en")) for seat in party.seats}
        able = {seat for seat, you in views.items() if any(you[key] for key in you if key.startswith("can_"))}
        waiting = set(game.rules.waiting_for(state))
        assert waiting == able if party.contract.waits_for_all_who_can_act else waiting <= able


@for_every_variant(8)
def test_a_refusal_changes_nothing_and_a_move_for_another_step_is_refused(evening):
    for party in evening.moments():
        state, seat = party.state, party.random.choice(party.seats)
        stored = msgspec.json.encode(state)
        for move in any_moves(state.step, party.random):
            party.attempt(state, seat, move)
        for step in (state.step - 1, state.step + 1):
            for move in any_moves(step, party.random):
                assert isinstance(party.attempt(state, seat, move), Refused)
        assert msgspec.json.encode(state) == stored


@for_every_variant(10)
def test_states_and_views_survive_a_round_trip_through_json(evening):
    for party in evening.moments():
        game, state = party.game, party.state
        you = game.seat_view(state, party.random.choice(party.seats), "en")
        view = msgspec.structs.replace(game.view(state, "en"), you=you)
        assert round_trip(state, AnyState) == state
        assert round_trip(view, AnyView) == view


@for_every_variant(8, [variant for variant, (name, _) in VARIANTS.items() if CONTRACTS[name].material])
def test_cards_and_pieces_are_conserved(evening):
    first = next(evening.moments())
    material = first.contract.material
    box = material(first.state)
    for party in evening.moments():
        assert material(party.state) == box
    play_out(party, lambda: party.time_out() if party.state.timer else party.move())
    assert material(party.state) == box


def known_to_all(party, state):
    game = party.game
    answers = [game.rules.answer(state, step) for step in range(state.step - 12, state.step + 1)]
    return game.view(state, "en"), game.rules.choices(state), answers


def refusals(party, state, seat, moves):
    results = (party.attempt(state, seat, move) for move in moves)
    return [(result.code, str(result)) if isinstance(result, Refused) else None for result in results]


@for_every_variant(8)
def test_changing_a_secret_changes_nobody_elses_view_nor_any_refusal(evening):
    for party in evening.moments():
        game, state = party.game, party.state
        moves, prober = any_moves(state.step, party.random), party.random.choice(party.seats)
        public, refused = known_to_all(party, state), refusals(party, state, prober, moves)
        seen = [game.seat_view(state, seat, "en") for seat in party.seats]
        for secret, twin, knowing in party.contract.twins(state):
            assert known_to_all(party, twin) == public, secret
            for seat in set(party.seats) - set(knowing):
                assert game.seat_view(twin, seat, "en") == seen[seat], secret
            if prober not in knowing:
                assert refusals(party, twin, prober, moves) == refused, secret
