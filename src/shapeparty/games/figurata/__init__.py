"""Figurata: one player takes the shape of a figure, and the others find it among the cards."""
