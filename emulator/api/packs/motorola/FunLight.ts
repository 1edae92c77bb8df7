import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { Service } from "../../../kernel/Service.ts";
import type { Phone } from "../../midp/Phone.ts";
import { BLANK, type Color, IGNORED, QUEUED, Region, type RegionKind, SUCCESS } from "./Region.ts";

const DISPLAY = { name: "Display" };

/** By the system property `funlights.product`. Regions are numbered from 1. */
const PRODUCTS = new Map<string, readonly RegionKind[]>([
  [
    "E380",
    [
      DISPLAY,
      { name: "Navigation Keypad", isColored: true },
      { name: "Numeric Keypad" },
      { name: "Sideband", isColored: true, sides: ["left", "right"] },
    ],
  ],
  [
    "V600",
    [
      DISPLAY,
      { name: "Keypad & Side Lights", sides: ["left", "right"] },
      { name: "Logo" },
      { name: "Ring around Logo", isColored: true },
    ],
  ],
  [
    "E390",
    [
      DISPLAY,
      { name: "Keypad" },
      { name: "Left Sideband", isColored: true, sides: ["left"] },
      { name: "Right Sideband", isColored: true, sides: ["right"] },
    ],
  ],
]);

export class PhoneLights {
  readonly blank = new Region(BLANK, { name: "Blank" });
  readonly regions: readonly Region[];

  constructor({ properties }: Phone) {
    this.regions = (PRODUCTS.get(properties["funlights.product"]) ?? []).map((kind, at) => new Region(at + 1, kind));
  }
}

const LIGHTS = new Service((phone: Phone) => new PhoneLights(phone), { id: "motorola lights", type: "PhoneLights" });

const regions = () => LIGHTS.current().regions;

/** The three results are numbered from best to worst. */
const worstOf = (results: number[]) => (results.length > 0 ? Math.max(...results) : QUEUED);

export class FunLight {
  static readonly BLANK = BLANK;
  static readonly SUCCESS = SUCCESS;
  static readonly QUEUED = QUEUED;
  static readonly IGNORED = IGNORED;
  static readonly OFF = 0x000000;
  static readonly ON = 0xffffff;
  static readonly BLACK = 0x000000;
  static readonly BLUE = 0x0000ff;
  static readonly CYAN = 0x00ffff;
  static readonly GREEN = 0x00ff00;
  static readonly MAGENTA = 0xff00ff;
  static readonly RED = 0xff0000;
  static readonly WHITE = 0xffffff;
  static readonly YELLOW = 0xffff00;

  static getRegion(id: number): Region {
    return regions()[id - 1] ?? LIGHTS.current().blank;
  }

  static getRegions(): Region[] | null {
    return regions().length > 0 ? [...regions()] : null;
  }

  static getRegionsIDs(): number[] | null {
    return FunLight.getRegions()?.map((region) => region.getID()) ?? null;
  }

  static getControl(): number {
    return worstOf(regions().map((region) => region.getControl()));
  }

  static releaseControl(): void {
    for (const region of regions()) region.releaseControl();
  }

  static setColor(...color: Color): number {
    return worstOf(regions().map((region) => region.setColor(...color)));
  }
}

declare({
  host: FunLight,
  java: `class com.motorola.funlight.FunLight @api(motorola)
    static int getControl()
    static void releaseControl()
    static int setColor(int)
    static int setColor(byte, byte, byte)
    static Region getRegion(int)
    static Region[] getRegions()
    static int[] getRegionsIDs()`,
});

saveAs("PhoneLights", PhoneLights, {
  version: 1,
  fields: { blank: "com.motorola.funlight.Region", regions: "List<com.motorola.funlight.Region>" },
});
