import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { Handset, loadSuite } from "candybar";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { publish } from "../../emulator/cli/site/publish.ts";
import { BadInput } from "../../emulator/kernel/BadInput.ts";
import { readPackedGame } from "../../emulator/suite/packedGame.ts";
import { linkSuite } from "../../emulator/suite/typescript/linkSuite.ts";
import { candybar, folderWith, midletSource } from "../support/cli.ts";

const FIXTURE = "tests/fixtures/formats/packed-v1.midlet";
const JAR = "tests/fixtures/formats/state-v2.jar";
const QUIET = { out() {}, err() {}, progress() {} };

const part = (source, imports = [], mayLoad = []) => ({ source, imports, mayLoad });
const PARTS = {
  "assets/page.js": part("web/index.html", ["assets/shared.js"], ["assets/lab.js", "assets/vm.js", "assets/cjk.bin"]),
  "assets/shared.js": part("web/library/kin.ts"),
  "assets/lab.js": part("web/lab/openLab.tsx"),
  "assets/vm.js": part("web/phone/linkJar.ts", [], ["assets/3d.js"]),
  "assets/3d.js": part("api/packs/m3g/index.generated.ts"),
  "assets/cjk.bin": part("assets/cjk.bin"),
};

/** Publishes from a small stand-in for the built site, which tests/browser/published.spec.ts has for real. */
function workshop(files = {}) {
  const at = folderWith({
    ...Object.fromEntries(Object.keys(PARTS).map((name) => [`built/${name}`, name])),
    "built/index.html": '<html><script type="module" src="./assets/page.js"></script>',
    "built/parts.json": JSON.stringify(PARTS),
    "built/sw.js": "const RELEASE = {};\nserve();",
    "built/licenses.txt": "MIT",
    "built/sandbox.html": "",
    "One.ts": midletSource(""),
    ...files,
  });
  const site = (midlets, wishes = {}, out = "out") => publish(midlets, at(out), wishes, QUIET, at("built"));
  const read = (path) => readFileSync(at(`out/${path}`), "utf8");
  return { at, site, read, list: (folder) => readdirSync(at(`out/${folder}`)).sort() };
}

test("a site has only what its games need, and publishing again drops the rest and nothing else", async () => {
  const { at, site, read, list } = workshop({ "out/CNAME": "mine", "out/assets/photo.jpg": "mine" });
  await site([JAR, at("One.ts")]);
  expect(list("assets")).toEqual(["page.js", "photo.jpg", "shared.js", "vm.js"]);
  const first = read("sw.js");

  await site([at("One.ts")]);
  expect(list("assets")).toEqual(["page.js", "photo.jpg", "shared.js"]);
  expect(list("suites")).toEqual(["index.json", "one.json"]);
  expect([read("CNAME"), read("licenses.txt")]).toEqual(["mine", "MIT"]);
  expect(read("sw.js")).not.toBe(first);
  expect(read("sw.js")).toContain(/data-version="(\w+)"/.exec(read("index.html"))[1]);
  expect(read("sw.js")).not.toMatch(/photo|CNAME/);
});

test("the title stays text", async () => {
  const { at, site, read } = workshop();
  const title = '</title><script>"$&"';
  await site([at("One.ts")], { title, description: '"><b>' });
  expect(read("index.html").match(/<script|<b>/g)).toEqual(["<script"]);
  expect(JSON.parse(read("manifest.webmanifest")).name).toBe(title);
});

test("a file that is not the site's own stops it before anything is written", async () => {
  const { at, site, read, list } = workshop({ "out/index.html": "mine", "x.zip": "mine" });
  await expect(site([at("One.ts")])).rejects.toThrow(/index.html is not from candybar site/);
  expect([list(""), read("index.html")]).toEqual([["index.html"], "mine"]);
  await expect(site([at("One.ts")], {}, "x.zip")).rejects.toThrow(/x.zip is not as candybar site wrote it/);

  await site([at("One.ts")], {}, "edited");
  writeFileSync(at("edited/index.html"), "mine");
  await expect(site([at("One.ts")], {}, "edited")).rejects.toThrow(/changed since it was published/);

  mkdirSync(at("linked"));
  symlinkSync(at("out"), at("linked/assets"), "junction");
  await expect(site([at("One.ts")], {}, "linked")).rejects.toThrow(/assets is not from candybar site/);

  const inventory = { format: "candybar-site", version: 1, files: { "../One.ts": [] } };
  writeFileSync(at("edited/candybar-site.json"), JSON.stringify(inventory));
  await expect(site([at("One.ts")], {}, "edited")).rejects.toThrow(/is damaged/);
});

