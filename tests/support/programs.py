"""Finds the outside programs that some tests drive."""

import os
import shutil

import pytest


def required(name, *folders):
    """Its path. Without it the test is skipped, except in CI, where nothing may go untested."""
    path = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path
