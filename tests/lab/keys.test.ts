import { expect, test } from "vitest";
import { port, sketch } from "./port.ts";

const [NOKIA, MOTOROLA, SIEMENS, T610] = ["nokia-3100", "motorola-e398", "siemens-s65", "sony-ericsson-t610"];
const KEYS = "200:up 900:down 1600:left 2300:right 3000:fire 3700:soft1 4400:soft2";

const answering = (condition) =>
  `x = 0; draw(g) { g.fillRect(this.x, 0, 4, 4); } keyPressed(code) { if (${condition}) this.x++; }`;

async function blamed(members, devices, keys = KEYS) {
  const { findings } = await port(sketch(members), "--devices", devices.join(), "--keys", keys);
  const ignored = findings.filter(({ code }) => code !== "key-confused");
  return ignored.map(({ id, message }) => `${id} ${message.match(/soft\d|(?<=^The )\w+(?= key)/)[0]}`);
}

test.each([
  ["Nokia's up, down and fire", [-1, -2, -5], [`${MOTOROLA} down`, `${MOTOROLA} fire`]],
  ["Motorola's up, down and fire", [-1, -6, -20], [`${NOKIA} down`, `${NOKIA} fire`]],
  ["Motorola's left and right", [-2, -5], [`${NOKIA} left`, `${NOKIA} right`]],
  ["Nokia's fire", [-5], [`${MOTOROLA} fire`]],
])("a game that takes only %s is not blamed on its own phone", async (_, codes, expected) => {
  expect(await blamed(answering(`[${codes}].includes(code)`), [NOKIA, MOTOROLA])).toEqual(expected);
});

test("a Nokia menu at its top, where up does nothing, is not taken for Motorola's left and right", async () => {
  const menu = `row = 0; open = 0; draw(g) { g.fillRect(this.open, 5 * this.row, 4, 4); }
    keyPressed(code) { if (code === -1 && this.row > 0) this.row--; if (code === -2) this.row++; if (code === -5) this.open++; }`;
  expect(await blamed(menu, [NOKIA, MOTOROLA], "200:fire 900:right")).toEqual([`${MOTOROLA} fire`]);
});

test("a third maker's phone is not blamed for a key that works on Motorola's by accident", async () => {
  const game = answering("[-1, -2, -5, -59, -60, -26].includes(code)");
  expect(await blamed(game, [SIEMENS, MOTOROLA], "200:left 900:right")).toEqual([]);
});

test("a game that takes any key does not miss a soft key that the phone keeps to itself", async () => {
  expect(await blamed(answering("true"), [NOKIA, T610])).toEqual([]);
});

test("a game that takes any key, and gives a soft key a use of its own, misses that", async () => {
  const game = "x = 0; draw(g) { g.fillRect(this.x, 0, 4, 4); } keyPressed(code) { this.x += code === -6 ? 20 : 1; }";
  expect(await blamed(game, [NOKIA, T610])).toEqual([`${T610} soft1`]);
});