test("a site that the first version of the inventory lists is updated", async () => {
  const inventory = readFileSync("tests/fixtures/formats/site-v1.json");
  const { at, site, list } = workshop({ "out/candybar-site.json": inventory, "out/suites/old.json": "{}" });
  await site([at("One.ts")]);
  expect(list("suites")).toEqual(["index.json", "one.json"]);
});

test("a ZIP has its page at the root, is the same each time, and names its saves after the game", async () => {
  const { at, site } = workshop();
  const zipOf = (wishes) => site([FIXTURE], wishes, "a.ZIP").then(() => readFileSync(at("a.ZIP")));
  const idOf = (zip) => /data-published="(\w+)"/.exec(Buffer.from(unzipSync(zip)["index.html"]).toString())[1];
  const first = await zipOf({});
  expect(Object.keys(unzipSync(first))).toEqual(expect.arrayContaining(["sandbox.html", "suites/packed.midlet"]));
  expect((await zipOf({})).equals(first)).toBe(true);
  expect(idOf(await zipOf({ title: "Renamed" }))).toBe(idOf(first));
  expect(idOf(await zipOf({ id: "mine" }))).toBe("mine");
});

test.each([
  [["site"], /needs a game/],
  [["site", "sokoban"], /needs --out/],
  [["site", "sokoban", "--out", "x", "--id", "a b"], /--id takes/],
  [["site", JAR, JAR, "--out", "x"], /same name and vendor/],
  [["site", JAR, "--out", "x", "--icon", JAR], /no picture/],
  [["build", "sokoban", "--out", "x.jar"], /cannot be a JAR/],
  [["build", JAR, "--out", "x.midlet"], /nor a TypeScript game/],
])("%j is refused", async (args, cause) => {
  expect(await candybar(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});

/** Runs it as the page's sandbox does. */
function outputOf(file) {
  const handset = new Handset();
  handset.launch(linkSuite(readPackedGame(readFileSync(file), file)));
  handset.advance(500);
  return handset.stdout;
}

test("a packed game runs with its resources", async () => {
  const print = 'System.out.println("read " + midp.Class.getResourceAsStream("/constructor").read());';
  const at = folderWith({ "Game.ts": midletSource(print), "res/constructor": "A" });
  expect(await candybar("build", at("Game.ts"), "--out", at("game.MIDLET"))).toMatchObject({ status: 0, stderr: "" });
  expect(outputOf(at("game.MIDLET"))).toBe("read 65\n");
});

test("a game that was packed in version 1 runs, even after an editor has saved it", () => {
  const pretty = JSON.stringify(JSON.parse(readFileSync(FIXTURE, "utf8")), null, 2);
  const at = folderWith({ "saved.midlet": `\uFEFF${pretty.replaceAll("\n", "\r\n")}` });
  for (const file of [FIXTURE, at("saved.midlet")]) expect(outputOf(file)).toContain("sum 14, hello");
});

test("a packed game never runs outside the sandbox", async () => {
  const refusal = { status: 2, stdout: "", stderr: expect.stringContaining("only in the page's sandbox") };
  for (const command of ["run", "port"]) expect(await candybar(command, FIXTURE)).toMatchObject(refusal);
  expect(() => loadSuite(FIXTURE)).toThrow("only in the page's sandbox");
});

const changed = (fields) => JSON.stringify({ ...JSON.parse(readFileSync(FIXTURE, "utf8")), ...fields });

test.each(
  [
    ["PK", /is not a game that candybar build has packed/],
    [changed({}).slice(0, 200), /is damaged: it is cut short/],
    [changed({ version: 2 }), /needs a newer Candybar/],
    [changed({ entry: "toString" }), /lacks its module toString/],
    [changed({ resources: [["a", "?"]] }), /resources.0.1, it is not base64/],
    [changed({ resources: Array(5001).fill(["a", ""]) }), /5000 at most/],
    [changed({ attributes: [] }), /must have a MIDlet-Name/],
    [changed({ padding: " ".repeat(2 ** 24) }), /limit of 16 MB/],
  ].map(([text, cause]) => ({ text, cause })),
)("a bad packed game is refused: $cause", ({ text, cause }) => {
  expect(() => readPackedGame(Buffer.from(text), "x.midlet")).toThrow(cause);
});

test("whatever a field holds, a packed game is read or refused as bad input", () => {
  const field = fc.constantFrom("version", "attributes", "entry", "modules", "resources", "jarSize");
  const isReadOrRefused = (name, value) => {
    try {
      return readPackedGame(Buffer.from(changed({ [name]: value })), "x.midlet").entry === "Packed.ts";
    } catch (error) {
      return error instanceof BadInput;
    }
  };
  fc.assert(fc.property(field, fc.jsonValue(), isReadOrRefused), { seed: 1 });
});
