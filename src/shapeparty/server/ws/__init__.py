"""The WebSocket: its messages, connections, sessions and heartbeat."""
