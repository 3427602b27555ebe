"""Shapeparty: Figurata and Shapely, played from any phone.

The public interfaces are the commands, routes and messages that docs/ describes.
Every Python name in this package is private, and may change in any release.
"""

__all__: list[str] = []
