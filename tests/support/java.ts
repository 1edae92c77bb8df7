import { readFileSync } from "node:fs";
import { Handset } from "candybar";
import { suiteFrom } from "./suites.ts";

/** The compiled program of a folder in tests/java. */
export const readProgram = (name) => readFileSync(new URL(`../java/${name}/program.jar`, import.meta.url));

/** `options` are the Handset's, and `attributes` for a JAD. */
export function launchJar(bytes, { attributes = {}, ...options } = {}) {
  const jad = Object.entries(attributes).map(([name, value]) => `${name}: ${value}\n`);
  const handset = new Handset(options);
  handset.launch(suiteFrom({ "program.jar": bytes, "program.jad": jad.join("") || undefined }));
  return handset;
}

export const launchJava = (name, options = {}) => launchJar(readProgram(name), options);

/** Lets time pass until no thread has anything more to do, or for `limitMs` at most. */
export function runToEnd(handset, limitMs = 120_000) {
  while (handset.nextWake < Infinity && handset.time < limitMs) handset.advance(100);
  return handset;
}
