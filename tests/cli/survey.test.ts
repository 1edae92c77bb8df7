import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { candybar, folderWith } from "../support/cli.ts";
import { jarOf, MANIFEST } from "../support/jars.ts";

const HOSTILE = `=1+"<script>`;

function collection() {
  const at = folderWith({
    "games/Two players/RADIO.JAR": readFileSync("tests/java/pair-radio/program.jar"),
    "games/cut.jar": readFileSync("tests/java/pair-radio/program.jar").subarray(0, 100),
    "games/blank.jar": jarOf({}, { [MANIFEST]: `MIDlet-Name: ${HOSTILE}\nMIDlet-Vendor: Us\nMIDlet-1: Game,,Main\n` }),
    "games/._blank.jar": "left by a Mac",
    "games/notes.txt": "",
  });
  symlinkSync(at("games"), at("games/again"));
  return at;
}

test("every JAR is tried, and one that fails says why", async () => {
  const at = collection();
  const { status, stdout } = await candybar("survey", at("games"), "--out", at("report"), "--json", "--jobs", "1");
  expect(status).toBe(0);
  expect(JSON.parse(stdout).games).toMatchObject([
    { file: "Two players/RADIO.JAR", starts: true, picture: "pictures/1.png" },
    { file: "blank.jar", starts: false, reason: "It drew nothing", name: HOSTILE },
    { file: "cut.jar", starts: false, reason: expect.stringContaining("cut.jar") },
  ]);
  expect(readdirSync(at("report"), { recursive: true }).sort()).toEqual([
    "index.html",
    "pictures",
    "pictures/1.png",
    "survey.csv",
  ]);
  expect(readFileSync(at("report/index.html"), "utf8")).toMatch(/^(?!.*<script>).*1 of 3 start.*pictures\/1\.png/s);
  expect(readFileSync(at("report/survey.csv"), "utf8")).toContain(`"'=1+""<script>"`);
});

test("a folder that is missing, or has no JARs, is refused", async () => {
  const at = folderWith({ "empty/notes.txt": "" });
  expect(await candybar("survey", at("empty"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no .jar files"),
  });
  expect(await candybar("survey", at("gone"))).toMatchObject({ status: 2, stderr: expect.stringContaining("gone") });
});
