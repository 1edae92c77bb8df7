import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import * as candybarPackage from "candybar";
import { Handset } from "candybar";
import { Player } from "candybar/midp";
import { expect, test, vi } from "vitest";
import { LiveSuite } from "../../emulator/cli/LiveSuite.ts";
import { readPackedGame } from "../../emulator/suite/packedGame.ts";
import { linkSuite } from "../../emulator/suite/typescript/linkSuite.ts";
import { candybar, folderWith } from "../support/cli.ts";

/** Runs a project's node:test file against the source, so that no build is needed. Returns how many tests it has. */
async function runTests(project) {
  const url = await import("node:url");
  const tests = [];
  const scope = {
    ...candybarPackage,
    Player,
    loadSuite: (file) => candybarPackage.loadSuite(file === "Main.ts" ? project(file) : file),
    assert: (await import("node:assert/strict")).default,
    fileURLToPath: url.fileURLToPath,
    test: (_name, body) => tests.push(body),
    moduleUrl: url.pathToFileURL(project("Main.test.js")),
  };
  const code = readFileSync(project("Main.test.js"), "utf8").replace(/^import .*/gm, "");
  new Function(...Object.keys(scope), code.replace("import.meta.url", "moduleUrl"))(...Object.values(scope));
  for (const body of tests) body();
  return tests.length;
}

async function newProject(name = "my-game", ...options) {
  const at = folderWith();
  expect(await candybar("new", at(name), ...options)).toMatchObject({ status: 0, stderr: "" });
  return (file) => at(`${name}/${file}`);
}

const portingFindings = async (project) => (await candybar("port", project("Main.ts"), "--ms", "3000")).status;

test("a new project passes its own tests, ports cleanly, and links to this copy", async () => {
  const project = await newProject();
  expect(await runTests(project)).toBe(4);
  expect(await portingFindings(project)).toBe(0);
  expect(readFileSync(project("node_modules/candybar/package.json"))).toEqual(readFileSync("package.json"));
});

test("a new Java project passes its own tests, builds, and ports cleanly", async () => {
  const project = await newProject("stars", "--java");
  expect(await runTests(project)).toBe(4);
  expect((await candybar("build", project(""), "--out", project("dist/game.jar"))).status).toBe(0);
  expect(readFileSync(project("dist/game.jad"), "utf8")).toContain("MIDlet-1: stars, /star.png, Main");
  expect((await candybar("port", project(""), "--ms", "1500")).status).toBe(0);
});

test("the examples of the guide make a game that passes the guide's test", async () => {
  const project = await newProject();
  const guide = readFileSync("docs/writing-midlets.md", "utf8");
  appendFileSync(project("Main.jad"), /Add the line `(.*?)`/.exec(guide)[1]);
  const examples = [...guide.matchAll(/```[tj]s\n(.*?)```/gs)];
  for (const [, code] of examples) writeFileSync(project(/^\/\/ (\S+)/.exec(code)[1]), code);
  expect(examples).toHaveLength(8);
  expect(await runTests(project)).toBe(1);
  expect(await portingFindings(project)).toBe(0);

  // Those that write a site need the built one, and are run in tests/package.
  const [, source, out] = /npx candybar build (\S+) --out (\S+)/.exec(guide);
  expect((await candybar("build", project(source), "--out", project(out))).status).toBe(0);
  const handset = new Handset();
  handset.launch(linkSuite(readPackedGame(readFileSync(project(out)), out)));
  handset.play("480:fire", 5000);
  expect(handset).toMatchObject({ state: "active", errors: [] });
});

test.each([
  ['Zoë\'s "Game", $& 2', 'Zoë\'s "Game" $& 2', "zoe-s-game-2"],
  ["贪吃蛇", "贪吃蛇", "my-game"],
  ["a\nMIDlet-Vendor: b", "a MIDlet-Vendor: b", "a-midlet-vendor-b"],
  ["Candybar", "Candybar", "my-game"],
])("the folder %j gives a working project", async (folder, suiteName, packageName) => {
  const project = await newProject(folder);
  expect(candybarPackage.loadSuite(project("Main.jad")).attributes.get("MIDlet-Name")).toBe(suiteName);
  expect(JSON.parse(readFileSync(project("package.json"), "utf8")).name).toBe(packageName);
});

test("a folder that holds anything, a file, and no name are refused", async () => {
  const at = folderWith({ "game/notes.txt": "mine" });
  expect(await candybar("new", at("game"))).toMatchObject({ status: 2, stderr: expect.stringMatching(/not empty/) });
  expect((await candybar("new", at("game/notes.txt"))).stderr).toMatch(/not a directory/);
  expect((await candybar("new")).stderr).toMatch(/needs a folder/);
  expect(readdirSync(at("game"))).toEqual(["notes.txt"]);
});

test("a served MIDlet that does not compile at first is watched until it does", async () => {
  const at = folderWith({ "Main.ts": 'import "./lib/part.ts";', "lib/part.ts": "let = = 1;" });
  const [report, onChange] = [vi.fn(), vi.fn()];
  const live = new LiveSuite(at("Main.ts"), report);
  live.watcher.onChange(onChange);
  expect(report).toHaveBeenCalledWith(expect.stringContaining("lib/part.ts"));
  writeFileSync(at("lib/part.ts"), "export const part = 1;");
  await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), 10_000);
  expect(Object.keys(live.compile().modules)).toContain("lib/part.ts");
});
