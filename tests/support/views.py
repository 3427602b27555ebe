"""Follows a view through the server's messages, as any client must."""

import copy


def apply(view, message):
    if message["type"] == "state":
        return message["view"]
    if message["type"] != "patch":
        return view
    view = copy.deepcopy(view)
    for path, value in message["changes"]:
        _change(view, path, value)
    return view


def _change(container, path, value):
    for key in path[:-1]:
        container = container[key]
    container[path[-1]] = value


def spelled_out(view, message):
    """The plain messages that a compact patch stands for."""
    if not isinstance(message, list):
        return [message]
    version, changes, *acknowledged = message
    plain, view = [], copy.deepcopy(view)
    for letters, value in changes.items():
        plain.append([_keys(view, letters), value])
        _change(view, plain[-1][0], copy.deepcopy(value))
    acks = [{"type": "ack", "id": action_id} for action_id in acknowledged]
    return [{"type": "patch", "version": version, "changes": plain}, *acks]


def _keys(value, letters):
    keys = []
    for letter in letters:
        position = ord(letter) - ord("A")
        keys.append(list(value)[position] if isinstance(value, dict) else position)
        value = value[keys[-1]]
    return keys
