"""The plans that take no looking: claiming a space and returning a piece."""

from random import Random

from shapeparty.games.shapely.canvas import reach
from shapeparty.games.shapely.moves import ClaimSpace, DiscardPiece, FinishShape
from shapeparty.games.shapely.view import ShapelyView
from shapeparty.sdk.bots import Ability, Plan, Situation, only

_PIECE_WORTH, _WORD_WORTH = 0.6, 0.3
"""In points, while there is a round left to use them in."""


def claim(situation: Situation[ShapelyView], ability: Ability, random: Random) -> Plan:
    """The shape is long done. A bot takes a person's time over it, unless only bots are left building."""
    view = situation.view
    assert view.you
    building, deciding = ability.takes(30, 60, random), random.uniform(1, 2.5)
    wait = situation.in_time(
        max(deciding, building - situation.elapsed) if situation.awaits_a_person else deciding
    )
    if view.light:
        return only(wait, FinishShape(step=view.step))

    def worth(space: int) -> float:
        bonus = view.track[space - 1].bonus
        for_later = _PIECE_WORTH * bonus.piece + _WORD_WORTH * bonus.word if view.round < view.rounds else 0
        return bonus.points + for_later + random.uniform(0, 2 * (1 - ability.care))

    return only(wait, ClaimSpace(max(view.you.can_claim, key=worth), step=view.step))


def discard(situation: Situation[ShapelyView], ability: Ability, random: Random) -> Plan:
    """Keeps a range of sizes: of the two pieces that are nearest in size, the smaller goes."""
    view = situation.view
    assert view.you
    hand = sorted(view.you.hand, key=reach)
    piece = random.choice(hand)
    if len(hand) > 1 and random.random() < ability.care:
        piece = hand[min(range(len(hand) - 1), key=lambda at: reach(hand[at + 1]) - reach(hand[at]))]
    return only(situation.in_time(ability.takes(1.5, 3, random)), DiscardPiece(piece, step=view.step))
