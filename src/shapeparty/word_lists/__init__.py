"""Reads a host's own words from a file as people really save it, or from pasted text."""
