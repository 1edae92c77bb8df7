import { readFileSync } from "node:fs";
import { candybar, folderWith } from "../support/cli.ts";

/** Runs `candybar port`, and lists each finding with its phone. */
export async function port(...args) {
  const { stdout, status } = await candybar("port", ...args, "--json");
  const { devices } = JSON.parse(stdout);
  const findings = devices.flatMap(({ id, findings }) => findings.map((finding) => ({ id, ...finding })));
  const phonesWith = (code) => [...new Set(findings.filter((one) => one.code === code).map(({ id }) => id))].sort();
  return { status, devices, findings, phonesWith };
}

/** The file of a MIDlet whose Canvas has these members. It calls `tick` and repaints 20 times a second. */
export function sketch(members) {
  return folderWith({
    "Sketch.ts": readFileSync("tests/scenarios/Sketch.ts"),
    "A.ts": `import { Image, Random, System, Thread } from "candybar/midp";
      import { Sketch, showing } from "./Sketch.ts";
      class Ticking extends Sketch {
        ticks = 0;
        constructor() { super(); new Thread(this).start(); }
        *run() { for (;;) { this.ticks++; this.tick(); this.repaint(); yield* Thread.sleep(50); } }
        tick() {}
      }
      export default showing(class extends Ticking { ${members} });`,
  })("A.ts");
}
