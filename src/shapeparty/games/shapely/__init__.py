"""Shapely: build a secret word from abstract pieces, and match the others’ shapes to their words."""
