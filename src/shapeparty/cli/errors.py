"""How a command fails."""


class Problem(Exception):
    """Ends the command with this one line on standard error."""
