"""How long one visitor can make another room wait. `scripts/bench troubles` runs it."""
