"""A fake of cloudflared and Cloudflare's edge together. It really forwards, over https on loopback.

Run as a program, it plays the next line of its folder's `plan`, and notes each start in `starts`.
"""

import argparse
import asyncio
import json
import os
import socket
import ssl
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import aiohttp
from aiohttp import web

GUEST_HEADER = "X-Test-Guest"
"""Says which address the edge sees a request come from."""
TUNNEL_DOMAIN = "trycloudflare.com"

_LAST_WORDS = {
    "offline": 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host',
    "turned_away": 'ERR Error unmarshaling QuickTunnel response status_code="429 Too Many Requests"\nfailed',
    "crashes": "INF Starting\npanic: <b>something new</b>",
}
_NOT_PASSED_ON = {"connection", "upgrade", "content-length", "transfer-encoding", GUEST_HEADER.lower()}


class FakeCloudflared:
    """Put `folder` on the PATH. Every address that it gives out is served on `port`."""

    def __init__(self, folder):
        from shapeparty.server.certificate import own_certificate

        self.folder = folder
        own_certificate(folder, [TUNNEL_DOMAIN], datetime.now(UTC))
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.program = folder / "cloudflared"
        self.program.write_text(
            f'#!/bin/sh\nexec "{sys.executable}" -P "{__file__}" "{folder}" {self.port} "$@"\n'
        )
        self.program.chmod(0o700)
        (folder / "starts").touch()
        self.plan("works")

    @property
    def path(self):
        return f"{self.folder}{os.pathsep}{os.environ['PATH']}"

    def plan(self, *behaviours):
        """One for each further start, and the last for all after: works, never_connects, or a way to fail."""
        (self.folder / "plan").write_text(json.dumps([None] * len(self.starts) + list(behaviours)))

    @property
    def starts(self):
        return [json.loads(line) for line in (self.folder / "starts").read_text().split("\n")[:-1]]

    def lose_connection(self):
        (self.folder / f"lost-{self.starts[-1]['pid']}").touch()

    def regain_connection(self):
        (self.folder / f"lost-{self.starts[-1]['pid']}").unlink()


async def _forward(request, hostname, origin):
    if request.host.partition(":")[0] != hostname:
        return web.Response(status=530, text="error code: 1033")
    guest = request.headers.get(GUEST_HEADER, "203.0.113.7")
    headers = {
        name.title(): value
        for name, value in request.headers.items()
        if name.lower() not in _NOT_PASSED_ON and not name.lower().startswith("sec-websocket")
    }
    headers["X-Forwarded-For"] = ", ".join(filter(None, [headers.get("X-Forwarded-For"), guest]))
    headers |= {"Cf-Connecting-Ip": guest, "X-Forwarded-Proto": "https"}
    near = web.WebSocketResponse()
    if not near.can_prepare(request).ok:
        body = await request.read() or None
        async with origin.request(request.method, request.raw_path, headers=headers, data=body) as answer:
            kept = {
                name: value for name, value in answer.headers.items() if name.lower() not in _NOT_PASSED_ON
            }
            return web.Response(status=answer.status, headers=kept, body=await answer.read())
    async with origin.ws_connect(request.raw_path, headers=headers) as far:
        await near.prepare(request)
        await asyncio.gather(_pump(near, far), _pump(far, near))
    return near


async def _pump(source, sink):
    with suppress(ConnectionError):
        async for message in source:
            await sink.send_str(message.data)
    await sink.close()


async def _listen(handler, port, tls=None):
    runner = web.ServerRunner(web.Server(handler, access_log=None))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, ssl_context=tls).start()


async def _run(folder, edge_port, flags):
    number = (folder / "starts").read_text().count("\n")
    plan = json.loads((folder / "plan").read_text())
    behaviour = plan[min(number, len(plan) - 1)]
    hostname = f"stand-in-words-take-{number + 1}-lengthy-turns.{TUNNEL_DOMAIN}"

    async def metrics(request):
        if request.path == "/quicktunnel":
            return web.json_response({"hostname": hostname})
        stands = behaviour == "works" and not (folder / f"lost-{os.getpid()}").exists()
        return web.Response(status=200 if stands else 503)

    async with aiohttp.ClientSession(flags.url, auto_decompress=False) as origin:
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
        await _listen(lambda request: _forward(request, hostname, origin), edge_port, tls)
        start = {
            "pid": os.getpid(),
            "url": f"https://{hostname}/",
            "origin": flags.url,
            "protocol": flags.protocol,
            "config": flags.config,
            "variables": [name for name in os.environ if name.startswith("TUNNEL_")],
        }
        with (folder / "starts").open("a") as starts:
            print(json.dumps(start), file=starts)
        if behaviour in _LAST_WORDS:
            sys.stderr.write(_LAST_WORDS[behaviour] + "\n")
            os._exit(1)
        await _listen(metrics, int(flags.metrics.removeprefix("127.0.0.1:")))
        await asyncio.Event().wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--metrics", required=True)
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    parser.add_argument("--config")
    parser.add_argument("--protocol", choices=["quic", "http2"], default="quic")
    asyncio.run(_run(Path(sys.argv[1]), int(sys.argv[2]), parser.parse_args(sys.argv[3:])))
