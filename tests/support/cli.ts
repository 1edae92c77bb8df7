import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { main } from "../../emulator/cli/main.ts";

/** Runs the command line in this process. */
export async function candybar(...args) {
  const result = { stdout: "", stderr: "" };
  const output = { out: (text) => (result.stdout += text), err: (text) => (result.stderr += text), progress() {} };
  const status = await main(args, output);
  return { status, ...result };
}

/** Writes files into a folder that lasts for the test, and returns the function that gives a path in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "candybar ü "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return (name) => join(folder, name);
}

/** The source of a MIDlet with this body for its `startApp`, which is a generator. */
export function midletSource(startApp, imports = "") {
  return `import * as midp from "candybar/midp"; import { MIDlet, System } from "candybar/midp"; ${imports}
export default class extends MIDlet {
  *startApp() { ${startApp} }
  pauseApp() {}
  destroyApp() {}
}`;
}
