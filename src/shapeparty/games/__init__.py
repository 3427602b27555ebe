"""The rules of the games, as pure functions with no I/O."""
