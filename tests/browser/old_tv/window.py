"""Runs in Qt's own environment: one window of its Chromium. Each line of input is a key to press."""

import sys
from importlib import import_module
from importlib.util import find_spec

QT = "PyQt5" if find_spec("PyQt5") else "PyQt6"
core, web, widgets, test = (
    import_module(f"{QT}.Qt{name}") for name in ("Core", "WebEngineWidgets", "Widgets", "Test")
)


def say_ready():
    view.loadFinished.disconnect()
    print("ready", flush=True)


def press_key():
    if name := sys.stdin.readline().strip():
        test.QTest.keyClick(view.focusProxy(), getattr(core.Qt.Key, f"Key_{name}"))
        print("pressed", flush=True)
    else:
        application.quit()


application = widgets.QApplication(sys.argv)
view = web.QWebEngineView()
view.resize(960, 540)
view.loadFinished.connect(say_ready)
view.load(core.QUrl("about:blank"))
view.show()
keys = core.QSocketNotifier(sys.stdin.fileno(), core.QSocketNotifier.Type.Read)
keys.activated.connect(press_key)
application.exec()
