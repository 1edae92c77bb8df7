import { Handset } from "candybar";
import { expect, test } from "vitest";
import * as elementary from "../../../emulator/kernel/elementary.ts";
import { suiteFrom } from "../../support/suites.ts";

/** What a MIDlet prints in its first two seconds. */
function printed(body, options = {}, top = "") {
  const handset = new Handset(options);
  const source = `import { MIDlet, Random, Thread } from "candybar/midp"; ${top}
    export default class extends MIDlet { *startApp() { ${body} } }`;
  handset.launch(suiteFrom({ "Main.ts": source }));
  handset.advance(2000);
  expect(handset.errors).toEqual([]);
  return handset.stdout.trimEnd();
}

test("Math.random goes by the seed, and fills its range", () => {
  const draw = (seed) => JSON.parse(printed("console.log(Array.from({ length: 500 }, Math.random));", { seed }));
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)).not.toEqual(draw(2));
  expect([...new Set(draw(1).map((value) => Math.floor(10 * value)))].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test("Math's functions are the same in every engine, and near this one's", () => {
  for (const [name, own] of Object.entries(elementary)) {
    const values = Array.from({ length: 200 }, (_, step) => (name === "acosh" ? 1 : 0) + (step + 1) / 201);
    const results = JSON.parse(printed(`console.log([${values}].map((x) => Math.${name}(x, 1.7)));`));
    expect(results, name).toEqual(values.map((x) => own(x, 1.7)));
    for (const [index, x] of values.entries()) expect(results[index], name).toBeCloseTo(Math[name](x, 1.7), 13);
  }
  expect(printed("console.log(Math.log2(8), Math.log10(1000), Math.hypot(2, -3, 6), Math.cbrt(27));")).toBe("3 3 7 3");
});

test("** is Math.pow, however it is written", () => {
  const body = `const a = { b: [3] }; a.b[0] **= 1 + 1; let c = 2; c **= c **= 2; const f = (x) => x ** 2;
    console.log(2 ** 3 ** 2, (-2) /** x ** y */ ** (1 + 2), 2n ** 64n, a.b[0], c, f(5));`;
  expect(printed(body)).toBe("512 -8 18446744073709551616 9 16 25");
  expect(printed("for (let x = 1; x < 500; x++) if (x ** 1.7 !== Math.pow(x, 1.7)) console.log(x);")).toBe("");
  expect(() => printed("const a = [2]; a[a.pop()] **= 2;")).toThrow("the left of **= must be a plain variable");
});

test("Math.random leaves new Random() as it was", () => {
  const next = "console.log(new Random().nextInt());";
  expect(printed(`Math.random(); ${next}`)).toBe(printed(next));
});

test("the time is the phone's, and a loop that watches it ends", () => {
  const body = `yield* Thread.sleep(1000); while (performance.now() < 1500);
    console.log(Date.now(), new Date().getTime(), performance.now(), new Date(5).getTime());`;
  expect(printed(body, { epoch: 7000 })).toBe("8500 8500 1500 5");
});

test("a date is in the phone's time zone", () => {
  const body = `const date = new Date(); console.log(date.getHours(), date.getDay(), Date());
    date.setHours(1); console.log(date.toISOString(), new Date(2006, 0, 1).toISOString(), date.toLocaleDateString());`;
  expect(printed(body, { epoch: Date.UTC(2006, 9, 12, 20), utcOffset: 330 }).split("\n")).toEqual([
    "1 5 Fri Oct 13 2006 01:30:00 GMT+0530",
    "2006-10-12T20:00:00.000Z 2005-12-31T18:30:00.000Z 10/13/2006",
  ]);
});

test("console.log prints data, even data that holds itself", () => {
  const body =
    "const ring = {}; ring.next = ring; console.warn('a', 1, null, [1n], new Set([2]), new Error('x'), ring);";
  expect(printed(body)).toBe('a 1 null ["1"] [2] Error: x [Object]');
});

test("a MIDlet may have a Date of its own", () => {
  expect(printed("console.log(Date.now(), Math.max(1, 2));", {}, "class Date { static now() { return 'own'; } }")).toBe(
    "own 2",
  );
});
