"""Players for simulations, tests and benchmarks. Unlike bots, they are handed the state and its secrets."""
