"""Guests, seats, the host and the audience, as pure values with no I/O."""
