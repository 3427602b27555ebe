"""Where the frozen program starts: for the host, and again for each of its own child processes."""

import multiprocessing
import os
import subprocess
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # A child does its job in here, and never returns.

    from shapeparty.outside_programs import restore_library_path

    restore_library_path()
    if os.environ.pop("SHAPEPARTY_FROM_FINDER", None):
        # While an app runs, macOS answers a second double-click with an event that only a window could take.
        subprocess.Popen([sys.executable], start_new_session=True)
    else:
        from shapeparty.cli import main

        main()
