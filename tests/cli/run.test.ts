import { readFileSync } from "node:fs";
import { Handset, loadSuite } from "candybar";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import e398 from "../../device-profiles/motorola-e398.json";
import { candybar, folderWith, midletSource } from "../support/cli.ts";

const runJson = async (...args) => JSON.parse((await candybar("run", ...args, "--json")).stdout);

test("--json prints the documented object, the same every time", async () => {
  const args = ["arkanoid", "--ms", "4000", "--keys", "2500:fire 3000:fire"];
  const result = await runJson(...args);
  expect(result).toEqual({
    device: "motorola-e398",
    state: "active",
    canvas: { width: 176, height: 204 },
    frames: expect.closeTo(160, -1),
    screenHash: expect.stringMatching(/^[0-9a-f]{16}$/),
    stdout: "",
    errors: [],
  });
  expect(await runJson(...args)).toEqual(result);
});

test("--seed decides new Random()", async () => {
  const at = folderWith({ "Dice.ts": midletSource("System.out.print(new midp.Random().nextInt());") });
  const rolls = await Promise.all(["1", "1", "2"].map((seed) => runJson(at("Dice.ts"), "--seed", seed)));
  expect(new Set(rolls.map((roll) => roll.stdout)).size).toBe(2);
});

test("a screenshot, a GIF and a trace are written", async () => {
  const at = folderWith();
  const files = ["--screenshot", at("out/a.png"), "--gif", at("a.gif"), "--trace", at("a.jsonl")];
  await candybar("run", "arkanoid", "--ms", "300", "--keys", "200:end", ...files);
  expect(PNG.sync.read(readFileSync(at("out/a.png")))).toMatchObject({ width: 176, height: 204 });
  expect(readFileSync(at("a.gif")).toString("latin1")).toMatch(/^GIF89a.*;$/s);
  const events = readFileSync(at("a.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
  expect(events).toContainEqual(expect.objectContaining({ time: 200, callback: "destroyApp", args: [true] }));
});

test("record stores last only with --storage", async () => {
  const at = folderWith({
    "Count.ts": midletSource('System.out.print(midp.RecordStore.openRecordStore("runs", true).addRecord(null, 0, 0));'),
  });
  const ids = [];
  for (const options of [["--storage", at("saves")], ["--storage", at("saves")], []]) {
    ids.push((await runJson(at("Count.ts"), ...options)).stdout);
  }
  expect(ids).toEqual(["1", "2", "1"]);
});

describe("a MIDlet from disk", () => {
  test("imports its own files, and finds its descriptor and resources, as Windows saves them", async () => {
    const body = `System.out.print([name, this.getAppProperty("Url"), midp.Image.createImage("/IMG//dot.png").getWidth()]);`;
    const at = folderWith({
      "Game.TS": `\uFEFF${midletSource(body, 'import { name } from "./lib/name";').replaceAll("\n", "\r\n")}`,
      "lib/name.ts": 'export * from "./inner.js";',
      "lib/inner.ts": 'export const name: string = "Ж";',
      "game.JAD": "\uFEFFMIDlet-1: Game, , Game \r\n\r\nUrl: http\r\n ://a:1 \r\n",
      "res/img/dot.png": PNG.sync.write(new PNG({ width: 3, height: 1 })),
    });
    expect((await runJson(at("Game.TS"))).stdout).toBe("Ж,http://a:1,3");
    expect((await runJson(at("game.JAD"))).stdout).toBe("Ж,http://a:1,3");
  });

  test.each(['export { default } from "./A.ts";', 'import A from "./A.ts"; export { A as default };'])(
    "may pass its class on with %s",
    async (code) => {
      const at = folderWith({ "index.ts": code, "A.ts": midletSource("System.out.print(1);") });
      expect((await runJson(at("index.ts"))).stdout).toBe("1");
    },
  );

  test("has fresh statics on every phone", () => {
    const at = folderWith({ "Count.ts": midletSource("System.out.print(++launches);", "let launches = 0;") });
    const suite = loadSuite(at("Count.ts"));
    const [first, second] = [new Handset(), new Handset()];
    for (const handset of [first, second, first]) handset.launch(suite);
    expect([first.stdout, second.stdout]).toEqual(["1", "1"]);
  });

  test("exits with 1 on an exception, naming the callback and the line", async () => {
    const at = folderWith({ "Bad.ts": midletSource("midp.Int.div(1, 0);") });
    const { status, stderr } = await candybar("run", at("Bad.ts"));
    expect(status).toBe(1);
    expect(stderr).toMatch(/^java.lang.ArithmeticException: \/ by zero \(in startApp.*\n.*Bad\.ts:3/);
  });

  test.each([
    ["calls", "const split = (n) => (n === 0 ? 0 : split(n - 1) + split(n - 1)); split(100);"],
    ["drawing", "const g = midp.Image.createImage(500, 500).getGraphics(); for (;;) g.fillRect(0, 0, 500, 500);"],
  ])("is stopped, with the line, when it hangs in %s", async (_, code) => {
    const at = folderWith({ "Hang.ts": midletSource(`System.out.print("before"); ${code}`) });
    expect(await runJson(at("Hang.ts"))).toMatchObject({
      state: "destroyed",
      stdout: "before",
      errors: [{ message: expect.stringMatching(/hung.*in startApp/), stack: expect.stringContaining("Hang.ts:3") }],
    });
  });

  test("that draws without a rest is held to the phone's pace", async () => {
    const code = `const g = midp.Image.createImage(1000, 1000).getGraphics();
      for (let turn = 0; turn < 100; turn++) { g.fillRect(0, 0, 1000, 1000); yield* midp.Thread.yield(); }
      System.out.print(System.currentTimeMillis() % 10000);`;
    const { stdout } = await runJson(folderWith({ "Busy.ts": midletSource(code) })("Busy.ts"));
    expect(Number(stdout)).toBeCloseTo(910, -1);
  });

  test("cannot make code whose loops are not counted", async () => {
    const result = await candybar("run", folderWith({ "Hang.ts": midletSource('eval("for (;;);");') })("Hang.ts"));
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/Hang\.ts:3: .* no eval/) });
  });

  test("cannot work the terminal with its output or its exceptions", async () => {
    const code = 'System.out.println("\\x1b[2J\\x9b\\r\\ta"); throw new midp.RuntimeException("\\x1b]0;x\\x07");';
    const file = folderWith({ "Rude.ts": midletSource(code) })("Rude.ts");
    const { stdout, stderr } = await candybar("run", file);
    expect(stdout).toBe("\\u001b[2J\\u009b\\u000d\ta\n");
    expect(stderr).toContain("RuntimeException: \\u001b]0;x\\u0007");
    const { stdout: json } = await candybar("run", file, "--json");
    expect([json.includes("\x9b"), JSON.parse(json).stdout]).toEqual([false, "\x1b[2J\x9b\r\ta\n"]);
  });
});

