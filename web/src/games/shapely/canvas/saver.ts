import type { Placement } from "./pieces";

/** Sends the canvas to the server, one message at a time. While one is under way, only the newest waits. */
export class Saver {
  private waiting: readonly Placement[] | null = null;
  private running: Promise<boolean> | null = null;

  /** `send` resolves to whether the server took the canvas. */
  constructor(
    private readonly send: (pieces: readonly Placement[]) => Promise<boolean>,
    private readonly onIdle: () => void,
  ) {}

  /** While this holds, the server's canvas is older than the player's. */
  get busy(): boolean {
    return this.running !== null;
  }

  save(pieces: readonly Placement[]): void {
    this.waiting = pieces;
    this.running ??= this.run();
  }

  /** Resolves once nothing is under way: to false if the newest canvas was refused. */
  async settled(): Promise<boolean> {
    return (await this.running) ?? true;
  }

  private async run(): Promise<boolean> {
    let taken = true;
    while (this.waiting) {
      const pieces = this.waiting;
      this.waiting = null;
      taken = await this.send(pieces);
    }
    this.running = null;
    this.onIdle();
    return taken;
  }
}
