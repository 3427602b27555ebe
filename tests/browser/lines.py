"""Scripts that break a page's line, and mend it."""

# As on a locked iPhone: nothing goes out, nothing comes in, and no close event says so.
SOCKETS_THAT_CAN_DIE = """
    const sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); sockets.push(this); }
    };
    window.dieSilently = () => sockets.forEach((socket) => {
        socket.send = () => {};
        socket.onmessage = socket.onclose = null;
    });
"""
WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
