// A WebSocket that stays up: it notices silence, and dials again until it is closed on purpose.
import type { CompactPatch } from "./patch";
import type { ClientMessage, ServerMessage } from "./protocol";

// The server says something every five seconds.
const QUIET_MS = 6000;
const ANSWER_MS = 3000;
// It answers an action at once, so there silence is suspect far sooner.
const OVERDUE_MS = 700;
const OVERDUE_ANSWER_MS = 1300;
// After waking, iOS may hold a dead socket that never reports its end.
const WAKE_ANSWER_MS = 800;
const DIAL_MS = 8000;
const FIRST_RETRY_MS = 150;
const LAST_RETRY_MS = 1500;

export interface SocketListener {
  opened(): void;
  received(message: ServerMessage | CompactPatch): void;
  /** `reached` is false when the attempt never got as far as an open socket. */
  lost(reached: boolean): void;
  /** How much longer than usual to wait before the next dial. */
  extraWaitMs?(): number;
}

export class Socket {
  private line: WebSocket | null = null;
  private reached = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;
  private closed = false;
  /** When the server began to owe an answer. */
  private askedAt: number | null = null;
  /** A line that was given up in a hurry may only be slow. Its successors get their time, until one is quick. */
  private maybeSlow = false;
  /** The timer waits for silence, and not for a dial or a ping. */
  private listening = false;

  constructor(
    private readonly url: string,
    private readonly listener: SocketListener,
  ) {
    this.dial();
  }

  send(message: ClientMessage): void {
    if (this.line?.readyState === WebSocket.OPEN) this.line.send(JSON.stringify(message));
  }

  /** Whether earlier messages are still waiting to go out. */
  get congested(): boolean {
    return (this.line?.bufferedAmount ?? 0) > 0;
  }

  /** Says whether the server owes an answer. While it does, the line is tested as soon as that is overdue. */
  expectAnswer(expects: boolean): void {
    if (this.askedAt !== null && performance.now() - this.askedAt < OVERDUE_MS) this.maybeSlow = false;
    this.askedAt = expects ? performance.now() : null;
    if (this.listening) this.listen();
  }

  /** The page is back from sleep or the network is back: find out at once whether the line survived. */
  wake(): void {
    if (this.closed) return;
    if (this.line?.readyState === WebSocket.OPEN) this.probe(WAKE_ANSWER_MS);
    else if (this.line === null) this.dial();
    else this.after(WAKE_ANSWER_MS, () => this.redial());
  }

  close(): void {
    this.closed = true;
    this.hangUp();
  }

  private dial(): void {
    const line = new WebSocket(this.url);
    this.line = line;
    this.reached = false;
    this.after(DIAL_MS, () => this.redial());
    line.onopen = () => {
      this.reached = true;
      this.listener.opened();
    };
    line.onclose = () => this.redial();
    line.onmessage = (event: MessageEvent<string>) => {
      this.retryMs = FIRST_RETRY_MS;
      this.listen();
      this.listener.received(JSON.parse(event.data));
    };
  }

  private listen(): void {
    const hurries = this.askedAt !== null && !this.maybeSlow;
    const [quietMs, answerMs] = hurries ? [OVERDUE_MS, OVERDUE_ANSWER_MS] : [QUIET_MS, ANSWER_MS];
    this.after(quietMs, () => this.probe(answerMs));
    this.listening = true;
  }

  private probe(patienceMs: number): void {
    this.send({ type: "ping" });
    this.after(patienceMs, () => this.redial());
  }

  private redial(): void {
    this.maybeSlow ||= this.askedAt !== null;
    this.hangUp();
    // The jitter keeps a whole party from knocking in step.
    const waitMs = this.retryMs * (0.5 + Math.random() / 2) + (this.listener.extraWaitMs?.() ?? 0);
    this.after(waitMs, () => this.dial());
    this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
    this.listener.lost(this.reached);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.listening = false;
    if (!this.line) return;
    this.line.onopen = this.line.onclose = this.line.onmessage = null;
    this.line.close();
    this.line = null;
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.listening = false;
    this.timer = setTimeout(then, ms);
  }
}
