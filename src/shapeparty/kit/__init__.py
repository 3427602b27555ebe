"""Pictures of finished games, and the printable set."""
