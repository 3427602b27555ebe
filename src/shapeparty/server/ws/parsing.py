"""Turns a socket's text into typed messages, or refuses it with the cause."""

import re
from itertools import accumulate
from typing import Any

import msgspec

from shapeparty.refusal import Refused
from shapeparty.rooms.actions import Action
from shapeparty.server import limits
from shapeparty.server.ws.messages import Act, ClientMessage

_MESSAGES = msgspec.json.Decoder(ClientMessage)
_ACTIONS = msgspec.json.Decoder(Action)

_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]')
_DEPTH_CHANGE = {b"[": 1, b"{": 1, b"]": -1, b"}": -1}


def read_message(text: bytes) -> ClientMessage:
    if len(text) > limits.MESSAGE_BYTES:
        raise limits.too_big()
    if text.count(b"[") + text.count(b"{") > limits.NESTING and _depth(text) > limits.NESTING:
        raise Refused("too_deep", "A message can be nested {most} levels at most.", most=limits.NESTING)
    message: ClientMessage = _decode(_MESSAGES, text)
    return message


def read_action(act: Act) -> Action:
    action: Action = _decode(_ACTIONS, act.action)
    return action


def _decode(decoder: msgspec.json.Decoder[Any], text: bytes | msgspec.Raw) -> Any:
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused("bad_message", "That message is malformed: {why}.", why=str(error)[:200]) from None


def _depth(text: bytes) -> int:
    return max(accumulate(_DEPTH_CHANGE.get(token, 0) for token in _STRING_OR_BRACKET.findall(text)))
