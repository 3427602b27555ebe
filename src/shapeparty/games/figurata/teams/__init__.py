"""The team game (T1 to T11): two teams take turns against the clock."""
