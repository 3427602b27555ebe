"""Reads a line of `shapeparty guess` as a query for one of the games' bots."""

import msgspec

from shapeparty.games.registry import GAMES
from shapeparty.sdk.queries import BadQuery, Query

_KINDS = tuple(dict.fromkeys(game.query for game in GAMES.values() if game.query))


def read_query(line: bytes) -> Query:
    try:
        fields = msgspec.json.decode(line, type=dict[str, object])
        kinds = [kind for kind in _KINDS if kind.subject in fields]
        if len(kinds) != 1:
            choices = ", or ".join(f"“{kind.subject}” and “{kind.candidates}”" for kind in _KINDS)
            raise BadQuery(f"A line needs either {choices}.")
        return msgspec.convert(fields, kinds[0].model())
    except msgspec.MsgspecError as error:
        raise BadQuery(f"{error}.") from None
    except UnicodeError:
        raise BadQuery("This is not UTF-8 text.") from None
    except RecursionError:
        raise BadQuery("The JSON is nested too deeply.") from None
