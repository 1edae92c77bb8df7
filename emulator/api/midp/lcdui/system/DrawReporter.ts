import type { Surface } from "../../../../raster/Surface.ts";
import type { Phone } from "../../Phone.ts";
import { STAGE } from "./Stage.ts";
import type { View } from "./View.ts";

const OPEN = 2 ** 31;

/**
 * Tells the trace where one Graphics puts text and images, for the porting lab. It keeps the clip that the MIDlet asked
 * for, which unlike the real one can reach past the screen.
 */
export class DrawReporter {
  private left = -OPEN;
  private top = -OPEN;
  private right = OPEN;
  private bottom = OPEN;

  constructor(
    private readonly phone: Phone,
    private readonly surface: Surface,
    private readonly destination: { readonly width: number; readonly height: number },
    /** The GameCanvas whose buffer the destination is. */
    private readonly owner?: View,
  ) {}

  openClip(): void {
    this.left = this.top = -OPEN;
    this.right = this.bottom = OPEN;
  }

  /** An edge laid exactly on the screen's only restores the clip, and is no wish to cut anything off. */
  narrowClip(x: number, y: number, width: number, height: number): void {
    const screen = (this.owner ?? STAGE.of(this.phone).current)?.size;
    if (x !== 0) this.left = Math.max(this.left, x);
    if (y !== 0) this.top = Math.max(this.top, y);
    if (x + width !== this.destination.width && x + width !== screen?.width)
      this.right = Math.min(this.right, x + width);
    if (y + height !== this.destination.height && y + height !== screen?.height) {
      this.bottom = Math.min(this.bottom, y + height);
    }
  }

  /** Text that the MIDlet's own clip cuts is cut on purpose, and not reported. */
  text(text: string, x: number, y: number, width: number, height: number, anchorX: number): void {
    const isClipped = x < this.left || y < this.top || x + width > this.right || y + height > this.bottom;
    if (!isClipped && text.trim() !== "") this.record("text", text, "", x, y, width, height, anchorX);
  }

  /** What counts is the part that the MIDlet's clip lets through, such as one cell of a strip. */
  image(name: string, region: string, x: number, y: number, width: number, height: number): void {
    const left = Math.max(x, this.left);
    const top = Math.max(y, this.top);
    const cutWidth = Math.min(x + width, this.right) - left;
    const cutHeight = Math.min(y + height, this.bottom) - top;
    if (cutWidth <= 0 || cutHeight <= 0) return;
    const part = `${region} ${left - x},${top - y} ${cutWidth}x${cutHeight}`;
    this.record("image", name, part, left, top, cutWidth, cutHeight, left);
  }

  /** A whole TiledLayer. */
  map(x: number, y: number, width: number, height: number): void {
    this.record("map", "", "", x, y, width, height, x);
  }

  /** A rectangle, which may be a tile of a map. */
  rectangle(kind: "fill" | "outline", x: number, y: number, width: number, height: number): void {
    if (width > 0 && height > 0) this.record(kind, "", "", x, y, width, height, x);
  }

  private record(
    kind: "text" | "image" | "map" | "fill" | "outline",
    name: string,
    part: string,
    x: number,
    y: number,
    width: number,
    height: number,
    anchorX: number,
  ): void {
    const { owner, destination, surface } = this;
    const screen = (owner ?? STAGE.of(this.phone).current)?.area;
    if (!screen) return;
    // An image as large as the Canvas is a back buffer, and as good as the screen.
    const isScreen = owner || (screen.width === destination.width && screen.height === destination.height);
    if (!isScreen && kind !== "text") return;
    const draw = { type: "draw", kind, name, part, x, y, width, height, anchorX, screen, surface } as const;
    const image = `of ${destination.width}×${destination.height}`;
    this.phone.trace.record(isScreen ? draw : { ...draw, kind: "caption", part: image });
  }
}
