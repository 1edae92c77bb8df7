import type { Program } from "./protocol.ts";
import { SandboxedWorker } from "./sandbox/SandboxedWorker.ts";
import { vetReport } from "./sandbox/vetReport.ts";

/** The sandbox can download nothing, so the page hands it the Worker's code. */
export function spawnWorker(program: Program): SandboxedWorker {
  const download = "jar" in program ? import("./jarWorker.ts?script") : import("./worker.ts?script");
  const script = download.then((module) => module.default);
  return new SandboxedWorker(script, vetReport);
}
