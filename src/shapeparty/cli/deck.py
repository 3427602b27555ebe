"""`shapeparty deck`: the games' material as JSON."""

import json
from typing import Annotated

import typer

from shapeparty.cli.errors import Problem

deck = typer.Typer(help="Print the figures, pieces or words as JSON.")


@deck.command()
def figures() -> None:
    """Figurata's figures: centre lines in the unit square."""
    from shapeparty.games.figurata.deck import figure_ids, strokes

    _print([{"id": figure, "strokes": strokes(figure)} for figure in figure_ids()])


@deck.command()
def pieces() -> None:
    """Shapely's pieces: outlines at true size, in the middle of the unit canvas."""
    from shapeparty.sdk.pieces import outline, piece_ids

    _print(
        [
            {"id": piece, "polygon": [(round(x + 0.5, 9), round(y + 0.5, 9)) for x, y in outline(piece)]}
            for piece in piece_ids()
        ]
    )


@deck.command()
def words(language: Annotated[str, typer.Option(help="A language's code.")] = "en") -> None:
    """Shapely's words."""
    from shapeparty.games.shapely.deck import deck_words
    from shapeparty.languages import languages

    if language not in languages():
        raise Problem(f"There is no language {language!r}. The languages are: {', '.join(languages())}.")
    _print([word.spelled(language) for word in deck_words()])


def _print(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, separators=(",", ":")))
