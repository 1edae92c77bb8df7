import { readFileSync } from "node:fs";

/** The code blocks of a Markdown page that are in this language, in order. */
export function examplesIn(page, language = "ts") {
  const blocks = readFileSync(page, "utf8").matchAll(/^```(\w*)[^\n]*\n(.*?)^```/gms);
  return [...blocks].filter(([, tag]) => tag === language).map(([, , code]) => code);
}
