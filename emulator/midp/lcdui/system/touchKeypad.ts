import type { Area } from "../../device/Device.ts";
import type { Key } from "../../device/keys.ts";
import { Graphics } from "../Graphics.ts";
import type { Look } from "./Look.ts";

/** The keys that a touch phone shows under a Canvas, row by row. The corners are the four general game actions. */
const ROWS: readonly (readonly [Key, string])[][] = [
  [
    ["soft1", "—"],
    ["soft2", "—"],
  ],
  [
    ["7", "A"],
    ["up", "↑"],
    ["9", "B"],
  ],
  [
    ["left", "←"],
    ["fire", "OK"],
    ["right", "→"],
  ],
  [
    ["*", "C"],
    ["down", "↓"],
    ["#", "D"],
  ],
];

export function touchKeyAt(keypad: Area, x: number, y: number): Key | undefined {
  const row = ROWS[Math.floor(((y - keypad.y) * ROWS.length) / keypad.height)];
  return row?.[Math.floor(((x - keypad.x) * row.length) / keypad.width)]?.[0];
}

export function drawTouchKeypad(g: Graphics, look: Look, keypad: Area, held: ReadonlySet<Key>): void {
  const gap = look.padding;
  look.fill(g, "bar", keypad);
  ROWS.forEach((keys, row) => {
    keys.forEach(([key, legend], column) => {
      const [width, height] = [Math.floor(keypad.width / keys.length), Math.floor(keypad.height / ROWS.length)];
      const [x, y] = [keypad.x + column * width + gap, keypad.y + row * height + gap];
      const face = { x, y, width: width - 2 * gap, height: height - 2 * gap };
      g.setColor(look.colors[held.has(key) ? "highlight" : "title"]);
      g.fillRoundRect(x, y, face.width, face.height, 3 * gap, 3 * gap);
      look.label(g, legend, look.boldFont, held.has(key) ? "highlightText" : "titleText", face, Graphics.HCENTER);
    });
  });
}
