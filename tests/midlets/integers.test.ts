import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "../support/cli.ts";

const MIDLETS = fileURLToPath(new URL("../../midlets/", import.meta.url));
const FOLDERS = readdirSync(MIDLETS, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const COMMENTS_AND_STRINGS = /\/\*[\s\S]*?\*\/|\/\/.*|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`/g;
const FLOATING = /\/|\*\*|\d\.\d|\.\d|\de-\d|Math\.(?!min\b|max\b)\w+|next(?:Float|Double)|parseFloat/g;

/** Of a template, only the expressions are code. */
const codeIn = (text) => (text.startsWith("`") ? (text.match(/\$\{.*?\}/g) ?? []).join("") : "");
const floatingPointIn = (source) => source.replace(COMMENTS_AND_STRINGS, codeIn).match(FLOATING) ?? [];
const sourcesIn = (folder) => readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));

test("the check finds floating point in code, and only there", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is source text
  expect(floatingPointIn("a / 2; 0.5; Math.sin(a); `${a / b}`")).toEqual(["/", "0.5", "Math.sin", "/"]);
  expect(floatingPointIn('"/a.png"; Math.min(a, b); // 1.0 / 2')).toEqual([]);
});

const foundIn = (folder) =>
  sourcesIn(folder).flatMap((file) =>
    floatingPointIn(readFileSync(join(folder, file), "utf8")).map((what) => `${file}: ${what}`),
  );

test("the check fails on a game with one division deep inside", () => {
  const folder = folderWith({ "Game.ts": "const a = 1;", "rules/Ball.ts": 'const url = "//"; const half = a / 2;' })(
    "",
  );
  expect(foundIn(folder)).toEqual([`${join("rules", "Ball.ts")}: /`]);
});

test("all five games are checked", () => {
  expect(FOLDERS).toEqual(
    expect.arrayContaining(["arkanoid", "caterpillar", "common", "expanse", "smasher", "sokoban"]),
  );
});

const declaresFloats = (name) =>
  readdirSync(join(MIDLETS, name))
    .filter((file) => file.endsWith(".jad"))
    .some((file) => /^MicroEdition-Configuration: CLDC-1\.1/m.test(readFileSync(join(MIDLETS, name, file), "utf8")));

test.each(FOLDERS.filter((name) => !declaresFloats(name)))("%s uses integer arithmetic only", (name) => {
  expect(sourcesIn(join(MIDLETS, name))).not.toEqual([]);
  expect(foundIn(join(MIDLETS, name))).toEqual([]);
});
