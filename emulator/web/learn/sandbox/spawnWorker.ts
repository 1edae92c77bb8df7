import type { Program } from "../protocol.ts";
import { SandboxedWorker } from "./SandboxedWorker.ts";
import { vetReport } from "./vetReport.ts";

/** The sandbox can download nothing, so the page hands it the Worker's code. */
export function spawnWorker(program: Program): SandboxedWorker {
  const download = "jar" in program ? import("../worker/jarWorker.ts?script") : import("../worker/worker.ts?script");
  const script = download.then((module) => module.default);
  return new SandboxedWorker(script, vetReport);
}
