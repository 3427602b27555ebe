// Runs before a toured page's own scripts. It holds the page still, so that a scene lasts as long as it is looked at.
(() => {
  const LONG_MS = 250;
  const { setTimeout: reallySet, clearTimeout: reallyClear } = window;
  const held = new Map();
  let now = 0;
  let lastId = 1e9;
  let socket;

  function hold(run, ms, repeats) {
    held.set(++lastId, { run, ms, repeats, due: now + ms });
    return lastId;
  }
  window.setTimeout = (run, ms, ...rest) => (ms >= LONG_MS ? hold(run, ms) : reallySet(run, ms, ...rest));
  window.setInterval = (run, ms) => hold(run, ms, true);
  window.clearTimeout = window.clearInterval = (id) => held.delete(id) || reallyClear(id);

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      socket = this;
    }
  };

  const frame = () => new Promise((done) => requestAnimationFrame(() => reallySet(done)));

  /** The server answers a ping after everything that it has sent so far. */
  function catchUp() {
    if (socket?.readyState !== WebSocket.OPEN) return;
    return new Promise((done) => {
      socket.addEventListener("message", ({ data }) => JSON.parse(data).type === "pong" && done());
      socket.addEventListener("close", done);
      socket.send('{"type": "ping"}');
    });
  }

  const announced = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
      if (target.ariaLive) announced.push(...[...addedNodes].map((line) => line.textContent));
  }).observe(document, { childList: true, subtree: true });

  const moved = [];
  const noteMotion = (element, what) => moved.push(`${what} moves ${element.getAttribute("class")}`);
  for (const type of ["animationend", "transitionend"])
    addEventListener(type, ({ target, elapsedTime, animationName, propertyName }) => {
      if (elapsedTime > 0) noteMotion(target, animationName ?? propertyName);
    });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    if (animation.effect.getComputedTiming().activeDuration > 0) noteMotion(this, "a script");
    return animation;
  };

  window.tour = {
    /** Every line that has reached a live region. */
    announced,

    catchUp,

    /** Every animation and transition that took time, since the last call. */
    motion: () => moved.splice(0),

    /** Fires the timers that are due within that time. Those that they set must wait for the next call. */
    async pass(seconds) {
      await catchUp();
      await frame();
      await frame();
      now += seconds * 1000;
      for (const [id, timer] of [...held].sort(([, one], [, other]) => one.due - other.due)) {
        for (; held.has(id) && timer.due <= now; timer.due += timer.ms) {
          if (!timer.repeats) held.delete(id);
          timer.run();
          await null;
        }
      }
    },

    async settle() {
      scrollTo(0, 0);
      await frame();
      if (document.fonts.status === "loading") await document.fonts.ready.then(frame);
      for (const animation of document.getAnimations?.() ?? []) animation.finish();
    },

    /** Leaves for another of the app's pages and comes to that address, as by Back: nothing is loaded. */
    async reenter(url) {
      for (const address of ["nowhere", url]) {
        history.replaceState(null, "", address);
        dispatchEvent(new PopStateEvent("popstate"));
        await new Promise(reallySet);
      }
      await frame();
      await frame();
      while (socket?.readyState === WebSocket.CONNECTING) await frame();
      await catchUp();
    },

    dropLine() {
      window.WebSocket = class {
        static OPEN = 1;
        close() {}
      };
      socket?.close();
    },

    /** As behind a proxy that passes no socket on. */
    refuseSockets() {
      window.WebSocket = class {
        static OPEN = 1;
        constructor() {
          reallySet(() => this.onclose?.());
        }
        close() {}
      };
    },

    /** No action gets through from now on, and nothing says so. */
    loseActions() {
      socket.send = (text) => JSON.parse(text).type === "act" || WebSocket.prototype.send.call(socket, text);
    },

    /** Nothing gets through on this socket, and nothing says so. The next one works. */
    goDeaf() {
      if (!socket) return;
      socket.send = () => {};
      socket.onmessage = null;
      socket = undefined;
    },

    /** The page dials again, and finds a server of another build. */
    missAnUpgrade() {
      document.querySelector("meta[name=build]").content = "older";
      socket.close();
    },
  };
})();
