import { readFileSync } from "node:fs";
import { Handset } from "candybar";
import { jarSuite } from "../../emulator/handset/jarSuite.ts";
import { readJar } from "../../emulator/suite/jar/readJar.ts";

/** The compiled program of a folder in tests/java. */
export const readProgram = (name) => readFileSync(new URL(`../java/${name}/program.jar`, import.meta.url));

/** `options` are the Handset's. */
export function launchJar(bytes, options = {}) {
  const handset = new Handset(options);
  handset.launch(jarSuite(readJar(bytes, "program.jar")));
  return handset;
}

export const launchJava = (name, options = {}) => launchJar(readProgram(name), options);

/** Lets time pass until no thread has anything more to do, or for `limitMs` at most. */
export function runToEnd(handset, limitMs = 120_000) {
  while (handset.nextWake < Infinity && handset.time < limitMs) handset.advance(100);
  return handset;
}
