"""Figurata: one player takes the shape of a figure, and the others find it among 25."""

from shapeparty.games.figurata.classic import FIGURATA
from shapeparty.games.figurata.teams import FIGURATA_TEAMS

__all__ = ["FIGURATA", "FIGURATA_TEAMS"]
