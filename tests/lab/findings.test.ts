import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { allProfiles } from "../../emulator/cli/profiles.ts";
import { coveringSet } from "../../emulator/handset/profile/coveringSet.ts";
import { durationOf, parseScript } from "../../emulator/handset/session/script.ts";
import { candybar, folderWith, midletSource } from "../support/cli.ts";
import { DEVICES } from "../support/devices.ts";
import { port } from "./port.ts";

const SETTLE_MS = 200;
const scenarios = readdirSync("tests/scenarios", { withFileTypes: true }).filter((entry) => entry.isDirectory());

describe.each(scenarios.map(({ name }) => name))("%s", (name) => {
  const folder = `tests/scenarios/${name}`;
  const { code, keys, devices, on, strict } = JSON.parse(readFileSync(`${folder}/case.json`, "utf8"));
  const options = [
    "--keys",
    keys,
    "--ms",
    `${durationOf(parseScript(keys)) + SETTLE_MS}`,
    "--devices",
    (devices ?? DEVICES).join(),
  ];

  test(`is found on ${on.join(", ")} alone`, async () => {
    const { findings, phonesWith } = await port(`${folder}/Faulty.ts`, ...options);
    expect(phonesWith(code)).toEqual(on.toSorted());
    expect(findings.filter((finding) => finding.code !== code)).toEqual([]);
  });

  test("is not found in the corrected twin", async () => {
    expect(await port(`${folder}/Fixed.ts`, ...options)).toMatchObject({ status: 0, findings: [] });
  });

  if (!strict) return;
  test("bites only in strict mode", async () => {
    const run = (...more) => candybar("run", `${folder}/Faulty.ts`, "--device", on[0], "--ms", "100", ...more);
    expect((await run()).status).toBe(0);
    expect(await run("--strict")).toMatchObject({ status: 1, stderr: expect.stringContaining(strict) });
  });
});

test("jar-too-big goes by the compressed size, and in strict mode the MIDlet never starts", async () => {
  let state = 1;
  const noise = Uint8Array.from({ length: 80_000 }, () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return state >>> 24;
  });
  const source = midletSource('System.out.print("started");');
  const at = folderWith({ "a/A.ts": source, "a/res/a": noise, "b/B.ts": source, "b/res/b": new Uint8Array(80_000) });
  expect((await port(at("a/A.ts"), "--keys", "", "--ms", "50")).phonesWith("jar-too-big")).toEqual([
    "nokia-3100",
    "nokia-3410",
    "nokia-3510i",
    "siemens-c55",
    "siemens-m55",
  ]);
  expect((await port(at("b/B.ts"), "--keys", "", "--ms", "50")).findings).toEqual([]);
  expect(await candybar("run", at("a/A.ts"), "--device", "nokia-3410", "--strict")).toMatchObject({
    status: 1,
    stdout: "",
  });
});

test.each([
  ["a #private field", "class A { #a = new Int8Array(300000); } class B extends A { #a = 1; } this.b = new B();", ""],
  ["a top-level variable", "big = new Int8Array(300000);", "let big;"],
  ["a static field", "Data.big = new Int8Array(300000);", "class Data { static big; }"],
])("the heap estimate sees %s", async (_, body, top) => {
  const at = folderWith({ "A.ts": midletSource(body, top) });
  const { phonesWith } = await port(at("A.ts"), "--keys", "", "--ms", "50", "--devices", "nokia-3510i,nokia-6300");
  expect(phonesWith("heap")).toEqual(["nokia-3510i"]);
});

test("text that looks like a #private field is left alone", async () => {
  const at = folderWith({ "A.ts": midletSource("System.out.print(`\n#a;` + '{#b=');") });
  expect((await candybar("run", at("A.ts"), "--ms", "0")).stdout).toBe("\n#a;{#b=");
});

test("by default the lab takes the phones that cover every difference, and arkanoid opens cleanly on each", async () => {
  const { status, devices, findings } = await port("arkanoid", "--ms", "50");
  expect([status, devices.length, findings]).toEqual([0, coveringSet(allProfiles()).length, []]);
});

test("arkanoid's tour has no finding on the smallest screen, on Motorola's keys or with no soft keys", async () => {
  expect((await port("arkanoid", "--devices", "nokia-3410,motorola-e398,sony-ericsson-t610")).findings).toEqual([]);
});

