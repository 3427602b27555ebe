"""The bots at one table: who has to think, and whose cue is next. It reads no clock and does no thinking."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from shapeparty.bots.planning import PlanRequest
from shapeparty.bots.pose_watch import PoseWatch
from shapeparty.languages import ENGLISH
from shapeparty.sdk.bots import BotAction, Bots, Cue, Duty, Effort, Plan, Situation, Strength, Stumped
from shapeparty.sdk.game import Game
from shapeparty.sdk.models import GameView, Seat, Seconds, State
from shapeparty.sdk.pose import Pose

SETTLING_SECONDS = 1.0
"""A pose is not worth a look until it has been held this long."""
RETRY_SECONDS = 1.0


def seat_views(game: Game[Any, Any], state: State, seats: Iterable[Seat]) -> dict[Seat, GameView]:
    """What people in these seats would be sent. A bot is never handed the state itself."""
    shared = game.view(state, ENGLISH)
    return {seat: replace(shared, you=game.seat_view(state, seat, ENGLISH)) for seat in seats}


@dataclass
class _Bot:
    strength: Strength
    view: GameView
    duty: Duty | None = None
    think_at: Seconds | None = None
    request: PlanRequest | None = None
    """The one whose answer is awaited. An answer to any other is stale."""
    asked_at: Seconds = 0
    cue: Cue | None = None
    later_cues: Iterator[Cue] = field(default_factory=lambda: iter(()))

    def start_over(self, moment: Seconds) -> None:
        self.think_at = moment if self.duty else None
        self.request = self.cue = None

    def thinks_at(self, busy: Container[Effort]) -> Seconds | None:
        return self.think_at if self.duty and self.duty.task.effort not in busy else None


class TableBots:
    def __init__(self, bots: Bots[Any], seed: int) -> None:
        self._duty_of, self._scene_of = bots.duty_of, bots.scene_of
        self._seed = seed
        self._bots: dict[Seat, _Bot] = {}
        self._people: frozenset[Seat] = frozenset()
        self._scene: object = None
        self._watch = PoseWatch(0)
        self._admitted: set[Stumped] = set()

    def notice(
        self, views: Mapping[Seat, GameView], strengths: Mapping[Seat, Strength], now: Seconds
    ) -> None:
        """Takes in a change at the table, where these seats are now the bots'. Stale plans are dropped."""
        table = next(iter(views.values()))
        self._people = frozenset(range(len(table.scores))).difference(views, table.away)
        if (scene := self._scene_of(table)) != self._scene:
            self._scene, self._watch = scene, PoseWatch(now)
        self._bots = {seat: self._bots.get(seat) or _Bot(strengths[seat], views[seat]) for seat in views}
        for seat, bot in self._bots.items():
            bot.view, bot.strength = views[seat], strengths[seat]
            if (duty := self._duty_of(bot.view, self._people)) != bot.duty:
                bot.duty = duty
                settled = self._watch.still_since + SETTLING_SECONDS
                bot.start_over(max(now, settled) if _is_watching(bot) else now)

    def see(self, pose: Pose, now: Seconds) -> None:
        if self._watch.sees_movement(pose, now):
            for bot in filter(_is_watching, self._bots.values()):
                bot.start_over(now + SETTLING_SECONDS)

    def next_moment(self, busy: Container[Effort] = ()) -> Seconds | None:
        """When there is next an action, or a request whose effort is not `busy`."""
        moments = (bot.cue.at if bot.cue else bot.thinks_at(busy) for bot in self._bots.values())
        return min((moment for moment in moments if moment is not None), default=None)

    def next_request(
        self, now: Seconds, left: Seconds | None, busy: Container[Effort] = ()
    ) -> PlanRequest | None:
        for seat, bot in self._bots.items():
            if bot.duty and (moment := bot.thinks_at(busy)) is not None and moment <= now:
                situation = Situation(
                    view=bot.view,
                    people=self._people,
                    pose=self._watch.pose,
                    held=now - self._watch.still_since,
                    elapsed=now - self._watch.began,
                    left=left,
                )
                seed = f"{self._seed}:{seat}:{bot.duty.step}"
                bot.request = PlanRequest(
                    seat=seat, task=bot.duty.task, situation=situation, strength=bot.strength, seed=seed
                )
                bot.think_at, bot.asked_at = None, now
                return bot.request
        return None

    def adopt(self, request: PlanRequest, plan: Plan, now: Seconds) -> None:
        """Thinking counts towards the plan's first wait. If it took longer, the whole plan starts late."""
        bot = self._bots.get(request.seat)
        if bot and bot.request is request:
            start = max(bot.asked_at, now - min((cue.at for cue in plan.cues), default=0))
            bot.later_cues = (Cue(start + at, action) for at, action in plan.performance())
            bot.request, bot.cue = None, next(bot.later_cues, None)

    def next_action(self, now: Seconds) -> tuple[Seat, BotAction] | None:
        due = [(bot.cue, seat) for seat, bot in self._bots.items() if bot.cue and bot.cue.at <= now]
        if not due:
            return None
        (_, action), seat = min(due, key=lambda entry: entry[0].at)
        self._bots[seat].cue = next(self._bots[seat].later_cues, None)
        if isinstance(action, Stumped):
            # All bots know the same words, so one speaks for them.
            if action in self._admitted:
                return self.next_action(now)
            self._admitted.add(action)
        return seat, action

    def try_again(self, seat: Seat, now: Seconds) -> None:
        """After a move that was refused, or a thought that failed."""
        if bot := self._bots.get(seat):
            bot.start_over(now + RETRY_SECONDS)


def _is_watching(bot: _Bot) -> bool:
    return bot.duty is not None and bot.duty.watches_pose
