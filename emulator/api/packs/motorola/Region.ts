import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { saveRecordAs } from "../../../kernel/forms.ts";
import { reduceColor } from "../../../raster/colorDepth.ts";
import { LIFECYCLE } from "../../midp/midlet/Lifecycle.ts";
import { Phone } from "../../midp/Phone.ts";
import { FunLightException } from "./FunLightException.ts";

export const SUCCESS = 0;
export const QUEUED = 1;
export const IGNORED = 2;
export const BLANK = 0;
const WHITE = 0xffffff;
/** The lights may not flash at five times a second or faster, for the sake of people with epilepsy. */
const LEAST_GAP_MS = 200;

export interface RegionKind {
  readonly name: string;
  /** Any other region is white or dark. */
  readonly isColored?: boolean;
  readonly sides?: readonly ("left" | "right")[];
}

export type Color = [rgb: number] | [red: number, green: number, blue: number];

/** One of a phone's Fun Lights. The MIDlet is the only application, so control is never kept from it. */
export class Region {
  private color: number | undefined;
  private hasControl = false;
  private changedAt = -Infinity;

  constructor(
    private readonly id: number,
    private readonly kind: RegionKind,
  ) {}

  getID(): number {
    return this.id;
  }

  toString(): string {
    return this.kind.name;
  }

  getColor(): number {
    if (this.id === BLANK) return 0;
    if (this.color === undefined)
      throw new FunLightException(`the ${this.kind.name} region has not been given a colour`);
    return this.color;
  }

  setColor(...color: Color): number {
    if (this.id === BLANK) return QUEUED;
    if (this.isResting) return IGNORED;
    const rgb = color.reduce((packed, channel) => (packed << 8) | (channel & 255)) & WHITE;
    this.color = this.kind.isColored ? reduceColor(rgb, 4096) : rgb && WHITE;
    return this.hasControl ? this.change() : QUEUED;
  }

  getControl(): number {
    if (this.id === BLANK) return QUEUED;
    if (this.isResting) return IGNORED;
    this.hasControl = true;
    return this.change();
  }

  releaseControl(): void {
    if (this.hasControl) this.shine(0);
    this.hasControl = false;
  }

  private get isResting(): boolean {
    return Phone.current().clock.now < this.changedAt + LEAST_GAP_MS;
  }

  private change(): number {
    this.changedAt = Phone.current().clock.now;
    this.shine(this.color ?? 0);
    return SUCCESS;
  }

  private shine(color: number): void {
    const { trace } = Phone.current();
    const lifecycle = LIFECYCLE.current();
    if (lifecycle.isInterrupted) return;
    for (const side of this.kind.sides ?? []) trace.record({ type: "lights", side, color });
  }
}

declare({
  java: `interface com.motorola.funlight.Region @api(motorola)
    int getControl()
    void releaseControl()
    int setColor(int)
    int setColor(byte, byte, byte)
    int getColor()
    int getID()
    String toString()`,
});

declare({
  host: Region,
  java: "private class com.motorola.funlight.PhoneRegion implements Region @api(motorola)",
  saved: {
    version: 1,
    fields: { id: "count", kind: "RegionKind", color: "int?", hasControl: "boolean", changedAt: "time" },
  },
});

saveRecordAs("RegionKind", {
  version: 1,
  fields: { name: "string", isColored: "boolean|absent", sides: "List<'left'|'right'>|absent" },
});
