"""How the client does on a slow phone: Chromium at 360 × 640, with its CPU slowed four times.

    .venv/bin/python -m bench.client [join] [drag] [camera]

The camera needs SHAPEPARTY_TEST_PHOTO to name a photo of one whole person.
"""

import argparse
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import CDPSession, Page, Playwright, sync_playwright

from tests.browser import shapely
from tests.browser.party import Party, launch_chromium
from tests.support.process import Server

SLOWDOWN = 4
VISITS = DRAGS = 5
CAMERA_SECONDS = 10
SLOW_4G = {"offline": False, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
# Slow 4G's round trip, and the longer wait by which DevTools' preset stands in for DNS, TCP and TLS.
LATENCIES_MS = (150, 562.5)

NOTE_WHEN_USABLE = """window.usable = new Promise(resolve => new MutationObserver((_, observer) => {
    if (!document.querySelector("form input")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }))"""

DOWNLOADS = """() => ["navigation", "resource"].flatMap(type => performance.getEntriesByType(type))
    .filter(entry => entry.entryType === "navigation" || /\\.(js|css)$/.test(entry.name))
    .map(entry => ({ started: entry.startTime, bytes: entry.encodedBodySize }))"""

NOTE_FRAMES_OF_DRAGS = """() => {
    window.drags = [];
    let down = false;
    const note = time => down && drags.at(-1).push(time) && requestAnimationFrame(note);
    addEventListener("pointerdown", () => {
        down = true;
        drags.push([]);
        requestAnimationFrame(note);
    }, true);
    addEventListener("pointerup", () => { down = false; }, true);
}"""

COUNT_TRACKED_PICTURES = """window.tracked = 0;
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => { tracked += data.landmarks?.length > 0; });
    }
}"""


@contextmanager
def party_in_chromium(playwright: Playwright, server: Server, *flags: str) -> Iterator[Party]:
    with closing(launch_chromium(playwright, *flags)) as browser:
        with closing(Party(browser, server, f"http://localhost:{server.port}/")) as party:
            yield party


def slow_down(page: Page, times: int) -> CDPSession:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": times})
    return session


def join(playwright: Playwright, server: Server) -> None:
    with party_in_chromium(playwright, server) as party:
        for latency in LATENCIES_MS:
            seconds, sizes = zip(*(first_visit(party, latency) for _ in range(VISITS)), strict=True)
            print(
                f"join, {latency} ms a request: usable after {median(seconds):.2f} s "
                f"({min(seconds):.2f} to {max(seconds):.2f}), with {max(sizes) / 1000:.1f} kB"
            )


def first_visit(party: Party, latency: float) -> tuple[float, int]:
    """Seconds until the name field is drawn, and the bytes of HTML, script and styles asked for by then."""
    with closing(party.device()) as page:
        page.add_init_script(NOTE_WHEN_USABLE)
        session = slow_down(page, SLOWDOWN)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {**SLOW_4G, "latency": latency})
        page.goto(f"{party.url}rooms/{party.code}")
        usable = page.evaluate("usable")
        return usable / 1000, sum(
            file["bytes"] for file in page.evaluate(DOWNLOADS) if file["started"] < usable
        )


def drag(playwright: Playwright, server: Server) -> None:
    with party_in_chromium(playwright, server) as party:
        page = party.phone("Ana")
        for name in ("Ben", "Cleo"):
            party.guest(name)
        party.socket_of(page).act("start", game="shapely", options={"make_seconds": 3600})
        shapely.choose_word(page)
        for index in range(1, shapely.tray(page).count()):
            shapely.tap_in(page, index)
        page.evaluate(NOTE_FRAMES_OF_DRAGS)
        session = slow_down(page, 1)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        for times in (SLOWDOWN, 1):
            session.send("Emulation.setCPUThrottlingRate", {"rate": times})
            before = main_thread_ms(session)
            for number in range(DRAGS):
                drag_across(page, session, 0.3 + 0.1 * number)
            busy = main_thread_ms(session) - before
            gaps = [b - a for frames in page.evaluate("drags.splice(0)") for a, b in pairwise(frames)]
            print(
                f"drag among {shapely.tray(page).count() - 1} pieces, CPU slowed {times}×: "
                f"{1000 * len(gaps) / sum(gaps):.1f} frames a second over {len(gaps)} frames, "
                f"{busy / len(gaps):.1f} ms of the main thread each"
            )


def drag_across(page: Page, session: CDPSession, across: float) -> None:
    """From the tray through the other pieces to the canvas's top. Chromium moves the finger once a frame."""
    x, y = shapely.centre(shapely.tray(page).first)
    to_x, to_y = shapely.on_canvas(page, across, 0.1)
    path = {"x": x, "y": y, "xDistance": to_x - x, "yDistance": to_y - y}
    session.send("Input.synthesizeScrollGesture", {**path, "speed": 200, "gestureSourceType": "touch"})
    assert shapely.canvas_reading(page)[0], "the piece was not dragged"


def main_thread_ms(session: CDPSession) -> float:
    metrics = session.send("Performance.getMetrics")["metrics"]
    return 1000 * next(float(metric["value"]) for metric in metrics if metric["name"] == "TaskDuration")


def camera(playwright: Playwright, server: Server) -> None:
    if not (photo := os.environ.get("SHAPEPARTY_TEST_PHOTO")):
        print("camera: left out, since SHAPEPARTY_TEST_PHOTO is not set")
        return
    film = Path(server.data).with_name("camera.mjpeg")
    Image.open(photo).convert("RGB").resize((640, 426)).save(film, "JPEG")
    flags = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"]
    with party_in_chromium(playwright, server, *flags) as party:
        page = party.phone("Ana", permissions=["camera"])
        page.evaluate(f"() => {{ {COUNT_TRACKED_PICTURES} }}")
        for name in ("Ben", "Cleo"):
            party.guest(name)
        seat = party.socket_of(page)
        seat.act("present_by", way="camera")
        seat.act("start", game="figurata", options={"present_seconds": 0})
        page.wait_for_function("() => tracked > 20", timeout=180_000)
        session = slow_down(page, 1)
        # Chromium slows only the page's own thread, and the tracker runs in a worker.
        for times in (SLOWDOWN, 1):
            session.send("Emulation.setCPUThrottlingRate", {"rate": times})
            count, started = page.evaluate("[tracked, performance.now()]")
            page.wait_for_timeout(1000 * CAMERA_SECONDS)
            later_count, ended = page.evaluate("[tracked, performance.now()]")
            rate = 1000 * (later_count - count) / (ended - started)
            print(f"camera, page slowed {times}×: {rate:.1f} frames a second")


def main() -> None:
    measures = {measure.__name__: measure for measure in (join, drag, camera)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measures", nargs="*", help="all three, if none is named")
    names = parser.parse_args().measures or list(measures)
    if unknown := set(names) - set(measures):
        parser.error(f"there is no measure called {min(unknown)}")
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder, "data")) as server,
        sync_playwright() as playwright,
    ):
        for name in names:
            load = os.getloadavg()[0]
            measures[name](playwright, server)
            print(f"  load on {os.cpu_count()} cores: {load:.1f} before, {os.getloadavg()[0]:.1f} after")


if __name__ == "__main__":
    main()
