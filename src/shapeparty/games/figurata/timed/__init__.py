"""Turns against the clock (T3 to T8), which the team game and the game played together share."""
