import socket

from shapeparty.server.ws.messages import Pong
from tests.support.in_process_server import until


async def test_sending_to_a_client_that_has_just_gone_does_not_raise(server):
    room = await server.room(1)
    [connection] = room.live.connections
    with connection._transport.get_extra_info("socket").dup() as same_socket:
        same_socket.shutdown(socket.SHUT_WR)
    for _ in range(2):  # The first write finds the socket broken, and the second finds it closing.
        await connection.send(Pong())
    await until(lambda: not room.live.connections)
    assert not room.live.room.guest(room.guests[0].id).connected
