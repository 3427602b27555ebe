"""Tells the host where the server is."""

import sys
from threading import Thread

from shapeparty.cli.qr_code import print_code
from shapeparty.cli.streams import OutputFailed, discard, tell
from shapeparty.outside_programs import open_in_browser
from shapeparty.server.site import Site


def announce(site: Site, open_browser: bool) -> None:
    try:
        _print_banner(site)
    except OutputFailed as failure:
        discard(sys.stdout)
        tell(f"{failure} Shapeparty is running at {site.own_url}")
    if open_browser:
        Thread(target=open_in_browser, args=(site.own_url,), daemon=True).start()


def _print_banner(site: Site) -> None:
    for_phones = [site.public_url] if site.public_url else site.network_urls()
    print(f"Shapeparty is running at {site.own_url}\n")
    print_code(for_phones[0] if for_phones else site.own_url)
    print()
    if for_phones:
        print(f"From a phone, scan the code or open {' or '.join(for_phones)}")
    else:
        print("Only this computer can reach it: it is listening on no network.")
    print("Press Ctrl+C to stop.", flush=True)
