"""HTTP, sockets, timers and limits: the only place that reads the clock and draws entropy."""
