"""A legal move for a seat that is waited for, from its view alone."""


def some_move(game, random):
    you = game["you"]
    if you["can_ready"]:
        return {"type": "ready"}
    if you.get("can_guess"):
        on_table = [number for number, figure in enumerate(game["grid"], 1) if figure]
        return {"type": "guess", "number": random.choice(on_table)}
    if you["can_finish"]:
        return {"type": "finish"}
    if you["can_claim"]:
        return {"type": "claim", "space": random.choice(you["can_claim"])}
    if you["can_build"]:
        return {"type": "arrange", "pieces": [{"piece": you["hand"][0], "x": 0.5, "y": 0.5, "angle": 0}]}
    if you["can_pick"]:
        return {"type": "pick", "slot": random.choice(you["can_pick"])}
    return {"type": "discard", "piece": you["hand"][0]}
