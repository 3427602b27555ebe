"""The tour's TV twice over: in current Chromium, and in an old one that takes the same steps."""

import json
import time
from contextlib import closing, contextmanager
from difflib import unified_diff
from pathlib import Path
from types import SimpleNamespace

from tests.browser.old_tv.engine import PATIENCE, old_tv
from tests.browser.party import TV, Party
from tests.browser.tour import CHAPTERS, albums, desk, figurata, mishaps, sharing
from tests.browser.tour.touring import Tour

LOOKS = Path(__file__).with_name("looks.js").read_text()
STILL = (Path(__file__).parents[1] / "tour/still.js").read_text()
# The tour stills the sheets' animations. Those of scripts must run, since an old engine may refuse one.
SCRIPTS_MAY_MOVE = """{
    const { matchMedia } = window;
    window.matchMedia = (query) => matchMedia(query.includes("reduced-motion") ? "not all" : query);
}"""
STAGE = """(pattern, body, status) => {
    const { fetch } = window;
    window.fetch = async (url, how) =>
        RegExp(pattern).test(url) ? new Response(body, { status }) : fetch(url, how);
}"""

PHONES_ONLY = (albums.albums, desk.desk, figurata.camera, mishaps.device, *sharing.CHAPTERS)
TABLE_CHAPTERS = [chapter for chapter in CHAPTERS if chapter not in PHONES_ONLY]
SIZES = ((960, 540), (1280, 720), TV)

SLACK = {"edges": 0.3, "colours": 2}
"""In rem, since the engines set text a little differently, and in 255ths."""


@contextmanager
def twin_tour(browser, server, cast, home):
    with closing(loopback_party(browser, server)) as party, old_tv(home) as old:
        yield TwinTour(party, cast, old)


def loopback_party(browser, server):
    """Qt's engine cannot be given a host name of the test's own."""
    return Party(browser, server, f"http://127.0.0.1:{server.port}/")


class TwinTour(Tour):
    """It does without the phones, which would take most of its time."""

    def __init__(self, party, cast, old):
        self._old = old
        super().__init__(party, cast)

    def _device(self, size, options):
        if size != TV:
            return NoPage()
        current = super()._device(size, options)
        for script in LOOKS, SCRIPTS_MAY_MOVE:
            current.context.add_init_script(script)
        language = f"Object.defineProperty(navigator, 'languages', {{ value: ['{self.cast.language}'] }})"
        for script in STILL, LOOKS, SCRIPTS_MAY_MOVE, language:
            self._old.add_init_script(script)
        twins = Twins(current, self._old)
        twins.set_viewport_size({"width": SIZES[0][0], "height": SIZES[0][1]})
        twins.emulate_media(color_scheme="light")
        return twins


class NoPage:
    """Takes whatever a chapter does to a phone, and does nothing."""

    def __getattr__(self, _):
        return self

    def __call__(self, *_, **__):
        return self

    def __bool__(self):
        return False


class Twins:
    """Stands in for the current page. What changes a page goes to both."""

    def __init__(self, current, old):
        self.current, self.old = current, old
        self._staged = []

    def __getattr__(self, name):
        return getattr(self.current, name)

    def goto(self, url):
        self.old.goto(url)
        self.current.goto(url)

    def evaluate(self, expression, argument=None):
        # A timer can only be fired once the screen that sets it is there.
        assert not (apart := eventually_none(self._other_elements)), "\n".join([*apart, *self.old.faults])
        self.old.evaluate(expression, argument)
        return self.current.evaluate(expression, argument)

    def set_viewport_size(self, size):
        self.old.resize((size["width"], size["height"]))
        self.current.set_viewport_size(size)

    def emulate_media(self, color_scheme):
        self.old.prefer(color_scheme)
        self.current.emulate_media(color_scheme=color_scheme)

    def route(self, pattern, handle):
        """Only for a fixed answer to the page's own requests, from its next load on."""

        def fulfill(body, status):
            answer = json.dumps([pattern.pattern, body.decode(), status])
            self._staged.append(self.old.add_init_script(f"({STAGE})(...{answer})"))

        handle(SimpleNamespace(fulfill=fulfill))
        self.current.route(pattern, handle)

    def unroute_all(self):
        while self._staged:
            self.old.send("Page.removeScriptToEvaluateOnNewDocument", identifier=self._staged.pop())
        self.current.unroute_all()

    def screenshot(self, path):
        self.old.screenshot(path)

    def differences(self):
        """Where the old engine draws an element elsewhere or in another colour, and stays that way."""
        return eventually_none(self.differences_now)

    def differences_now(self):
        current, old = self._both("looks.measure()")
        if len(current) != len(old):
            return [f"{len(old)} elements, not {len(current)}"]
        return [
            f"{wanted['name']} has the {aspect} {found[aspect]}, not {wanted[aspect]}"
            for wanted, found in zip(current, old, strict=True)
            for aspect, slack in SLACK.items()
            if not are_close(wanted[aspect], found[aspect], slack)
        ]

    def _other_elements(self):
        return list(unified_diff(*self._both("looks.outline()"), n=0))

    def _both(self, expression):
        # As one string, which Playwright hands over far faster than a list of objects.
        in_next_frame = f"new Promise(requestAnimationFrame).then(() => JSON.stringify({expression}))"
        return [json.loads(page.evaluate(in_next_frame)) for page in (self.current, self.old)]


def eventually_none(find):
    """What it still finds when the patience is over."""
    deadline = time.monotonic() + PATIENCE
    while (found := find()) and time.monotonic() < deadline:
        pass
    return found


def are_close(wanted, found, slack):
    return len(wanted) == len(found) and all(abs(a - b) <= slack for a, b in zip(wanted, found, strict=True))
