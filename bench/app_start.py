"""How long the app takes from its start until the browser is handed a page that loads.

.venv/bin/python -m bench.app_start UNPACKED/Shapeparty/shapeparty
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.app.computer import Computer

STARTS = 20


def seconds_to_start(program):
    """With an empty data folder, as on the first day."""
    with tempfile.TemporaryDirectory() as home, Computer(program, Path(home)) as computer:
        began = time.perf_counter()
        computer.serve().get("/")
        return time.perf_counter() - began


if __name__ == "__main__":
    times = [seconds_to_start(Path(sys.argv[1]).resolve()) for _ in range(STARTS)]
    print(f"first {times[0]:.2f} s, median {statistics.median(times):.2f} s, worst {max(times):.2f} s")
