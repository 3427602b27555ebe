"""What a game is written against. A game imports nothing else but `refusal`, `value` and `languages`."""
