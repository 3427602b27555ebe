"""The plane that figures, pieces and poses share."""

Point = tuple[float, float]
"""x to the right, y down."""
