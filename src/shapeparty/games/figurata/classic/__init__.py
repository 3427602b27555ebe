"""The classic game (F4 to F16): everybody guesses, and the quickest earns a bonus."""
