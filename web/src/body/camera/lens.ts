/** The device's camera: opening it, the reasons why that fails, and its pictures. */

export type Failure = "insecure" | "denied" | "no_camera" | "busy" | "tracker";

const FAILURES: Record<string, Failure> = {
  NotAllowedError: "denied",
  SecurityError: "denied",
  NotReadableError: "busy",
  AbortError: "busy",
};

/** Phones mute the camera during a call, and for a moment on waking. */
const MUTED_FOR_GOOD_MS = 3000;
const METER_MS = 500;

export class Lens {
  private readonly video = document.createElement("video");
  private readonly thumbnail = Object.assign(document.createElement("canvas"), { width: 16, height: 12 });
  private light = { brightness: 1, staleMs: 0 };
  private liveMs = performance.now();

  private constructor(readonly stream: MediaStream) {
    Object.assign(this.video, { muted: true, playsInline: true, srcObject: stream });
  }

  static async open(): Promise<Lens | Failure> {
    if (!isSecureContext) return "insecure";
    try {
      // The tracker looks at 256 pixels. Asking for a height too would have the sides cropped.
      const video = { facingMode: "user", width: { ideal: 640 } };
      return new Lens(await navigator.mediaDevices.getUserMedia({ video }));
    } catch (error) {
      return FAILURES[(error as Error).name] ?? "no_camera";
    }
  }

  /** Why a camera that did open has stopped giving pictures. */
  failure(): Failure | null {
    const [track] = this.stream.getVideoTracks();
    if (track?.readyState !== "live") return "no_camera";
    if (!track.muted || document.hidden) this.liveMs = performance.now();
    return performance.now() - this.liveMs > MUTED_FOR_GOOD_MS ? "busy" : null;
  }

  /** Null while there is none: at the start, or as a phone is turned on its side. */
  async picture(): Promise<ImageBitmap | null> {
    // Browsers pause a video when the page is put away. A refusal is met by the next picture's try.
    if (this.video.paused) this.video.play().catch(() => {});
    return createImageBitmap(this.video).catch(() => null);
  }

  /** The mean, from 0 to 1. Reading pixels back holds up the page, so it is done only now and then. */
  brightness(): number {
    if (performance.now() >= this.light.staleMs)
      this.light = { brightness: this.measureLight(), staleMs: performance.now() + METER_MS };
    return this.light.brightness;
  }

  private measureLight(): number {
    const { width, height } = this.thumbnail;
    const context = this.thumbnail.getContext("2d", { willReadFrequently: true });
    if (!context) return 1;
    context.drawImage(this.video, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    const colours = data.filter((_, index) => index % 4 !== 3);
    return colours.reduce((sum, value) => sum + value, 0) / colours.length / 255;
  }

  close(): void {
    for (const track of this.stream.getTracks()) track.stop();
    this.video.srcObject = null;
  }
}
