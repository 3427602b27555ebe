"""What a team is rated against (C1)."""

from shapeparty.games.figurata.pace import scaled
from shapeparty.games.figurata.timed.options import TimedOptions
from shapeparty.sdk.models import Goal, Seconds


def goal(seats: int, options: TimedOptions) -> Goal:
    turns = seats * options.rounds

    def cards_won(seconds_a_card: Seconds, share_of_table: float) -> int:
        """At that pace. The share keeps a long turn on a small table from asking for a clean sweep."""
        by_clock = options.turn_seconds / scaled(seconds_a_card, options)
        return round(turns * min(by_clock, share_of_table * options.cards))

    one = max(cards_won(40, 0.4), 1)
    two = max(cards_won(20, 0.7), one + 1)
    three = max(cards_won(12, 0.9), two + 1)
    return Goal(
        possible=turns * options.cards,  # T3: an empty table ends the turn.
        stars=(one, two, three),
        challenge=f"{seats}x{options.rounds} {options.turn_seconds:g}s {options.cards} {options.pack}",
    )
