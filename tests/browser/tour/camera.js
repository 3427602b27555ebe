// A camera and a body tracker that do as the tour says, so that each of their screens can be held still.
(() => {
  const [WIDTH, HEIGHT] = [480, 640];
  // By MediaPipe's numbers: the nose, then shoulders, elbows, wrists, hips, knees and ankles, left before right.
  const BODY = {
    0: [240, 130], 11: [290, 205], 12: [190, 205], 13: [380, 200], 14: [105, 240], 15: [400, 105], 16: [90, 335],
    23: [272, 365], 24: [208, 365], 25: [320, 480], 26: [195, 490], 27: [330, 600], 28: [185, 605],
  };
  const STROKES = [[15, 13, 11, 12, 14, 16], [27, 25, 23, 11, 24, 12, 24, 26, 28], [23, 24]];
  const later = () => Promise.withResolvers();
  const [allowed, fetched] = [later(), later()];
  let [inView, holdsAt, question] = [false, null, null];

  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  function film(stream) {
    const pen = Object.assign(canvas.getContext("2d"), { lineWidth: 44, lineCap: "round", lineJoin: "round" });
    pen.fillStyle = "#b9b2a6";
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    pen.fillStyle = "#86705a";
    pen.fillRect(0, 540, WIDTH, HEIGHT);
    pen.strokeStyle = "#46536b";
    if (inView) {
      pen.stroke(new Path2D(STROKES.map((joints) => `M${joints.map((joint) => BODY[joint])}`).join("")));
      pen.stroke(new Path2D(`M${BODY[0]}m0-16a16 16 0 1 0 1 0`));
    }
    if (stream.active) setTimeout(film, 200, stream);
  }

  Object.defineProperty(window, "isSecureContext", { value: true });
  const getUserMedia = async () => {
    await allowed.promise;
    const stream = canvas.captureStream();
    film(stream);
    return stream;
  };
  Object.defineProperty(navigator, "mediaDevices", { value: { getUserMedia } });

  const reallyFetch = fetch;
  window.fetch = async (url, ...rest) => {
    if (!String(url).includes("tracker")) return reallyFetch(url, ...rest);
    await fetched.promise;
    return new Response(new Blob([]).stream().pipeThrough(new CompressionStream("gzip")));
  };

  function answer() {
    if (!question || (holdsAt && document.querySelector(holdsAt))) return;
    const landmarks = [];
    for (const [number, [x, y]] of inView ? Object.entries(BODY) : [])
      landmarks[number] = { x: x / WIDTH, y: y / HEIGHT, visibility: 1 };
    const asker = question;
    question = null;
    queueMicrotask(() => asker.onmessage({ data: { landmarks } }));
  }
  window.Worker = class {
    postMessage() {
      question = this;
      answer();
    }
  };

  window.tour.camera = {
    allow: allowed.resolve,
    /** Tracks a person, or an empty room, until the page shows that selector. */
    track(person, until) {
      [inView, holdsAt] = [person, until];
      fetched.resolve();
      answer();
    },
  };
})();
