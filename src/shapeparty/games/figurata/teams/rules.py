"""How a team game moves on: one look, figure after figure against the clock, a last call and a summary."""

from msgspec.structs import replace

from shapeparty.games.figurata import checks, turn
from shapeparty.games.figurata.card_table import deal
from shapeparty.games.figurata.moves import Abandon, Guess, PointAt
from shapeparty.games.figurata.state import Presented, chance
from shapeparty.games.figurata.teams.lineup import form_teams, presenter_of, turn_count
from shapeparty.games.figurata.teams.options import TeamsOptions
from shapeparty.games.figurata.teams.state import TeamsPointer, TeamsState
from shapeparty.sdk.game import Move, Progress, Seat, Seconds, Setup, Step, Timer
from shapeparty.sdk.moves import Ready

SEATS = range(6, 17)
MOVES = (Ready, Guess, PointAt, Abandon)
SUMMARY_SECONDS = 8
MOST_FIGURES = 250
"""In a turn. No team gets near it; without it, a program could abandon figures until the disk is full."""


def start(setup: Setup, options: TeamsOptions, now: Seconds) -> TeamsState:
    checks.seat_count(setup.seats, SEATS)
    state = TeamsState(
        step=setup.first_step,
        timer=None,
        options=options,
        phase="look",
        seed=setup.seed,
        ways=turn.starting_ways(setup),
        table=deal(chance(setup.seed, "deal")),
        teams=form_teams(setup.seats, options.teams),
    )
    return _next_turn(state, now)


def waiting_for(state: TeamsState) -> tuple[Seat, ...]:
    if state.phase in turn.PREPARING:
        return (state.presenter,)
    if state.phase == "over":
        return ()
    return tuple(filter(state.is_available, state.seats if state.phase == "summary" else guessers(state)))


def guessers(state: TeamsState) -> list[Seat]:
    """T4: the presenter's teammates."""
    return [seat for seat in state.teams[state.team] if seat != state.presenter]


def shows_result(state: TeamsState) -> bool:
    return state.phase == "summary"


def can_ready(state: TeamsState, seat: Seat) -> bool:
    return state.phase not in turn.GUESSING and seat in waiting_for(state)


def can_guess(state: TeamsState, seat: Seat) -> bool:
    return state.phase in turn.GUESSING and seat in waiting_for(state)


def can_abandon(state: TeamsState, seat: Seat) -> bool:
    """T6. The last call is the team's (T7), and the presenter cannot take it from them."""
    return state.phase == "present" and seat == state.presenter


def act(state: TeamsState, seat: Seat, move: Move, now: Seconds) -> TeamsState:
    checks.step(state, move)
    match move:
        case Ready() if can_ready(state, seat):
            state = turn.excuse(state, seat) if state.phase == "summary" else _end_phase(state, now)
        case Guess(number=number):
            state = _guess(state, seat, number, now)
        case PointAt(number=number):
            state = _point(state, seat, number)
        case Abandon() if can_abandon(state, seat):
            state = _next_figure(turn.end_figure(state, abandoned=True), now)
        case _:
            raise checks.unwanted(move, MOVES)
    return _settle(state, now)


def _guess(state: TeamsState, seat: Seat, number: int, now: Seconds) -> TeamsState:
    checks.may_guess(state, can_guess(state, seat))
    checks.card(number, state.on_table)
    state = turn.end_figure(turn.enter(state, seat, number, now))
    figure = state.presented[-1]
    if (taker := state.taker_of(figure)) is not None:
        cards = tuple(count + (team == taker) for team, count in enumerate(state.cards))
        state = replace(state, cards=cards, empty=(*state.empty, figure.number))
    return _next_figure(state, now)


def _point(state: TeamsState, seat: Seat, number: int | None) -> TeamsState:
    checks.may_guess(state, can_guess(state, seat))
    others = tuple(pointer for pointer in state.pointers if pointer.seat != seat)
    if number is None:
        return replace(state, pointers=others)
    checks.card(number, state.on_table)
    return replace(state, pointers=(*others, TeamsPointer(seat, number)))


