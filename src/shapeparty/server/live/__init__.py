"""The rooms that are in memory: their changes, connections and bots."""
