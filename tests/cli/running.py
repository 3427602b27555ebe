"""Runs `shapeparty` in this process, through the same entry point as the installed command."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

from shapeparty.cli import main


def run(*arguments):
    """The exit code, standard output and standard error."""
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True) for _ in range(2))
    code = 0
    with patch.object(sys, "argv", ["shapeparty", *arguments]), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as stop:
            code = stop.code or 0
    return code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode()


def output(*arguments):
    code, out, err = run(*arguments)
    assert (code, err) == (0, "")
    return out


def complaint(*arguments):
    """The one line with which the command fails."""
    code, out, err = run(*arguments)
    assert code != 0
    assert out == ""
    (line,) = err.splitlines()
    return line
