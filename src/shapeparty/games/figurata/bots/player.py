"""A bot's part in every Figurata game: presenting, and guessing alone or with a team."""

from math import atan2, radians
from random import Random

from shapeparty.games.figurata.bots.animation import FRAMES_PER_SECOND, SETTLED_SECONDS, pose_at
from shapeparty.games.figurata.bots.pose_search import fit
from shapeparty.games.figurata.bots.recognition import joints_of, likeness
from shapeparty.games.figurata.classic.view import FigurataView
from shapeparty.games.figurata.deck import strokes
from shapeparty.games.figurata.moves import Abandon, Guess, PointAt
from shapeparty.games.figurata.timed.view import TimedView
from shapeparty.sdk.bots import SWAY_SECONDS, Ability, Cue, Plan, Situation, favourite, only, pondering
from shapeparty.sdk.models import Ready, Seconds
from shapeparty.sdk.pose import Pose

View = FigurataView | TimedView

_COUPLE = 2
"""A team in which the guesser has nobody to confer with."""
_SWAY_FRAMES = 12
_STUCK_SECONDS = (28, 36)
_GOOD_LEAD, _CLEAR_LEAD = 1, 3
_REACTION_SECONDS = 0.6
_NEXT_LIMB_SECONDS = 3
"""A person poses the puppet limb by limb, and stops to think in between."""
_NOT_BEGUN_SECONDS = 25
"""How long a bot waits for a person who just stands there, or whose picture has yet to come."""
_HANGING = radians(33)
"""A little wider than the arms of the puppet that a person starts from."""
_HANGING_BONES = (("shoulder", "elbow"), ("elbow", "wrist"), ("hip", "knee"), ("knee", "ankle"))


def present(situation: Situation[View], ability: Ability, random: Random) -> Plan:
    view = situation.view
    assert view.you
    assert view.you.secret
    posture, style = fit(strokes(_cards(view)[view.you.secret])), random.getrandbits(32)
    cues, start = [], 0.0
    if view.phase == "look":
        start = situation.in_time(ability.takes(1.5, 2.5, random))
        cues.append(Cue(start, Ready(step=view.step)))
    moments = (frame / FRAMES_PER_SECOND for frame in range(round(SETTLED_SECONDS * FRAMES_PER_SECOND) + 1))
    cues += [Cue(start + moment, pose_at(posture, moment, style)) for moment in moments]
    if isinstance(view, TimedView):
        cues.append(Cue(start + random.uniform(*_STUCK_SECONDS), Abandon(step=view.step)))
    sway = [pose_at(posture, SETTLED_SECONDS + frame * SWAY_SECONDS, style) for frame in range(_SWAY_FRAMES)]
    return Plan(tuple(cues), (*sway[1:], *sway[-2::-1]))


def guess(situation: Situation[View], ability: Ability, random: Random) -> Plan:
    view = situation.view
    pose = (view.frozen_pose if isinstance(view, TimedView) else None) or situation.pose
    if pose is None or view.ways[view.presenter] == "in_person":
        return _guess_blind(situation, random)
    cards = _cards(view)
    figures = [strokes(figure) for figure in cards.values()]
    scores = likeness(joints_of(pose), figures, ability.care, faded=pose.faded, seed=random.getrandbits(32))
    number, lead = favourite(dict(zip(cards, scores, strict=True)), random)
    wait = max(_REACTION_SECONDS, _patience(situation, pose, lead, ability, random) - situation.held)
    if view.phase == "last_call":
        wait = situation.in_time(random.uniform(_REACTION_SECONDS, 2))
    if isinstance(view, TimedView) and len(view.teams[view.team]) > _COUPLE:
        return _confer(situation, view, number, lead, wait, ability.takes(1.5, 3, random))
    return only(wait, Guess(number, step=view.step))


def _patience(
    situation: Situation[View], pose: Pose, lead: float, ability: Ability, random: Random
) -> Seconds:
    """How long the pose has to be held before the bot believes it."""
    view = situation.view
    seconds = pondering(lead, _CLEAR_LEAD, quickest=3, slowest=8) * ability.takes(0.8, 1.25, random)
    if view.presenter not in situation.people:
        only_bots_are_left = isinstance(view, FigurataView) and not situation.awaits_a_person
        return seconds / 2 if only_bots_are_left else seconds
    if _just_stands(pose):
        return _NOT_BEGUN_SECONDS
    return seconds + _NEXT_LIMB_SECONDS * (view.ways[view.presenter] == "puppet")


def _confer(
    situation: Situation[View], view: TimedView, number: int, lead: float, wait: Seconds, conferring: Seconds
) -> Plan:
    """T4: points first. People in the team get time to commit, the more the less sure the bot is."""
    assert view.you
    hints = [pointer.number for pointer in view.you.pointers if pointer.seat in situation.people]
    if hints and lead < _GOOD_LEAD:
        number = hints[-1]
    if situation.awaits_a_person:
        conferring += pondering(lead, _CLEAR_LEAD, quickest=5, slowest=12)
    commit = situation.in_time(wait + conferring) if view.phase == "last_call" else wait + conferring
    return Plan((Cue(wait, PointAt(number, step=view.step)), Cue(commit, Guess(number, step=view.step))))


def _guess_blind(situation: Situation[View], random: Random) -> Plan:
    """Waits for the people who can see, since a guess would start their count or use up their team's."""
    view = situation.view
    number = random.choice(list(_cards(view)))
    if situation.awaits_a_person:
        if view.phase == "present" or isinstance(view, TimedView):
            return Plan()
        wait = random.uniform(1, 3)
    elif view.phase != "present" or (isinstance(view, FigurataView) and situation.people & {*view.guessed}):
        wait = random.uniform(1, 3)
    else:
        in_person = view.ways[view.presenter] == "in_person"
        wait = max(1, (8 if in_person else _NOT_BEGUN_SECONDS) + random.uniform(0, 4) - situation.elapsed)
    return only(situation.in_time(wait), Guess(number, step=view.step))


def _cards(view: View) -> dict[int, str]:
    return {number: figure for number, figure in enumerate(view.grid, 1) if figure is not None}


def _just_stands(pose: Pose) -> bool:
    joints = joints_of(pose)
    bones = (
        (joints.get(f"{side}_{upper}"), joints.get(f"{side}_{lower}"))
        for side in ("left", "right")
        for upper, lower in _HANGING_BONES
    )
    return not pose.faded and all(
        abs(atan2(end[0] - start[0], end[1] - start[1])) < _HANGING for start, end in bones if start and end
    )
