import { Handset } from "candybar";
import { describe, expect, test } from "vitest";
import { candybar, folderWith, midletSource } from "../../support/cli.ts";
import { suiteFrom } from "../../support/suites.ts";

/** `members` begin on line 3. */
const midlet = (members, after = "") => `import { MIDlet, Runtime, System, Thread } from "candybar/midp";
export default class extends MIDlet { pauseApp() {} destroyApp() {}
${members}
}
${after}`;

function run(members, after) {
  const handset = new Handset();
  handset.launch(suiteFrom({ "Main.ts": midlet(members, after) }));
  handset.advance(100);
  return handset;
}

const faults = ({ errors }) => errors.map((error) => [Number(/Main\.ts:(\d+)/.exec(error.stack)?.[1]), error.message]);

describe("compiling", () => {
  test.each([
    ["startApp() {\nlet = = 1; }", "", 4, /Unexpected/],
    ["startApp() { let a;\nlet a; }", "", 4, /already been declared/],
    ["", 'import { Sprocket } from "candybar/midp";\nnew Sprocket();', 6, /has no Sprocket/],
    ["", 'import "node:fs";', 5, /can import only/],
    ["", "  namespace A { export const b = 1; }", 5, /not a namespace/],
    ["startApp() {\nyield* Thread.sleep(1); }", "", 4, /only in a generator, so make startApp a generator: \*startApp/],
    ["", "function nap() { yield* Thread.sleep(1); }", 5, /function\* nap/],
    ["*startApp() { [1].forEach(() => {\nyield* Thread.sleep(1); }); }", "", 4, /arrow function/],
    ["constructor() { super();\nyield* Thread.sleep(1); }", "", 4, /out of the constructor/],
  ])("refuses %j %j at its line", async (members, after, line, message) => {
    const { status, stderr } = await candybar("run", folderWith({ "Main.ts": midlet(members, after) })("Main.ts"));
    expect([status, stderr]).toEqual([2, expect.stringContaining(`Main.ts:${line}:`)]);
    expect(stderr).toMatch(message);
  });

  test("leaves alone text that looks like code", () => {
    const text = "\nnamespace A {\n; #x = 1; var _a = require('fs'); _midp.Nothing";
    const after = `const quote = /["'\`{]/; const text = \`\${\`${text}\`}\`;`;
    const handset = run("startApp() { System.out.print(text + quote.source); }", after);
    expect(handset.stdout).toBe(`${text}["'\`{]`);
  });

  test("keeps the meaning of every form of loop, and every line in its place", () => {
    const handset = run(`startApp() { let n = 0
      a: b: for (const i of [1, 2]) for (const k in [1, 2]) { n++; continue a }
      if (n) do n++; while (n < 5); else while (true);
      while (n < 7) n++
      for (; n < 9; n++);for (;;) try { throw { n } } catch ({ n }) { break }
      try { throw 1 } catch { n++ }
      throw new Error(String(n)) }`);
    expect(faults(handset)).toEqual([[9, "Error: 10"]]);
  });

  test.each([
    ["#big = new Int8Array(50000);", ""],
    ["", "const small = 1, big = new Int8Array(50000);"],
    ["", "const { a: [_big] } = { a: [new Int8Array(50000)] };"],
    ["", "class Tables { static big = new Int8Array(50000); }"],
  ])("shows the heap estimate %j %j", (field, after) => {
    const report = "startApp() { System.out.print(Runtime.getRuntime().freeMemory()); }";
    const taken = Number(run(report).stdout) - Number(run(field + report, after).stdout);
    expect(Math.round(taken / 1000)).toBe(50);
  });
});

