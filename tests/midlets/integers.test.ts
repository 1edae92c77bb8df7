import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const MIDLETS = new URL("../../midlets/", import.meta.url);
const COMMENTS_AND_STRINGS = /\/\*[\s\S]*?\*\/|\/\/.*|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`/g;
const FLOATING = /\/|\*\*|\d\.\d|\.\d|\de-\d|Math\.(?!min\b|max\b)\w+|next(?:Float|Double)|parseFloat/g;

/** Of a template, only the expressions are code. */
const codeIn = (text) => (text.startsWith("`") ? (text.match(/\$\{.*?\}/g) ?? []).join("") : "");
const floatingPointIn = (source) => source.replace(COMMENTS_AND_STRINGS, codeIn).match(FLOATING) ?? [];

test("the check finds floating point in code, and only there", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is source text
  expect(floatingPointIn("a / 2; 0.5; Math.sin(a); `${a / b}`")).toEqual(["/", "0.5", "Math.sin", "/"]);
  expect(floatingPointIn('"/a.png"; Math.min(a, b); // 1.0 / 2')).toEqual([]);
});

test("the games use integer arithmetic only", () => {
  const files = readdirSync(MIDLETS, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const found = files.flatMap((file) =>
    floatingPointIn(readFileSync(new URL(file, MIDLETS), "utf8")).map((what) => `${file}: ${what}`),
  );
  expect(files.length).toBeGreaterThan(0);
  expect(found).toEqual([]);
});
