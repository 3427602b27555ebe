"""Rooms, word lists and albums at rest."""
