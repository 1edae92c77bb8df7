import { SandboxedWorker } from "./sandbox/SandboxedWorker.ts";
import { vetReport } from "./sandbox/vetReport.ts";

/** The sandbox can download nothing, so the page hands it the Worker's code. */
export function spawnWorker(): SandboxedWorker {
  const script = import("./worker.ts?script").then((module) => module.default);
  return new SandboxedWorker(script, vetReport);
}
