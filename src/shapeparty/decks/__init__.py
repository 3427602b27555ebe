"""Figures, pieces and words as data."""
