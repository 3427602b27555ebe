"""Tells the host where the server is."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from shapeparty.cli.qr_code import print_code
from shapeparty.cli.streams import OutputFailed, discard, tell
from shapeparty.server.http.network import NetworkConfig
from shapeparty.server.tunnel.sharing import Sharing, Status


def announce(network: NetworkConfig) -> None:
    for_phones = [network.public_url] if network.public_url else network.network_urls()
    with _or_on_standard_error(f"Shapeparty is running at {network.own_url}"):
        print(f"Shapeparty is running at {network.own_url}\n")
        print_code(for_phones[0] if for_phones else network.own_url)
        print()
        if for_phones:
            print(f"From a phone, scan the code or open {' or '.join(for_phones)}")
        else:
            print("Only this computer can reach it: it is listening on no network.")
        print("`shapeparty computer-link` prints the link to your own page, with all rooms and a backup.")
        print("Press Ctrl+C to stop.", flush=True)


def announce_links(sharing: Sharing) -> None:
    """Each new one, from now on. A failure is in the log."""
    told: set[str] = set()

    def tell_if_new(status: Status) -> None:
        if status.url and status.url not in told:
            news = f"{'The link has changed. ' if told else ''}Guests anywhere can open {status.url}"
            told.add(status.url)
            with _or_on_standard_error(news):
                print_code(status.url)
                print(news, flush=True)

    sharing.listeners.append(tell_if_new)
    opening = "Opening a public link through the company Cloudflare, which carries those guests' traffic."
    with _or_on_standard_error(opening):
        print(opening, flush=True)


@contextmanager
def _or_on_standard_error(gist: str) -> Iterator[None]:
    try:
        yield
    except OutputFailed as failure:
        discard(sys.stdout)
        tell(f"{failure} {gist}")
