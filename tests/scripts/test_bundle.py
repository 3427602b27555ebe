"""What stops the app's build. tests/app/ plays what it builds."""

import re
import subprocess
import sys
from importlib.metadata import Distribution
from pathlib import Path

import pytest

from scripts.bundling import licences
from scripts.bundling.licences import Entry

BUNDLE = Path(__file__).parents[2] / "scripts" / "bundle"


def test_a_native_library_of_unknown_licence_stops_the_build():
    known = Entry("libssl.so.3", "/usr/lib/libssl.so.3", "BINARY")
    unknown = Entry("libreadline.so.8", "/usr/lib/libreadline.so.8", "BINARY")
    assert "Files: libssl.so.3" in licences.of_app([known])
    with pytest.raises(SystemExit, match=r"libreadline\.so\.8 is not known"):
        licences.of_app([known, unknown])


def test_a_package_with_no_licence_file_stops_the_build(tmp_path):
    info = tmp_path / "bare-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: bare\nVersion: 1\nLicense: MIT\n")
    (info / "RECORD").write_text("bare-1.dist-info/METADATA,,\n")
    with pytest.raises(SystemExit, match="bare has no licence file"):
        licences.of_package(Distribution.at(info))


def test_the_standard_texts_have_no_blank_left_to_fill_in():
    libraries = licences.of_app([]).partition("\nOpenSSL\n")[2]
    assert "Permission is hereby granted" in libraries
    assert re.findall(r"<[a-z ]+>|\[yyyy\]|YEAR", libraries) == []


def test_a_missing_program_is_named_in_one_line(tmp_path):
    done = subprocess.run([sys.executable, BUNDLE], env={"PATH": tmp_path}, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "node" in done.stderr