describe("a forgotten yield*", () => {
  const NAP = "*nap() { yield* Thread.sleep(1); }";

  test.each([
    ["*startApp() {\nthis.nap();\n}", /nap\(\) is a generator.* add yield\*: write yield\* nap\(…\)$/],
    ["startApp() {\nthis.nap();\n}", /add yield\*.*make startApp a generator/],
    ["*startApp() {\nthis && this?.nap();\n}", /nap\(\)/],
    ["*startApp() {\nyield this.nap();\n}", /nap\(\)/],
    ["*startApp() { for (;;) try {\nthis.nap();\n} catch {} }", /nap\(\)/],
    ["*startApp() {\nThread.sleep(1);\nyield* Thread.sleep(2); }", /Thread\.sleep\(\) blocks/],
    ["startApp() {\nThread.sleep(1);\n}", /Thread\.sleep.*make startApp a generator/],
    ["*startApp() {\nyield Thread.sleep(1);\n}", /Thread\.sleep/],
    ["*startApp() {\n[1].forEach(() => Thread.sleep(1));\n}", /Thread\.sleep.*arrow function/],
  ])("in %j is reported once, at the call", (startApp, message) => {
    expect(faults(run(startApp + NAP))).toEqual([[4, expect.stringMatching(message)]]);
  });

  test("is found across files", async () => {
    const at = folderWith({
      "Main.ts": midletSource("rest();", 'import { nap as rest } from "./nap.ts";'),
      "nap.ts": "export function* nap() {}",
    });
    const { status, stderr } = await candybar("run", at("Main.ts"));
    expect(status).toBe(1);
    expect(stderr).toMatch(/nap\(\) is a generator.*\n.*Main\.ts:3:/);
  });

  test("is not claimed of a namesake, or of a task that is used", () => {
    const handset = run(`${NAP} doze() { return Thread.sleep(1); } *rows() { yield this.nap(); }
      *startApp() {
        ({ nap() {}, sleep: () => 1 }).nap();
        const later = this.nap();
        yield* later;
        yield* this.doze();
        for (const task of this.rows()) yield* task;
        System.out.print("done");
      }`);
    expect([handset.stdout, handset.errors]).toEqual(["done", []]);
  });

  test("costs other calls nothing", () => {
    const body = "this.draw(); yield* this.nap();";
    const { stdout } = run(`${NAP} *play() { ${body} } startApp() { System.out.print(String(this.play)); }`);
    expect(stdout).toContain(` ${body} }`);
  });
});

describe("an endless loop", () => {
  test.each([
    "\nwhile (true);",
    "\nwhile (true)\nfor (let i = 0; i < 1000; i++);",
    "for (let i = 0; i < 3; i++)\ndo {} while (true);",
    "for (;;) { yield* Thread.sleep(1); try {\nfor (;;);\n} catch { System.out.print('caught'); } }",
    "for (;;) try {\nfor (;;);\n} finally { continue; }",
  ])("%j ends the run, and is named by its line", (body) => {
    const handset = run(`*startApp() { ${body} }`);
    expect(faults(handset)).toEqual([[4, expect.stringContaining("endless loop")]]);
    expect([handset.state, handset.stdout]).toEqual(["destroyed", ""]);
  });

  test.each([
    "for (let n = 0; n < 3; n++) { for (let i = 0; i < 9e6; i++); yield* Thread.yield(); }",
    "const end = System.currentTimeMillis() + 25000; while (System.currentTimeMillis() < end);",
  ])("is not claimed of %j", (body) => {
    const handset = run(`*startApp() { ${body} System.out.print("done"); }`);
    expect([handset.stdout, handset.errors]).toEqual(["done", []]);
  });

  test("by recursion has a plain message", () => {
    const handset = run("startApp() { this.again(); }\nagain() { this.again(); }");
    expect(faults(handset)).toEqual([[4, expect.stringMatching(/^Endless recursion/)]]);
  });
});

test.each([
  [
    "class Court extends Canvas { Paint() {} }",
    "Display.getDisplay(this).setCurrent(new Court());",
    /Court has no such method. It has Paint\(\).*write paint/,
  ],
  ["class Tick extends TimerTask {}", "new Timer().schedule(new Tick(), 1);", /calls run\(\), and Tick has no such/],
  ["", "new Thread({ Run() {} }).start();", /calls run\(\), and an object has no such method. It has Run/],
])("a missing callback is named: %s%s", (classes, start, message) => {
  const imports = 'import { Canvas, Display, Timer, TimerTask } from "candybar/midp";';
  expect(run(`startApp() { ${start} }`, imports + classes).errors[0].message).toMatch(message);
});
