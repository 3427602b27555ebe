"""Runs the `shapeparty` command, and notes how long the garbage collector pauses it.

`gc_timer.py FILE ARGUMENTS...` adds a line of milliseconds to FILE for each pause that is the longest so far.
"""

import gc
import sys
from pathlib import Path
from time import perf_counter

from shapeparty.cli import main


class PauseTimer:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._began = 0.0
        self._longest = 0.0

    def __call__(self, phase: str, _: dict[str, int]) -> None:
        if phase == "start":
            self._began = perf_counter()
        elif (pause := perf_counter() - self._began) > self._longest:
            self._longest = pause
            with self._file.open("a") as notes:
                print(pause * 1000, file=notes)


if __name__ == "__main__":
    gc.callbacks.append(PauseTimer(Path(sys.argv.pop(1))))
    main()
