"""The commands: parse, wire up, print."""
