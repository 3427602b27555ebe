import socket

import pytest

from tests.support.in_process_server import InProcessServer, until


def test_a_large_message_to_a_client_that_has_just_gone_fails_quietly(tmp_path):
    async def send_to_a_broken_socket():
        async with InProcessServer(tmp_path) as server:
            room = await server.room(1)
            [connection] = room.live.connections
            descriptor = connection._transport.get_extra_info("socket").fileno()
            with socket.socket(fileno=socket.dup(descriptor)) as same_socket:
                same_socket.shutdown(socket.SHUT_WR)
            await connection.send_frame(bytes(100_000))
            await until(lambda: not room.live.connections)
            assert not room.live.room.guest(room.guests[0].id).connected

    # The real server's event loop. asyncio's own ignores a write to a closed transport.
    pytest.importorskip("uvloop").run(send_to_a_broken_socket())
