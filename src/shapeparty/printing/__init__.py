"""Turns a game’s printable set into a PDF."""
