/** A canvas in the page's own colours and font. Text is drawn as text, and never passes through markup. */
import type { VNode } from "preact";
import { middleOf, toRadians } from "../../geometry/vector";
import { badgeColour, badgeInk, badgeSymbol } from "../../ui/badges";
import { ICON_PATHS, type IconName } from "../../ui/Icon";
import { saveFile } from "../../ui/saveFile";
import { flatten } from "./flatten";
import { cutShort, scaleFor } from "./sizes";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Lettering {
  size: number;
  /** Text that is wider is set smaller, and then cut short. */
  width: number;
  /** One of the theme's, such as `ink`. */
  colour?: string;
  align?: CanvasTextAlign;
}

/** Of the size that was asked for. */
const SMALLEST_TEXT = 0.55;

export class Easel {
  private readonly canvas = document.createElement("canvas");
  private readonly theme = getComputedStyle(document.documentElement);
  private readonly pen: CanvasRenderingContext2D;
  private readonly scale: number;

  constructor(width: number, height: number, wantedScale: number, ground = "ground") {
    this.scale = scaleFor(width, height, wantedScale);
    this.canvas.width = Math.floor(width * this.scale);
    this.canvas.height = Math.floor(height * this.scale);
    const pen = this.canvas.getContext("2d");
    if (!pen) throw new Error("There is no memory for a canvas.");
    this.pen = pen;
    pen.scale(this.scale, this.scale);
    pen.textBaseline = "middle";
    pen.fillStyle = this.themed(ground);
    pen.fillRect(0, 0, width, height);
  }

  /** Paper that is cut a little askew, over a hard shadow. */
  paper({ x, y, width, height }: Box, fill = "paper", cast = "shadow"): void {
    for (const [colour, shift] of [[cast, 7] as const, [fill, 0] as const]) {
      this.pen.fillStyle = this.themed(colour);
      this.pen.fill(new Path2D(`M${x + shift} ${y + shift + 4}l${width} -4l-3 ${height}l${6 - width} -3z`));
    }
  }

  /** A strip of colour along the top, with its lower edge cut askew. */
  band(width: number, height: number, colour: string): void {
    this.pen.fillStyle = this.themed(colour);
    this.pen.fill(new Path2D(`M0 0H${width}V${height - 24}L0 ${height}z`));
  }

  /** Draws something turned about the middle of its box. Nothing else may be drawn meanwhile. */
  async tilted(box: Box, degrees: number, draw: () => Promise<void>): Promise<void> {
    const [x, y] = middleOf(box);
    this.pen.save();
    this.pen.translate(x, y);
    this.pen.rotate(toRadians(degrees));
    this.pen.translate(-x, -y);
    await draw();
    this.pen.restore();
  }

  async picture(picture: VNode, { x, y, width, height }: Box): Promise<void> {
    const { image, background } = await flatten(picture, width * this.scale, height * this.scale);
    this.pen.fillStyle = background;
    this.pen.fillRect(x, y, width, height);
    this.pen.drawImage(image, x, y, width, height);
  }

  /** A player's token. */
  token(badge: number, box: Box): void {
    this.inBoxOf24(box, () => {
      const disc = (x: number, y: number) => `M${x - 12} ${y}a12 12 0 1 0 24 0a12 12 0 1 0-24 0`;
      const layers = [
        [disc(12.6, 13.4), this.themed("shadow-strong")],
        [disc(12, 12), badgeColour(badge)],
        [badgeSymbol(badge), badgeInk(badge)],
      ] as const;
      for (const [path, colour] of layers) {
        this.pen.fillStyle = colour;
        this.pen.fill(new Path2D(path), "evenodd");
      }
    });
  }

  icon(name: IconName, colour: string, box: Box): void {
    this.inBoxOf24(box, () => {
      Object.assign(this.pen, { strokeStyle: this.themed(colour), lineWidth: 3, lineCap: "round" });
      this.pen.stroke(new Path2D(ICON_PATHS[name]));
    });
  }

  /** `y` is the line's middle. Gives the width that it took. */
  async text(text: string, x: number, y: number, look: Lettering): Promise<number> {
    const font = (size: number) => `580 ${size}px ${this.themed("font")}`;
    // The font comes in parts by script, and a canvas does not wait for one. Without it, a fallback will do.
    await document.fonts.load(font(look.size), text).catch(() => undefined);
    const widthOf = (line: string) => this.pen.measureText(line).width;
    this.pen.font = font(look.size);
    const squeeze = Math.min(1, look.width / widthOf(text));
    this.pen.font = font(look.size * Math.max(squeeze, SMALLEST_TEXT));
    const line = squeeze < SMALLEST_TEXT ? cutShort(text, (start) => widthOf(start) <= look.width) : text;
    this.pen.fillStyle = this.themed(look.colour ?? "ink");
    this.pen.textAlign = look.align ?? "left";
    this.pen.fillText(line, x, y, look.width);
    return Math.min(widthOf(line), look.width);
  }

  async save(name: string): Promise<void> {
    const png = await new Promise<Blob | null>((made) => this.canvas.toBlob(made, "image/png"));
    // Safari holds on to a canvas's memory until it is made empty.
    this.canvas.width = 0;
    if (!png) throw new Error("The canvas could not be encoded.");
    saveFile(png, name);
  }

  private inBoxOf24({ x, y, width, height }: Box, draw: () => void): void {
    this.pen.save();
    this.pen.transform(width / 24, 0, 0, height / 24, x, y);
    draw();
    this.pen.restore();
  }

  private themed(name: string): string {
    return this.theme.getPropertyValue(`--${name}`).trim();
  }
}
