"""What a game draws its printable set with."""
