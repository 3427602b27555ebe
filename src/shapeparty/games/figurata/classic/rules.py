"""How a classic game moves on: look, present, count and last call for each figure, then the reveals."""

from msgspec.structs import replace

from shapeparty.games.figurata import checks, turn
from shapeparty.games.figurata.card_table import NUMBERS, deal
from shapeparty.games.figurata.classic.options import FigurataOptions
from shapeparty.games.figurata.classic.scoring import score
from shapeparty.games.figurata.classic.state import FigurataState
from shapeparty.games.figurata.moves import Guess
from shapeparty.games.figurata.state import chance
from shapeparty.refusal import Refused
from shapeparty.sdk.game import Move, Progress, Seat, Seconds, Setup, Step, Timer, timer
from shapeparty.sdk.moves import Ready

SEATS = range(3, 17)
MOVES = (Ready, Guess)
COUNTS = 8  # F8: from three to ten.
REVEAL_SECONDS = 7


def start(setup: Setup, options: FigurataOptions, now: Seconds) -> FigurataState:
    checks.seat_count(setup.seats, SEATS)
    state = FigurataState(
        step=setup.first_step,
        timer=None,
        options=options,
        phase="look",
        seed=setup.seed,
        ways=turn.starting_ways(setup),
        table=deal(chance(setup.seed, "deal")),
        points=(0,) * setup.seats,
        bonus_steps=(0,) * setup.seats,
    )
    return _next_turn(state, now)


def waiting_for(state: FigurataState) -> tuple[Seat, ...]:
    if state.phase == "over":
        return ()
    if state.phase in turn.PREPARING:
        return (state.presenter,)
    excused = state.away + state.excused
    if state.phase in turn.GUESSING:
        excused += (state.presenter, *guessed(state))
    return tuple([seat for seat in state.seats if seat not in excused])


def guessed(state: FigurataState) -> tuple[Seat, ...]:
    return tuple([guess.seat for guess in state.guesses])


def guess_of(state: FigurataState, seat: Seat) -> int | None:
    for guess in state.guesses:
        if guess.seat == seat:
            return guess.number
    return None


def shows_result(state: FigurataState) -> bool:
    return state.phase == "reveal"


def can_ready(state: FigurataState, seat: Seat) -> bool:
    if state.phase in turn.PREPARING:
        return seat == state.presenter
    return state.phase == "reveal" and state.is_available(seat)


def can_guess(state: FigurataState, seat: Seat) -> bool:
    if state.phase not in turn.GUESSING or seat == state.presenter or not state.is_available(seat):
        return False
    return guess_of(state, seat) is None


def act(state: FigurataState, seat: Seat, move: Move, now: Seconds) -> FigurataState:
    checks.step(state, move)
    match move:
        case Ready() if can_ready(state, seat):
            state = turn.excuse(state, seat) if state.phase == "reveal" else _end_phase(state, now)
        case Guess(number=number):
            state = _guess(state, seat, number, now)
        case _:
            raise checks.unwanted(move, MOVES)
    return _settle(state, now)


def _guess(state: FigurataState, seat: Seat, number: int, now: Seconds) -> FigurataState:
    if guess_of(state, seat) is not None:
        raise Refused("already_guessed", "You have already guessed this figure.")
    checks.may_guess(state, can_guess(state, seat))
    checks.card(number, NUMBERS)
    state = turn.enter(state, seat, number, now)
    if state.phase == "present" and len(state.guesses) == 2:
        return replace(state, phase="count", timer=Timer(now, COUNTS * state.options.count_seconds))
    return state


def expire(state: FigurataState, now: Seconds) -> FigurataState:
    if state.timer is None or now < state.timer.deadline:
        return state
    return _settle(_end_phase(state, now), now)


def skip(state: FigurataState, seat: Seat, now: Seconds) -> FigurataState:
    if turn.is_presenting(state, seat):
        return _settle(_reveal_next(turn.stop_presenting(state), now), now)
    return _settle(turn.excuse(state, seat), now) if seat in waiting_for(state) else state


def set_away(state: FigurataState, seat: Seat, away: bool, now: Seconds) -> FigurataState:
    return _settle(turn.mark_away(state, seat, away), now)


def _settle(state: FigurataState, now: Seconds) -> FigurataState:
    """F10, G2: moves on until there is somebody to wait for. Every pass ends a step, so this ends."""
    while state.phase != "over":
        if state.presenter in state.away and turn.is_presenting(state, state.presenter):
            state = _reveal_next(turn.stop_presenting(state), now)
        elif waiting_for(state):
            break
        elif state.phase == "reveal":
            state = _end_phase(state, now)
        else:
            state = _next_figure(state, now)
    return state


def _end_phase(state: FigurataState, now: Seconds) -> FigurataState:
    match state.phase:
        case "framing":
            return turn.look(state, now)
        case "look":
            return turn.present(state, timer(now, state.options.present_seconds), now)
        case "present" | "count":
            return replace(state, phase="last_call", timer=Timer(now, state.options.last_call_seconds))
        case "last_call":
            return _next_figure(state, now)
        case _:
            return _reveal_next(turn.next_step(state), now)


def _next_figure(state: FigurataState, now: Seconds) -> FigurataState:
    state = turn.end_figure(state)
    return turn.look(state, now) if state.numbers else _reveal_next(state, now)


def _reveal_next(state: FigurataState, now: Seconds) -> FigurataState:
    """F11: a figure is scored as it is revealed. F15: after the last, the presented cards are replaced."""
    if state.revealed < len(state.presented):
        state = score(state, state.presented[state.revealed])
        return replace(state, phase="reveal", timer=Timer(now, REVEAL_SECONDS), revealed=state.revealed + 1)
    state = turn.close_turn(state, [figure.number for figure in state.presented])
    return _next_turn(replace(state, revealed=0), now)


def _next_turn(state: FigurataState, now: Seconds) -> FigurataState:
    presenter = len(state.turns)
    if presenter not in state.seats:
        return replace(state, phase="over", timer=None)
    numbers = chance(state.seed, "numbers", presenter).sample(NUMBERS, state.options.figures)
    return turn.open_turn(state, presenter, numbers, now)


def progress(state: FigurataState) -> Progress:
    return Progress(len(state.turns), len(state.seats))


def choices(state: FigurataState) -> tuple[int, ...]:
    return NUMBERS if state.phase in turn.GUESSING else ()


def answer(state: FigurataState, step: Step) -> int | None:
    return turn.answer_among(state, state.presented[: state.revealed], step)
