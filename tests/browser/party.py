"""Phones and a TV in Chromium, on plain http under a name that is not localhost."""

import json
import os
import shutil
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.cloudflared import TUNNEL_DOMAIN
from tests.support.process import SocketGuest

HOST_NAME = "party.test"
SMALL_PHONE = (320, 568)
PHONE, PHONE_ON_ITS_SIDE, TABLET, TV = (360, 640), (844, 390), (820, 1180), (1920, 1080)

expect.set_options(timeout=20_000)

# Most tests tap as no hand could, and would spend their time waiting for each new screen.
_NO_TAP_GUARD = """new MutationObserver((changes) => {
    for (const { target } of changes) target.removeAttribute("data-guarded");
}).observe(document, { subtree: true, attributeFilter: ["data-guarded"] })"""
# Without one, every page would play a video to stay awake.
_WAKE_LOCK = "navigator.wakeLock ??= { request: async () => undefined }"
# A test that acts before a page has reached the server fails now and then. A lag makes that likely.
_LAG = """(lag) => {
    const later = setTimeout.bind(window), send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (message) {
        later(() => this.readyState === this.OPEN && send.call(this, message), lag);
    };
}"""
# As on a busy phone. Preact's effects wait for a frame or a short timer, whichever comes first.
SLOW_FRAMES = """(frame) => {
    const later = setTimeout.bind(window);
    window.requestAnimationFrame = (draw) => later(() => draw(performance.now()), frame);
    window.cancelAnimationFrame = clearTimeout.bind(window);
    window.setTimeout = (run, ms, ...rest) => later(run, ms > 0 ? Math.max(ms, frame) : 0, ...rest);
}"""


def launch_chromium(playwright, *flags, tunnel_port=None):
    """The system's Chromium if there is one, else Playwright's own. With flags, it is the whole browser."""
    # The bare shell without a GPU costs far less, but the camera needs more.
    names = (
        ["chromium", "chromium-browser"]
        if flags
        else ["chromium-headless-shell", "chromium", "chromium-browser"]
    )
    path = os.environ.get("SHAPEPARTY_TEST_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    rules = f"MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
    rules = f"MAP *.{TUNNEL_DOMAIN} 127.0.0.1{f':{tunnel_port}' if tunnel_port else ''}, {rules}"
    return playwright.chromium.launch(
        executable_path=path,
        args=[f"--host-resolver-rules={rules}", "--disable-quic", *(flags or ["--disable-gpu"])],
    )


class Party:
    """One room on a server, and the devices in it. `faults` collects what no page may ever do."""

    def __init__(self, browser, server, url=None):
        self.browser, self.server = browser, server
        self.url = url or f"http://{HOST_NAME}:{server.port}/"
        room = server.create_room()
        self.code, self.owner_token = room["code"], room["token"]
        self.faults = []
        self._to_close = []
        self._has_a_speaker = False

    def device(self, size=PHONE, *, guarded=False, wake_lock=True, **context_options):
        """A blank page in a context of its own: another person's device. `guarded` keeps its tap guard on."""
        touch = size != TV
        options = {"has_touch": touch, "is_mobile": touch, "locale": "en-GB", **context_options}
        context = self.browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: self.faults.append(f"{error.error}\n{error.error.stack}"))
        context.on("console", self._note_policy_violation)
        context.on("request", self._note_outside_request)
        if not guarded:
            context.add_init_script(_NO_TAP_GUARD)
        if wake_lock:
            context.add_init_script(_WAKE_LOCK)
        if lag := os.environ.get("SHAPEPARTY_TEST_LAG_MS"):
            context.add_init_script(f"({_LAG})({int(lag)})")
        if frame := os.environ.get("SHAPEPARTY_TEST_FRAME_MS"):
            context.add_init_script(f"({SLOW_FRAMES})({int(frame)})")
        if self._has_a_speaker:
            # Mixing sound keeps a core busy, and one device is enough to run that code.
            context.add_init_script("delete window.AudioContext")
        self._has_a_speaker = True
        self._to_close.append(context)
        return context.new_page()

    def phone(self, name, size=PHONE, *, script=None, **context_options):
        """A guest who scans the code and types a name. The first to join stands in as the host.

        `script` runs before the page's own. A reload to add one would leave the guest away for a moment.
        """
        page = self.device(size, **context_options)
        if script:
            page.add_init_script(script)
        page.goto(f"{self.url}rooms/{self.code}")
        page.get_by_role("textbox").fill(name)
        page.get_by_role("textbox").press("Enter")
        page.wait_for_function(f"() => localStorage.getItem({json.dumps(self._token_name)})")
        return page

    def watcher(self, size=PHONE, **context_options):
        """Somebody who opens the audience's link."""
        page = self.device(size, **context_options)
        page.goto(f"{self.url}rooms/{self.code}?watch")
        page.locator(".lobby, .phone-screen").first.wait_for()
        return page

    def tv(self, size=TV, **context_options):
        page = self.device(size, **context_options)
        page.goto(f"{self.url}tv/{self.code}")
        return page

    def guest(self, name=None, **hello):
        """A guest with no browser, to fill a seat cheaply."""
        guest = SocketGuest(self.server.port, self.code, name=name, **hello)
        self._to_close.append(guest)
        return guest

    def socket_of(self, page):
        """A second tab of the player on that page, with no browser: it has their view, and acts as them."""
        return self.guest(token=page.evaluate("name => localStorage.getItem(name)", self._token_name))

    def close(self):
        for thing in self._to_close:
            thing.close()

    @property
    def _token_name(self):
        return f"shapeparty.token.{self.code}"

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_outside_request(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("blob", "data") or url.hostname in (urlsplit(self.url).hostname, "127.0.0.1"):
            return
        # A page that is sent to the tunnel's address has it as its own.
        is_tunnels = url.hostname.endswith(TUNNEL_DOMAIN) and (
            request.is_navigation_request() or urlsplit(request.frame.url).hostname == url.hostname
        )
        if not is_tunnels:
            self.faults.append(f"a request to {request.url}")
