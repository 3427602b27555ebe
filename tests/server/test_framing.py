import json

import pytest
from websockets.frames import Frame, Opcode

from shapeparty.server.ws.connection import framed
from shapeparty.server.ws.messages import Ack


@pytest.mark.parametrize("length", [30, 125, 126, 65_535, 65_536])
def test_a_message_of_any_length_is_framed_as_another_library_would(length):
    action_id = "x" * (length - len('{"type":"ack","id":""}'))
    text = json.dumps({"type": "ack", "id": action_id}, separators=(",", ":")).encode()
    assert len(text) == length
    assert framed(Ack(action_id)) == Frame(Opcode.TEXT, text).serialize(mask=False)
