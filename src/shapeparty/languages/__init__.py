"""Translations, one file a language."""
