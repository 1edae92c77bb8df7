import { WatchedWorker } from "../../workers/WatchedWorker.ts";
import type { Fonts, Program, RunListener, SandboxService } from "../protocol.ts";
import { SandboxedWorker } from "./SandboxedWorker.ts";

/** The sandbox can download nothing, so the page hands it the Worker's code. Its loss is heard as `failed`. */
export function spawnWorker(program: Program, fonts: Fonts, listener: RunListener): WatchedWorker<SandboxService> {
  const download = "jar" in program ? import("../worker/jarWorker.ts?script") : import("../worker/worker.ts?script");
  const sandboxed = new SandboxedWorker(download.then((module) => module.default));
  const worker = new WatchedWorker<SandboxService>(sandboxed, listener, (loss) => listener.failed(loss.message));
  worker.tell.open(program, fonts);
  return worker;
}
