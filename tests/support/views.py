"""Follows a view through the server's messages, as any client must."""

import copy


def apply(view, message):
    if message["type"] == "state":
        return message["view"]
    if message["type"] != "patch":
        return view
    view = copy.deepcopy(view)
    for (*parents, last), value in message["changes"]:
        container = view
        for key in parents:
            container = container[key]
        container[last] = value
    return view
