"""Tells the host where the server is."""

import os
import sys
import webbrowser
from threading import Thread

import segno

from shapeparty.server.site import Site


def announce(site: Site, open_browser: bool) -> None:
    for_phones = [site.public_url] if site.public_url else site.network_urls()
    print(f"Shapeparty is running at {site.own_url}\n")
    segno.make_qr(for_phones[0] if for_phones else site.own_url).terminal(compact=True, border=2)
    print()
    if for_phones:
        print(f"From a phone, scan the code or open {' or '.join(for_phones)}")
    else:
        print("Only this computer can reach it: it is listening on no network.")
    print("Press Ctrl+C to stop.", flush=True)
    if open_browser and _has_a_screen():
        Thread(target=webbrowser.open, args=(site.own_url,), daemon=True).start()


def _has_a_screen() -> bool:
    """Without one, Linux would start a text browser in the server's own terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