test("--device takes a profile of one's own", async () => {
  const canvas = { x: 0, y: 0, width: 100, height: 120 };
  const profile = { ...e398, id: "mine", screen: { ...e398.screen, fullCanvas: canvas } };
  const at = folderWith({ "Mine.JSON": `\uFEFF${JSON.stringify(profile)}` });
  expect(await runJson("arkanoid", "--device", at("Mine.JSON"))).toMatchObject({
    device: "mine",
    canvas: { width: 100 },
  });
});

test.each([
  [[], /needs a MIDlet/],
  [["tetris"], /"tetris".*arkanoid/],
  [["@absent.ts"], /absent\.ts: no such file/],
  [["@empty.ts"], /empty\.ts has no default export/],
  [["@syntax.ts"], /syntax\.ts:2: /],
  [["@node.ts"], /node\.ts:1: .*"node:fs"/],
  [["@lost.ts"], /lost\.ts imports "\.\/nowhere"/],
  [["@unknown.ts"], /unknown\.ts:1: candybar\/midp has no Applet/],
  [["@namespace.ts"], /namespace\.ts:1: .*namespace/],
  [["arkanoid", "--ms", "soon"], /--ms .*"soon"/],
  [["arkanoid", "--ms", "-5"], /--ms .*"-5"/],
  [["arkanoid", "--ms", "--json"], /--ms needs a value/],
  [["arkanoid", "--frobnicate"], /--frobnicate/],
  [["arkanoid", "extra"], /"extra"/],
  [["arkanoid", "--keys", "10:jump"], /"10:jump"/],
  [["arkanoid", "--device", "iphone"], /"iphone".*motorola-e398/],
  [["arkanoid", "--device", "@syntax.json"], /syntax\.json is not valid JSON/],
  [["arkanoid", "--device", "@wide.json"], /wide\.json: screen\.width: expected a number/],
  [["arkanoid", "--screenshot", "@syntax.ts/a.png"], /cannot write .*a\.png/],
])("run %j exits with 2 and one line", async (args, cause) => {
  const at = folderWith({
    "empty.ts": "",
    "syntax.ts": "\nlet = = 1;",
    "node.ts": 'import fs from "node:fs"; fs;',
    "lost.ts": 'import "./nowhere";',
    "unknown.ts": 'import { Applet } from "candybar/midp"; new Applet();',
    "namespace.ts": "namespace A { export const b = 1; }",
    "syntax.json": "{\n,}",
    "wide.json": JSON.stringify({ ...e398, screen: { ...e398.screen, width: "wide" } }),
  });
  const { status, stdout, stderr } = await candybar(
    "run",
    ...args.map((arg) => (arg[0] === "@" ? at(arg.slice(1)) : arg)),
  );
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^candybar: .+\n$/);
  expect(stderr).toMatch(cause);
});

test("devices lists the profiles", async () => {
  expect(JSON.parse((await candybar("devices", "--json")).stdout)).toContainEqual(
    expect.objectContaining({ id: "motorola-e398" }),
  );
});

test("devices says which of a handset's APIs no pack provides", async () => {
  const lines = (await candybar("devices")).stdout.split("\n");
  expect(lines.find((line) => line.startsWith("nokia-e71"))).toMatch(/not emulated: .*jsr226/);
  expect(lines.filter((line) => /nokia-ui|jsr135/.test(line))).toEqual([]);
});
