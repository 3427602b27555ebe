"""Lowball: everybody bids a number in secret, and the lowest that nobody else bid wins a point."""