test("arkanoid-2006 is caught for its soft keys, its layout and its missing pause", async () => {
  const devices = "motorola-e398,sony-ericsson-k750i,sony-ericsson-t610";
  const { status, findings, phonesWith } = await port("arkanoid-2006", "--devices", devices, "--ms", "8250");
  expect(status).toBe(1);
  expect(phonesWith("key-ignored")).toEqual(["motorola-e398", "sony-ericsson-t610"]);
  expect(phonesWith("key-confused").filter((id) => id.startsWith("sony"))).toEqual([]);
  expect(phonesWith("off-screen")).toEqual(["sony-ericsson-t610"]);
  expect(findings.find(({ code }) => code === "off-screen")).toMatchObject({
    time: 1000,
    message: expect.stringMatching(/45% of it shows\), “/),
  });
  expect(phonesWith("keeps-running")).toEqual(devices.split(","));
});

test("a screen too small to show what a key does hides nothing on the others", async () => {
  const { findings } = await port("arkanoid-2006", "--ms", "4400", "--devices", "motorola-e398,nokia-6300,nokia-3410");
  expect(findings.filter(({ code }) => code === "key-ignored")).toMatchObject([{ id: "motorola-e398", time: 3700 }]);
});

test("with no tour, the script tries every key and a call", async () => {
  const devices = ["--devices", "motorola-e398,nokia-3100", "--ms", "6000"];
  expect((await port("tests/scenarios/key-ignored/Faulty.ts", ...devices)).phonesWith("key-ignored")).toContain(
    "motorola-e398",
  );
  expect((await port("tests/scenarios/keeps-running/Faulty.ts", ...devices)).phonesWith("keeps-running")).toHaveLength(
    2,
  );
});

test("a blind tour is never a clean bill", async () => {
  const args = ["tests/scenarios/crash/Fixed.ts", "--devices", "nokia-3410,nokia-6300", "--ms", "100"];
  const { status, stdout } = await candybar("port", ...args);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/warning not-reached.*\n.*pressed keys blindly/)]);
  expect(stdout).not.toContain("ok on");
});

test.each([
  ["is missed by a game that waits for it", "code === -11", ["nokia-6300"]],
  ["is not missed by a game that takes any key", "true", []],
])("a key that a phone lacks %s", async (_, condition, phones) => {
  const at = folderWith({
    "Sketch.ts": readFileSync("tests/scenarios/Sketch.ts"),
    "a/A.ts": readFileSync("tests/scenarios/key-ignored/Faulty.ts", "utf8").replace("code === -3", condition),
  });
  const { phonesWith } = await port(at("a/A.ts"), "--keys", "200:back", "--devices", "nokia-6300,sony-ericsson-k800i");
  expect(phonesWith("key-ignored")).toEqual(phones);
});

test("a class that a JAR both loads and constructs is reported once", async () => {
  const { findings } = await port(
    "tests/java/state-everything/program.jar",
    "--device",
    "nokia-3410",
    "--keys",
    "",
    "--ms",
    "50",
  );
  expect(findings.filter(({ message }) => message.includes("GameCanvas needs"))).toHaveLength(1);
});

test("an image is named once, however many of its cells are cut off", async () => {
  const at = folderWith({
    "Sketch.ts": readFileSync("tests/scenarios/Sketch.ts"),
    "A.ts": `import { Image } from "candybar/midp"; import { Sketch, showing } from "./Sketch.ts";
      export default showing(class extends Sketch {
        draw(g) {
          const image = Image.createImage(200, 20);
          g.drawRegion(image, 0, 0, 200, 20, 0, 0, 0, 0);
          g.drawRegion(image, 0, 0, 20, 20, 0, 200, 30, 0);
        }
      });`,
  });
  const { findings } = await port(at("A.ts"), "--keys", "", "--ms", "100", "--devices", "motorola-e398,nokia-6300");
  expect(findings[0].message.match(/the image/g)).toHaveLength(1);
});

test("one handset alone comes with a note of what cannot be found on it", async () => {
  const notesFor = async (devices) => (await candybar("port", "arkanoid", "--ms", "0", "--devices", devices)).stderr;
  expect(await notesFor("nokia-3410")).toContain("found by comparing handsets");
  expect(await notesFor("nokia-3410,nokia-6300")).toBe("");
});

test("the report stands alone, and a MIDlet's text stays text in it", async () => {
  const at = folderWith({ "A.ts": midletSource('throw new Error("<script>alert(1)</script>");') });
  const { stdout } = await candybar(
    "port",
    at("A.ts"),
    "--ms",
    "100",
    "--devices",
    " nokia-3410 , NOKIA-6300,",
    "--out",
    at("report"),
  );
  const page = readFileSync(at("report/index.html"), "utf8");
  expect(stdout).toMatch(/error crash.*\n +nokia-3410, nokia-6300: /);
  expect(page).toContain("&#60;script&#62;alert(1)");
  expect(page).not.toMatch(/<script|(src|href)="(?!data:|#)/);
});
