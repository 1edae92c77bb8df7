import { readFileSync } from "node:fs";
import { Handset, loadSuite } from "candybar";
import { expect, test } from "vitest";
import { Debugger } from "../../emulator/learn/debugger/Debugger.ts";

const LINES = readFileSync("tests/java/debuggee/Main.java", "utf8").split("\n");
const suite = loadSuite("tests/java/debuggee/program.jar");

const at = (comment) => ({ file: "Main.java", line: LINES.findIndex((line) => line.endsWith(`// ${comment}`)) + 1 });
const whereIs = ({ halt }) => halt && (LINES[halt.source.line - 1].split("// ")[1] ?? halt.source.line);
const valuesOf = (halt, handle) => Object.fromEntries(halt.open(handle).map(({ name, value }) => [name, value]));
const inside = (halt, handle, name) => halt.open(handle).find((variable) => variable.name === name).handle;
const localsOf = ({ halt }) => valuesOf(halt, halt.threads[0].stack[0].handle);

function debugging(...comments) {
  const debug = new Debugger(suite, { device: new Handset().profile });
  debug.setBreakpoints(comments.map(at));
  debug.start();
  debug.advance(100);
  return debug;
}

function stepped(debug, step) {
  debug.resume(step);
  debug.advance(1000);
  return whereIs(debug);
}

test("a breakpoint stops the clock, and shows each call's locals and fields", () => {
  const debug = debugging("return");
  for (let turn = 0; turn < 3; turn++) stepped(debug);
  const { halt, time } = debug;
  debug.advance(5000);
  expect([debug.time, localsOf(debug)]).toEqual([time, { value: "3", result: "6", static: "Main" }]);

  const [inner, outer] = halt.threads[0].stack;
  expect([inner.source, outer.source]).toMatchObject([
    { method: "twice", ...at("return") },
    { method: "run", ...at("call") },
  ]);
  expect(valuesOf(halt, outer.handle)).toMatchObject({ this: "Main", letter: "'d'" });
  expect(valuesOf(halt, inside(halt, inner.handle, "static"))).toEqual({ ticks: "3" });
  const self = inside(halt, outer.handle, "this");
  expect(valuesOf(halt, self)).toEqual({ scores: "int[250]", names: "Vector of 1", ages: "Hashtable of 1" });
  expect(valuesOf(halt, inside(halt, self, "ages"))).toEqual({ '"Ada"': "Integer 36" });
  expect(valuesOf(halt, inside(halt, inside(halt, self, "scores"), "[0…99]"))).toMatchObject({
    "[2]": "4",
    "[3]": "0",
  });
});

test("steps go over, into and out of calls", () => {
  const debug = debugging("call");
  debug.setBreakpoints([]);
  expect(["into", "over", "over"].map((step) => stepped(debug, step))).toEqual(["twice", "return", "store"]);
  while (whereIs(debug) !== "call") stepped(debug, "over");
  expect(["into", "out"].map((step) => stepped(debug, step))).toEqual(["twice", "store"]);
  expect(debug.time).toBeGreaterThanOrEqual(400);
});

test("a step out of a callback lets the phone run on", () => {
  const debug = debugging("start");
  expect([whereIs(debug), stepped(debug, "out")]).toEqual(["start", undefined]);
});

test("a step back undoes the line, even across a sleep", () => {
  const debug = debugging("store");
  for (let turn = 0; turn < 4; turn++) stepped(debug);
  expect([debug.stepBack(), whereIs(debug), localsOf(debug).letter]).toEqual([true, "call", "'e'"]);
  while (whereIs(debug) !== "store") debug.stepBack();
  expect(localsOf(debug)).toMatchObject({ letter: "'d'", doubled: "6" });
  expect([stepped(debug), localsOf(debug).doubled]).toEqual(["store", "8"]);
});

test("there is no step back from the first line", () => {
  const debug = debugging("call");
  while (debug.stepBack());
  expect([debug.stepBack(), debug.halt.source.method]).toEqual([false, "run"]);
});

test("other threads show where they wait, and a key that comes meanwhile is kept", () => {
  const debug = debugging("key");
  debug.send({ type: "keyDown", key: "5" });
  expect(debug.halt.threads.map(({ state, stack }) => [state, stack[0].source.line])).toEqual([
    ["running", at("key").line],
    ["sleep", at("sleep").line],
  ]);
  debug.send({ type: "keyUp", key: "5" });
  debug.send({ type: "keyDown", key: "6" });
  expect([stepped(debug), localsOf(debug).code]).toEqual(["key", "54"]);
});

test("a run that was debugged is the run that was not", () => {
  const debug = debugging("twice", "repaint");
  for (const end of [1000, 3000]) {
    for (let steps = 0; debug.halt || debug.time < end; steps++) {
      if (steps % 5 === 4) debug.stepBack();
      debug.resume(["over", "into", undefined][steps % 3]);
      debug.advance(end - debug.time);
    }
    if (end === 1000) debug.send({ type: "keyDown", key: "5" });
  }
  const printed = debug.events.filter(({ type }) => type === "stdout");
  const plain = new Handset();
  plain.launch(suite);
  plain.play("1000:5+5000", 3000);
  expect([printed.map(({ text }) => text).join(""), debug.session.handset.screenHash]).toEqual([
    plain.stdout,
    plain.screenHash,
  ]);
});
