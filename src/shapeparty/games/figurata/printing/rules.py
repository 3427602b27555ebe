"""Figurata's rules, as they are played on paper."""

from shapeparty.languages import Language, translate
from shapeparty.sdk.printing.rulebook import Section


def rules(language: Language) -> list[Section]:
    return [_setting_up(language), _turn(language), _scoring(language), _ending(language), _teams(language)]


def _setting_up(language: Language) -> Section:
    paragraphs = [
        translate(
            language,
            "Shuffle the figure cards, either side up. Lay out 25, five by five, with every triangle "
            "pointing the same way, and put a number tile beside each. The other cards are the pile. If it "
            "runs out, turn the used cards over and shuffle them.",
        ),
        translate(
            language,
            "Everybody takes a score sheet and a pencil. Each player presents once, going round the table.",
        ),
    ]
    return Section(translate(language, "Setting up"), paragraphs)


def _turn(language: Language) -> Section:
    paragraphs = [
        translate(
            language,
            "The presenter puts on the glasses, shuffles all the number cards and draws four, face down.",
        ),
        translate(
            language,
            "They peek at the first, tuck it into the glasses with its number hidden, and find that figure "
            "on the table.",
        ),
        translate(
            language,
            "They take its shape with their body, or a part of it. No talking, props, gestures, drawing in "
            "the air or hints at the colour.",
        ),
        translate(
            language,
            "The others secretly write down one number each, and cannot change it. The first calls “One!” "
            "and ticks their runner box. The second calls “Two!”, and those two count slowly on to ten.",
        ),
        translate(
            language,
            "At ten the pose ends, and the rest have a last moment to write. If nobody has called “Two!” "
            "after a minute, it ends too.",
        ),
        translate(
            language,
            "The presenter lays the card aside, face down, and presents the other three in the same way.",
        ),
    ]
    return Section(translate(language, "A turn"), paragraphs, numbered=True)


def _scoring(language: Language) -> Section:
    paragraphs = [
        translate(
            language,
            "After the fourth figure, show the number cards in order. A right guess scores 1 point. The "
            "presenter scores 1 for each figure that somebody found.",
        ),
        translate(
            language,
            "A runner who was right crosses off the next circle of their bonus row. If the runner was "
            "wrong, nobody does.",
        ),
        translate(
            language, "Replace the four presented figure cards from the pile, and pass the glasses on."
        ),
    ]
    return Section(translate(language, "Scoring"), paragraphs)


def _ending(language: Language) -> Section:
    paragraphs = [
        translate(
            language,
            "When all have presented, add the number in the last circle that you crossed off, and only that"
            " one, to your points. The highest total wins. A tie is shared.",
        ),
    ]
    return Section(translate(language, "Who wins"), paragraphs)


def _teams(language: Language) -> Section:
    paragraphs = [
        translate(
            language,
            "Six or more play in two teams, with a pair of glasses each and no score sheets. The teams take"
            " turns, with a new presenter each time.",
        ),
        translate(
            language,
            "For two minutes, the presenter draws and presents one number after another. Their team may "
            "confer, but the first card that one of them names is its guess.",
        ),
        translate(
            language,
            "Right: the team takes the figure card. Wrong: it stays. The presenter may give up a figure at "
            "any time, for free. When time is up, the pose freezes for one last guess. Then fill the gaps "
            "and shuffle the numbers.",
        ),
        translate(
            language,
            "Play until all have presented. If one team is smaller, one of its players goes twice. The team"
            " with more cards wins.",
        ),
        translate(language, "For a harder game, a wrong guess gives the presented card to the other team."),
    ]
    return Section(translate(language, "The team game"), paragraphs)
