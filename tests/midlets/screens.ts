import { readFileSync } from "node:fs";

const e398 = readFileSync(new URL("../../device-profiles/motorola-e398.json", import.meta.url), "utf8");

/** The E398 with another screen and font, and whatever else `change` does to it. */
export function handsetLike({ width, height, colors = 65536, face = "large", fontHeight = 17, midp = 2 }, change?) {
  const device = JSON.parse(e398);
  const canvas = { x: 0, y: 0, width, height };
  // A MIDP 1.0 phone keeps a strip for its Commands.
  const lcdHeight = midp === 1 ? height + fontHeight + 2 : height;
  Object.assign(device.screen, { width, height: lcdHeight, colors, canvas, fullCanvas: canvas });
  Object.assign(device.skin.body, { width: 1000, height: 1000 });
  const font = { face, height: fontHeight, scale: fontHeight >= 24 ? 2 : 1 };
  device.fonts = { small: font, medium: font, large: font };
  device.properties["microedition.profiles"] = `MIDP-${midp}.0`;
  device.commands = { ...device.commands, soft1: ["OK", "SCREEN"], soft2: ["BACK", "EXIT"] };
  change?.(device);
  return device;
}

export const SCREENS = {
  "176x204": { width: 176, height: 204 },
  "96x54 mono": { width: 96, height: 54, colors: 2, face: "tiny", fontHeight: 9, midp: 1 },
  "96x54": { width: 96, height: 54, colors: 4096, face: "tiny", fontHeight: 9, midp: 1 },
  "128x127": { width: 128, height: 127, face: "small", fontHeight: 13, midp: 1 },
  "132x176": { width: 132, height: 176, face: "small", fontHeight: 12 },
  "208x208": { width: 208, height: 208, fontHeight: 18 },
  "240x320": { width: 240, height: 320, fontHeight: 18 },
  "320x240": { width: 320, height: 240, fontHeight: 19 },
  "360x640": { width: 360, height: 640, face: "medium", fontHeight: 30 },
};
