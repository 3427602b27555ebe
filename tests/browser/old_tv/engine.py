"""A page in the Chromium of an older TV. Playwright cannot drive it, so this speaks DevTools itself."""

import json
import os
import re
import socket
import time
from base64 import b64decode
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from subprocess import PIPE, Popen

from websockets.sync.client import connect

# The variable names an environment with another of Qt's engines.
ENVIRONMENT = Path(
    os.environ.get("SHAPEPARTY_TEST_TV_ENGINE") or Path(__file__).parents[3] / ".tools/tv-engine"
)
PYTHON = ENVIRONMENT / "bin/python"
PATIENCE = 30
FLAGS = "--disable-gpu --disable-background-networking --no-sandbox --no-proxy-server"


@contextmanager
def old_tv(home):
    """Qt keeps its files under `home`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = {
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(home),
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QTWEBENGINE_CHROMIUM_FLAGS": FLAGS,
        "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{port}",
    }
    command = [PYTHON, Path(__file__).with_name("window.py")]
    log = home / "qt.log"
    with ExitStack() as stack:
        errors = stack.enter_context(log.open("w"))
        window = stack.enter_context(
            Popen(command, env=settings, stdin=PIPE, stdout=PIPE, stderr=errors, text=True)
        )
        stack.callback(window.terminate)
        assert window.stdout.readline(), log.read_text()
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as http:
            http.request("GET", "/json/list")
            address = json.load(http.getresponse())[0]["webSocketDebuggerUrl"]
        line = connect(address, proxy=None, max_size=None, max_queue=None, ping_interval=None)
        yield OldPage(window, stack.enter_context(line))


class OldPage:
    """`faults` collects the errors of its scripts, and what its content security policy refused."""

    def __init__(self, window, line):
        self._window, self._line, self._ids = window, line, count(1)
        self._loads = 0
        self.faults = []
        for domain in "Page", "Runtime", "Log":
            self.send(f"{domain}.enable")
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)
        self.send("Emulation.setScrollbarsHidden", hidden=True)  # As Playwright does.
        self.version = int(re.search(r"Chrome/(\d+)", self.evaluate("navigator.userAgent"))[1])

    def send(self, method, **params):
        own_id = next(self._ids)
        self._line.send(json.dumps({"id": own_id, "method": method, "params": params}))
        while (message := self._receive()).get("id") != own_id:
            pass
        assert "error" not in message, message
        return message["result"]

    def _receive(self):
        message = json.loads(self._line.recv(timeout=PATIENCE))
        match message:
            case {"method": "Page.loadEventFired"}:
                self._loads += 1
            case {"method": "Runtime.exceptionThrown", "params": {"exceptionDetails": details}}:
                self.faults.append(details.get("exception", {}).get("description", details["text"]))
            case {"method": "Log.entryAdded", "params": {"entry": {"text": text}}} if "Refused to" in text:
                self.faults.append(text)
        return message

    def add_init_script(self, source):
        return self.send("Page.addScriptToEvaluateOnNewDocument", source=source)["identifier"]

    def goto(self, url):
        loads = self._loads
        self.send("Page.navigate", url=url)
        while self._loads == loads:
            self._receive()

    def evaluate(self, expression, argument=None):
        """As in Playwright, an expression that is a function is called with the argument."""
        call = f"(it => typeof it === 'function' ? it({json.dumps(argument)}) : it)({expression})"
        answer = self.send("Runtime.evaluate", expression=call, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not self.evaluate(f"new Promise(requestAnimationFrame).then(() => Boolean({condition}))"):
            assert time.monotonic() < deadline, f"never true: {condition}, with these faults: {self.faults}"

    def resize(self, size):
        width, height = size
        self.send(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )
        self.wait_for(f"innerWidth === {width} && innerHeight === {height}")

    def prefer(self, scheme, motion="reduce"):
        wishes = {"prefers-color-scheme": scheme, "prefers-reduced-motion": motion}
        features = [{"name": name, "value": value} for name, value in wishes.items()]
        self.send("Emulation.setEmulatedMedia", features=features)

    def press(self, key):
        """By Qt's name for it, such as Down, Return or A. The engine takes no keys through DevTools."""
        print(key, file=self._window.stdin, flush=True)
        assert self._window.stdout.readline()

    def screenshot(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b64decode(self.send("Page.captureScreenshot")["data"]))
