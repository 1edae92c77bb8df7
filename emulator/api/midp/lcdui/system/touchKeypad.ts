import type { Area } from "../../device/Device.ts";
import type { Key } from "../../device/keys.ts";
import { Graphics } from "../Graphics.ts";
import type { Look } from "./Look.ts";
import type { View } from "./View.ts";

type Rows = readonly (readonly [Key, string])[][];

/** The keys that a touch phone shows under a Canvas, row by row. The corners are the four general game actions. */
const GAME_ROWS: Rows = [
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

/** What takes their place while a text field has the focus. Each legend begins with its key. */
const TEXT_ROWS: Rows = [
  ["1 .,?", "2 abc", "3 def"],
  ["4 ghi", "5 jkl", "6 mno"],
  ["7 pqrs", "8 tuv", "9 wxyz"],
  ["* del", "0 _", "# mode"],
].map((row) => row.map((legend) => [legend[0] as Key, legend]));

const rowsFor = (view: View | undefined) => (view?.takesText ? TEXT_ROWS : GAME_ROWS);

export function touchKeyAt(keypad: Area, view: View | undefined, x: number, y: number): Key | undefined {
  const rows = rowsFor(view);
  const row = rows[Math.floor(((y - keypad.y) * rows.length) / keypad.height)];
  return row?.[Math.floor(((x - keypad.x) * row.length) / keypad.width)]?.[0];
}

export function drawTouchKeypad(
  g: Graphics,
  look: Look,
  keypad: Area,
  view: View | undefined,
  held: ReadonlySet<Key>,
): void {
  const gap = look.padding;
  look.fill(g, "bar", keypad);
  const rows = rowsFor(view);
  rows.forEach((keys, row) => {
    keys.forEach(([key, legend], column) => {
      const [width, height] = [Math.floor(keypad.width / keys.length), Math.floor(keypad.height / rows.length)];
      const [x, y] = [keypad.x + column * width + gap, keypad.y + row * height + gap];
      const face = { x, y, width: width - 2 * gap, height: height - 2 * gap };
      g.setColor(look.colors[held.has(key) ? "highlight" : "title"]);
      g.fillRoundRect(x, y, face.width, face.height, 3 * gap, 3 * gap);
      look.label(g, legend, look.boldFont, held.has(key) ? "highlightText" : "titleText", face, Graphics.HCENTER);
    });
  });
}
