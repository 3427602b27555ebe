"""Shapely's rules, as they are played on paper."""

from shapeparty.languages import Language, translate
from shapeparty.sdk.printing.rulebook import Section


def rules(language: Language) -> list[Section]:
    return [
        _setting_up(language),
        _making(language),
        _guessing(language),
        _ending(language),
        _light(language),
    ]


def _setting_up(language: Language) -> Section:
    paragraphs = [
        translate(
            language,
            "Lay both halves of the board in the middle, with the round marker on 1 and the shuffled word "
            "cards face down beside it.",
        ),
        translate(
            language,
            "Everybody takes a canvas, with the eight guess cards and two tokens of its colour, and draws "
            "four pieces without looking. The other pieces are the supply. Stack the score tokens on 0.",
        ),
    ]
    return Section(translate(language, "Setting up"), paragraphs)


def _making(language: Language) -> Section:
    paragraphs = [
        translate(
            language,
            "Everybody draws a secret word. If you hold several, choose one and keep the others for later.",
        ),
        translate(
            language,
            "All build at once, each behind a hand or a book. Use one or more of your pieces, coloured side"
            " up. They may touch, but not overlap or leave the canvas.",
        ),
        translate(
            language,
            "When you are done, put your bonus token on any free space of the bonus track. Your shape is "
            "now fixed.",
        ),
        translate(
            language,
            "When all are done, show the shapes. Shuffle the words that were made with two more from the "
            "deck, and lay them face up on the slots, from 1.",
        ),
    ]
    return Section(translate(language, "Make a shape"), paragraphs, numbered=True)


def _guessing(language: Language) -> Section:
    paragraphs = [
        translate(
            language,
            "Take the shapes in the order of the bonus track. Everybody lays down a guess card, face down, "
            "for a word that is face up. The maker lays down the right answer.",
        ),
        translate(
            language,
            "Turn the cards over together. The maker scores 1 point for each other player who was right, "
            "and takes the bonus of their space even if nobody was. Bonus words and pieces are drawn "
            "without looking, for later rounds.",
        ),
        translate(
            language,
            "If you guessed right, leave that card face up in front of you. All other guess cards go back "
            "into the hand.",
        ),
        translate(language, "Turn the word face down, and go on to the next shape."),
    ]
    return Section(translate(language, "Guess the shapes"), paragraphs, numbered=True)


def _ending(language: Language) -> Section:
    paragraphs = [
        translate(
            language,
            "In the order of the bonus track, score 1 point for each guess card in front of you. A token "
            "that moves goes on top of any that are there.",
        ),
        translate(
            language,
            "Take back your guess cards and bonus token, and clear the slots. Everybody returns one piece "
            "of their choice to the supply.",
        ),
        translate(
            language,
            "After three rounds the highest score wins. A tie goes to whoever stood earlier on the bonus "
            "track in round three.",
        ),
    ]
    return Section(translate(language, "End the round"), paragraphs)


def _light(language: Language) -> Section:
    paragraphs = [
        translate(
            language,
            "Start with five pieces, and leave out the bonus track: just say when you are done. Six players"
            " need four more pieces, so print any four again.",
        ),
        translate(
            language,
            "In round one, guess the best artist’s shape first and go on round the table. Later, go from "
            "the highest score down, and among equals from the top token down. A tie at the end goes to the"
            " shape that was guessed earlier in round three.",
        ),
    ]
    return Section(translate(language, "The light variant"), paragraphs)
