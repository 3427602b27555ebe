"""The rooms that are in memory: their changes, their viewers and their bots."""