def expire(state: TeamsState, now: Seconds) -> TeamsState:
    if state.timer is None or now < state.timer.deadline:
        return state
    return _settle(_end_phase(state, now), now)


def skip(state: TeamsState, seat: Seat, now: Seconds) -> TeamsState:
    if turn.is_presenting(state, seat):
        return _settle(_sum_up(turn.stop_presenting(state), now), now)
    return _settle(turn.excuse(state, seat), now) if seat in waiting_for(state) else state


def set_away(state: TeamsState, seat: Seat, away: bool, now: Seconds) -> TeamsState:
    return _settle(turn.mark_away(state, seat, away), now)


def _settle(state: TeamsState, now: Seconds) -> TeamsState:
    """G2: moves on until there is somebody to wait for. With no guesser left, the time runs out at once."""
    while state.phase != "over":
        if state.presenter in state.away and turn.is_presenting(state, state.presenter):
            state = _sum_up(turn.stop_presenting(state), now)
        elif waiting_for(state):
            break
        else:
            state = _end_phase(state, now)
    return state


def _end_phase(state: TeamsState, now: Seconds) -> TeamsState:
    match state.phase:
        case "framing":
            return turn.look(state, now)
        case "look":
            return turn.present(state, Timer(now, state.options.turn_seconds, essential=True), now)
        case "present":
            return replace(state, phase="last_call", timer=Timer(now, state.options.last_call_seconds))
        case "last_call":
            return _sum_up(turn.stop_presenting(state), now)
        case _:
            return _end_turn(turn.next_step(state), now)


def _next_figure(state: TeamsState, now: Seconds) -> TeamsState:
    if state.phase == "last_call" or not state.on_table or len(state.presented) >= MOST_FIGURES:
        return _sum_up(state, now)
    return replace(state, numbers=state.numbers or _shuffled_numbers(state), since=now, pointers=())


def _shuffled_numbers(state: TeamsState) -> tuple[int, ...]:
    """T3: those still on the table."""
    numbers = list(state.on_table)
    chance(state.seed, "numbers", len(state.turns), len(state.presented)).shuffle(numbers)
    return tuple(numbers)


def _sum_up(state: TeamsState, now: Seconds) -> TeamsState:
    if not state.presented:
        return _end_turn(state, now)
    return replace(state, phase="summary", timer=Timer(now, SUMMARY_SECONDS), numbers=(), pointers=())


def _end_turn(state: TeamsState, now: Seconds) -> TeamsState:
    return _next_turn(replace(turn.close_turn(state, state.empty), empty=()), now)


def _next_turn(state: TeamsState, now: Seconds) -> TeamsState:
    presenter = presenter_of(state, len(state.turns))
    if presenter is None:
        return replace(state, phase="over", timer=None)
    return turn.open_turn(state, presenter, _shuffled_numbers(state), now)


def scores(state: TeamsState) -> tuple[int, ...]:
    return tuple(state.cards[state.team_of(seat)] for seat in state.seats)


def winners(state: TeamsState) -> tuple[Seat, ...]:
    if state.phase != "over":
        return ()
    return tuple(seat for seat, cards in enumerate(scores(state)) if cards == max(state.cards))


def progress(state: TeamsState) -> Progress:
    return Progress(len(state.turns), turn_count(state))


def choices(state: TeamsState) -> tuple[int, ...]:
    return state.on_table if state.phase in turn.GUESSING else ()


def is_told(state: TeamsState, figure: Presented) -> bool:
    """T4: at once after a guess. An abandoned number waits for the summary, or abandoning would be a hint."""
    return not figure.abandoned or state.phase == "summary"


def answer(state: TeamsState, step: Step) -> int | None:
    return turn.answer_among(state, (figure for figure in state.presented if is_told(state, figure)), step)
