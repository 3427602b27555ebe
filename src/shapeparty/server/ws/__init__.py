"""The WebSocket: its messages, and one connection’s session."""
