// A watcher on a bare socket, so that one process can be ten thousand of them.

import { randomBytes } from "node:crypto";
import { connect } from "node:net";
import { DIAL_MS, retryMs } from "./common.js";

const [TEXT, CLOSE, PING, PONG] = [1, 8, 9, 10];
const TYPE_AT = '{"type":"'.length;
// The first letters of `ack`, `refused` and `state`, which are all that most watchers look at.
const [ACK, REFUSED, STATE] = ["ack", "ref", "sta"];
const INBOX = Buffer.allocUnsafe(1 << 16);

export class Watcher {
  isIn = false;
  #browser = randomBytes(18).toString("base64");
  #failures = 0;
  #options;
  #socket;
  #timer;
  #unread;
  #isUpgraded;

  /**
   * `heard` gets every message if it `readsAll`, and otherwise only answers. `entered` and `lost` are called when it
   * gets its view and when its socket closes.
   */
  constructor(options) {
    this.#options = options;
  }

  dial() {
    const { port, address } = this.#options;
    [this.#unread, this.#isUpgraded] = [null, false];
    const onread = { buffer: INBOX, callback: (length) => this.#read(INBOX.subarray(0, length)) };
    this.#socket = connect({ host: "127.0.0.1", port, localAddress: address, noDelay: true, onread })
      .on("error", () => {}) // A close follows.
      .on("close", () => this.#lose());
    this.#socket.write(handshake(this.#options));
    this.#timer = setTimeout(() => this.#socket.destroy(), DIAL_MS);
  }

  /** Dials again, after the page's wait. */
  retry() {
    this.#timer = setTimeout(() => this.dial(), retryMs(this.#failures++));
  }

  send(message) {
    this.#socket.write(frame(TEXT, Buffer.from(JSON.stringify(message))));
  }

  #lose() {
    clearTimeout(this.#timer);
    const wasIn = this.isIn;
    this.isIn = false;
    this.#options.lost(this, wasIn);
  }

  #read(chunk) {
    const bytes = this.#unread ? Buffer.concat([this.#unread, chunk]) : chunk;
    const used = this.#isUpgraded ? this.#readFrames(bytes) : this.#readUpgrade(bytes);
    this.#unread = used < bytes.length ? Buffer.from(bytes.subarray(used)) : null;
  }

  #readUpgrade(bytes) {
    const end = bytes.indexOf("\r\n\r\n");
    if (end < 0) return 0;
    this.#isUpgraded = bytes.toString("latin1", 0, 12) === "HTTP/1.1 101";
    if (this.#isUpgraded) this.send({ type: "hello", watch: true, browser: this.#browser, beats: true });
    else this.#socket.destroy();
    return end + 4;
  }

  /** Returns how many bytes were whole frames. The server neither masks nor splits its messages. */
  #readFrames(bytes) {
    let at = 0;
    while (at + 2 <= bytes.length) {
      const short = bytes[at + 1];
      const start = at + (short === 127 ? 10 : short === 126 ? 4 : 2);
      if (start > bytes.length) break;
      const length =
        short < 126 ? short : short === 126 ? bytes.readUInt16BE(at + 2) : bytes.readUInt32BE(at + 6);
      if (start + length > bytes.length) break;
      this.#take(bytes[at] & 0x0f, bytes.subarray(start, start + length));
      at = start + length;
    }
    return at;
  }

  #take(opcode, payload) {
    if (opcode === PING) this.#socket.write(frame(PONG, payload));
    else if (opcode === CLOSE) this.#socket.destroy();
    if (opcode !== TEXT) return;
    const { readsAll, heard, entered } = this.#options;
    const type = payload.toString("latin1", TYPE_AT, TYPE_AT + 3);
    if (readsAll || type === ACK || type === REFUSED) heard(JSON.parse(payload));
    if (type === REFUSED && !this.isIn) this.#socket.destroy();
    if (type !== STATE || this.isIn) return;
    clearTimeout(this.#timer);
    [this.isIn, this.#failures] = [true, 0];
    entered();
  }
}

/** With a browser's headers, since the server keeps them for as long as the connection. */
function handshake({ port, code }) {
  return [
    `GET /rooms/${code}/ws HTTP/1.1`,
    `Host: 127.0.0.1:${port}`,
    `Origin: http://127.0.0.1:${port}`,
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Pragma: no-cache",
    "Cache-Control: no-cache",
    "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36",
    "Accept-Encoding: gzip, deflate, br, zstd",
    "Accept-Language: en-GB,en;q=0.9",
    "Sec-WebSocket-Version: 13",
    `Sec-WebSocket-Key: ${randomBytes(16).toString("base64")}`,
    "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits",
    "\r\n",
  ].join("\r\n");
}

/** A mask of zeros leaves the payload as it is. */
function frame(opcode, payload) {
  const { length } = payload;
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([0x80 | opcode, ...size, 0, 0, 0, 0]), payload]);
}
