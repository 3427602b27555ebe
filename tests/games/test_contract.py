"""What rooms rely on, checked for every registered game and variant."""

from collections import Counter
from random import Random
from typing import get_args

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from shapeparty.games.figurata.deck import cards
from shapeparty.games.registry import GAMES, AnyMove, AnyScoresheet, AnyState, AnyView, GameName
from shapeparty.games.shapely.state import ShapelyState
from shapeparty.refusal import Refused
from shapeparty.sdk.pieces import piece_ids
from tests.games.parties import VARIANTS, any_moves, evenings
from tests.games.twins import twins

CARD_OF = {figure: card for card in cards() for figure in card}
MOST_EVENTS = 10_000


def for_every_variant(examples):
    """Runs a check on that many evenings of each variant: the same ones each time, so it never flakes."""

    def decorate(check):
        @pytest.mark.parametrize("variant", VARIANTS)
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
        assert party.game.waiting_for(party.state)
        event()
    pytest.fail("The game does not end.")


def test_the_suite_covers_every_game_and_every_move():
    assert {name for name, _ in VARIANTS.values()} == set(GAMES) == set(get_args(GameName))
    assert {type(move) for move in any_moves(0, Random(0))} == set(get_args(AnyMove))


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
        party, lambda: party.time_out() if party.state.timer else party.skip(game.waiting_for(party.state)[0])
    )


@for_every_variant(10)
def test_a_game_ends_by_skips_alone(evening):
    party = evening.last_moment()
    play_out(party, lambda: party.skip(party.game.waiting_for(party.state)[-1]))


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
        waiting, progress = game.waiting_for(state), game.progress(state)
        assert bool(waiting) != party.over
        assert not set(waiting) & set(state.away)
        assert state.step >= step
        assert done <= progress.done <= progress.total
        if party.over:
            assert (state.timer, progress.done) == (None, progress.total)
        if state.timer:
            assert game.expire(state, state.timer.deadline - 0.001) == state
        step, done = state.step, progress.done


@for_every_variant(5)
def test_a_game_waits_only_for_those_whose_own_view_asks_something_of_them(evening):
    for party in evening.moments():
        game, state = party.game, party.state
        views = {seat: msgspec.structs.asdict(game.seat_view(state, seat, "en")) for seat in party.seats}
        able = {seat for seat, you in views.items() if any(you[key] for key in you if key.startswith("can_"))}
        waiting = set(game.waiting_for(state))
        # Elsewhere a seat may also change its pick or give up a figure, which nobody waits for.
        assert waiting == able if game.name == "figurata" else waiting <= able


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


def material(state):
    if isinstance(state, ShapelyState):
        return Counter([*state.supply, *(piece for maker in state.makers for piece in maker.hand)])
    table = state.table
    return Counter(CARD_OF[figure] for figure in table.grid + table.pile + table.aside)


@for_every_variant(8)
def test_cards_and_pieces_are_conserved(evening):
    box = material(next(evening.moments()).state)
    assert set(box) in (set(cards()), set(piece_ids()))
    for party in evening.moments():
        assert material(party.state) == box
    play_out(party, lambda: party.time_out() if party.state.timer else party.move())
    assert material(party.state) == box


def known_to_all(party, state):
    game = party.game
    answers = [game.answer(state, step) for step in range(state.step - 12, state.step + 1)]
    return game.view(state, "en"), game.choices(state), answers


def refusals(party, state, seat, moves):
    results = (party.attempt(state, seat, move) for move in moves)
    return [(result.code, str(result)) if isinstance(result, Refused) else None for result in results]


@for_every_variant(8)
def test_changing_a_secret_changes_no_other_viewers_view_nor_any_refusal(evening):
    for party in evening.moments():
        game, state = party.game, party.state
        moves, prober = any_moves(state.step, party.random), party.random.choice(party.seats)
        public, refused = known_to_all(party, state), refusals(party, state, prober, moves)
        seen = [game.seat_view(state, seat, "en") for seat in party.seats]
        for secret, twin, knowing in twins(state):
            assert known_to_all(party, twin) == public, secret
            for seat in set(party.seats) - set(knowing):
                assert game.seat_view(twin, seat, "en") == seen[seat], secret
            if prober not in knowing:
                assert refusals(party, twin, prober, moves) == refused, secret
