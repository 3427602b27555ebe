"""Builds the app, in two stages.

`command` runs on a bare Python, and sets up another that has Shapeparty and PyInstaller: this system's, or
Windows' under Wine. `assemble` runs on that one, and makes the archive.
"""
