"""Plays one game of Shapely, badly: python examples/client.py http://localhost:7427 CODE NAME"""

import asyncio
import sys
from typing import Any
from uuid import uuid4

import aiohttp

Json = dict[str, Any]


def apply_patch(view: Json, changes: list[Any]) -> None:
    for (*parents, last), value in changes:
        container = view
        for key in parents:
            container = container[key]
        container[last] = value


def choose_move(you: Json) -> Json | None:
    if you["can_build"] and not you["canvas"]:
        return {"type": "arrange", "pieces": [{"piece": you["hand"][0], "x": 0.5, "y": 0.5, "angle": 0}]}
    if you["can_claim"]:
        return {"type": "claim", "space": you["can_claim"][0]}
    if you["can_finish"]:
        return {"type": "finish"}
    if you["can_pick"] and you["pick"] is None:
        return {"type": "pick", "slot": next(slot for slot in you["can_pick"] if slot != you["own_slot"])}
    if you["can_discard"]:
        return {"type": "discard", "piece": you["hand"][0]}
    return {"type": "ready"} if you["can_ready"] else None


def choose_action(view: Json) -> Json | None:
    game, match = view["game"], view["match"]
    if not game or game["game"] != "shapely" or not game["you"] or match["paused"]:
        return None
    if match["briefing"]:
        return {"type": "briefed"}
    move = choose_move(game["you"])
    return move and {**move, "step": game["step"]}


async def play(address: str, code: str, name: str) -> None:
    url = f"{address.rstrip('/')}/rooms/{code}/ws"
    async with aiohttp.ClientSession() as session, session.ws_connect(url) as connection:
        await connection.send_json({"type": "hello", "name": name})
        view: Json = {"game": None, "match": None}
        previous = None
        async for frame in connection:
            message = frame.json()
            if message["type"] == "state":
                view = message["view"]
            elif message["type"] == "patch":
                apply_patch(view, message["changes"])
            elif message["type"] == "refused" and message["id"] is None:
                sys.exit(message["message"])  # Not an action that was refused, but the hello, say.
            elif message["type"] == "refused":
                print(message["message"], file=sys.stderr)

            if (game := view["game"]) and game["you"] and game["phase"] == "over":
                print(f"Final score of {name}: {game['scores'][game['you']['seat']]}")
                return
            # Others' moves arrive while ours is on its way, and must not make us send it again.
            if (action := choose_action(view)) and action != previous:
                await connection.send_json({"type": "act", "id": uuid4().hex, "action": action})
            previous = action
    sys.exit("The connection was closed.")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    try:
        asyncio.run(play(*sys.argv[1:]))
    except aiohttp.ClientError as error:
        sys.exit(f"Cannot reach that room: {error}")
