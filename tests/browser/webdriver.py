"""A phone-sized page in WebKit or Firefox, on a screen of its own, driven by Selenium."""

import os
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.party import PHONE
from tests.support.programs import required

PATIENCE_SECONDS = 90

# Selenium's manager would download drivers and send statistics. Given a driver's path, it is never started.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

_NOTE_FAULTS = """
    window.faults = [];
    addEventListener("error", event => faults.push(`${event.message} ${event.error?.stack}`));
    addEventListener("unhandledrejection", event => faults.push(`${event.reason} ${event.reason?.stack}`));
    addEventListener("securitypolicyviolation", event => faults.push(`blocked: ${event.blockedURI}`));
"""

# Skipping to the end of its entrance puts a thing where it will stay.
_SETTLE = """
    for (const animation of document.getAnimations())
        if (animation.playState === "running" && animation.effect.getComputedTiming().endTime < Infinity)
            animation.finish();
"""

_FIND = """
    const [selector, words] = arguments;
    const found = [...document.querySelectorAll(selector)].find(
        element => `${element.getAttribute("aria-label")} ${element.textContent}`.includes(words));
    if (!found) return null;
"""

_REACHABLE_MIDDLE = """
    found.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = found.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return !found.disabled && found.contains(document.elementFromPoint(...middle)) && middle;
"""

# A page may be long, but never wide, and a screen of play is neither.
_FITS = """
    const page = document.documentElement, screen = document.querySelector(".phone-screen");
    const wide = box => box.scrollWidth > box.clientWidth, long = box => box.scrollHeight > box.clientHeight;
    return !wide(page) && !(screen && (wide(screen) || long(screen)));
"""


class Phone:
    """Each method waits for the first match of its selector that has the words in its text or label."""

    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)
        self.driver.execute_script(_NOTE_FAULTS)

    @property
    def faults(self):
        return self.driver.execute_script("return faults")

    def find(self, selector, words=""):
        return self._until(_FIND + "return found", selector, words)

    def texts(self, selector):
        self.find(selector)
        script = "return [...document.querySelectorAll(arguments[0])].map(element => element.textContent)"
        return self.driver.execute_script(script, selector)

    def shows(self, selector, words=""):
        """Waits for it, on a screen where nothing overflows."""
        self._until(_FIND + _SETTLE + _FITS, selector, words)

    def middle(self, selector, words=""):
        """Where to touch it, once nothing covers it."""
        return self._until(_FIND + _SETTLE + _REACHABLE_MIDDLE, selector, words)

    def tap(self, selector, words=""):
        self.drag(self.middle(selector, words))

    def drag(self, start, *onwards):
        actions = ActionBuilder(self.driver, duration=0)
        pointer = actions.pointer_action
        pointer.move_to_location(*map(round, start)).pointer_down()
        for point in onwards:
            pointer.move_to_location(*map(round, point))
        pointer.pointer_up()
        actions.perform()

    def _until(self, script, *sought):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.1)
        return wait.until(lambda driver: driver.execute_script(script, *sought), f"waiting for {sought}")


@contextmanager
def phone_in(browser, home):
    """`browser` is the function `webkit` or `firefox`. Whatever it writes goes under `home`."""
    with ExitStack() as stack:
        options, service, driver_class = browser(home)
        options.proxy = stack.enter_context(_proxy_to_nowhere())
        service.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "DISPLAY": stack.enter_context(_screen()),
            "NO_AT_BRIDGE": "1",
        }
        stack.callback(_end_group, service)
        driver = stack.enter_context(driver_class(options=options, service=service))
        _shrink_to_phone(driver)
        yield Phone(driver)


def webkit(home):
    # Its toolbar would keep the window wider than a phone.
    style = home / ".config/gtk-3.0/gtk.css"
    style.parent.mkdir(parents=True)
    style.write_text("* { min-width: 0; margin: 0; padding: 0; }")
    service = webdriver.WebKitGTKService(required("WebKitWebDriver"), popen_kw={"start_new_session": True})
    options = webdriver.WebKitGTKOptions()
    options.binary_location = required("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-4.*"))
    options.add_argument("--automation")
    return options, service, webdriver.WebKitGTK


def firefox(home):
    service = webdriver.FirefoxService(
        required("geckodriver"),
        service_args=["--profile-root", str(home)],
        popen_kw={"start_new_session": True},
    )
    options = webdriver.FirefoxOptions()
    options.binary_location = required("firefox-esr")
    options.enable_bidi = True
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_bypass", False)
    options.set_preference("network.trr.mode", 5)  # No DNS over https.
    return options, service, webdriver.Firefox


def _shrink_to_phone(driver):
    width, height = PHONE
    if driver.name == "firefox":
        # Its window cannot be that narrow.
        viewport = {"width": width, "height": height}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=viewport)
    else:
        toolbar = driver.execute_script("return outerHeight - innerHeight")
        driver.set_window_size(width, height + toolbar)
    WebDriverWait(driver, PATIENCE_SECONDS).until(
        lambda _: driver.execute_script("return [innerWidth, innerHeight]") == [width, height], "resizing"
    )


@contextmanager
def _screen():
    """Xvfb picks a free display, and names it when it is ready."""
    command = [required("Xvfb"), "-displayfd", "1", "-screen", "0", "1024x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def _proxy_to_nowhere():
    """A port that is ours and never listens, so that a browser reaches no host but this one."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{held.getsockname()[1]}"
        yield Proxy({"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]})


def _end_group(service):
    """The browser's processes are in the driver's group, and may outlive it."""
    if process := getattr(service, "process", None):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
