"""A bot's part in Shapely, where it takes looking: building, picking, and owning up to a strange word."""

from random import Random

from shapeparty.bots import reflexes
from shapeparty.bots.plans import Cue, Manner, Outlook, Plan, Stumped, favourite, pondering
from shapeparty.bots.shapely import building, sight
from shapeparty.games.shapely.canvas import placed_outline
from shapeparty.games.shapely.moves import ArrangePieces, ChooseWord, PickSlot
from shapeparty.games.shapely.view import ShapelyView

_CLEAR_LEAD = 0.15
_REACTION_SECONDS = 1.0


def build(outlook: Outlook[ShapelyView], manner: Manner, random: Random) -> Plan:
    """At once, since nobody sees a canvas, and a timer that runs out takes what lies on it (S15)."""
    view, you = outlook.view, outlook.view.you
    assert you
    word = building.easiest(you.words, you.hand) if len(you.words) > 1 else you.words[0]
    shape = Cue(0, ArrangePieces(building.build(word, you.hand, random, manner.care), step=view.step))
    index = you.words.index(word)
    return Plan((shape,) if index == you.chosen else (Cue(0, ChooseWord(index, step=view.step)), shape))


def pick(outlook: Outlook[ShapelyView], manner: Manner, random: Random) -> Plan:
    view, you = outlook.view, outlook.view.you
    assert you
    assert view.showing is not None
    slots = [slot for slot in you.can_pick if slot != you.own_slot]
    outlines = [placed_outline(piece) for piece in view.shapes[view.showing].pieces]
    scores = sight.likeness(outlines, [view.slots[slot - 1].word for slot in slots], manner.care)
    slot, lead = favourite(dict(zip(slots, scores, strict=True)), random)
    wait = pondering(lead, _CLEAR_LEAD, quickest=3, slowest=7) * manner.takes(0.8, 1.25, random)
    wait = max(_REACTION_SECONDS, (wait if outlook.awaits_a_person else wait / 2) - outlook.elapsed)
    cues = [Cue(outlook.in_time(wait), PickSlot(slot, step=view.step))]
    # Its own word is not left out of these, or the gap would give it away.
    if strange := tuple(slot.word for slot in view.slots if not sight.knows(slot.word)):
        cues.insert(0, Cue(outlook.in_time(_REACTION_SECONDS), Stumped(strange, making=False)))
    return Plan(tuple(cues))


def own_up(outlook: Outlook[ShapelyView]) -> Plan:
    """In the reveal of its shape, when the word is no longer a secret."""
    reveal, ready = outlook.view.reveal, reflexes.ready(outlook)
    assert reveal
    if building.can_picture(reveal.word):
        return ready
    return Plan((Cue(0, Stumped((reveal.word,), making=True)), *ready.cues))
