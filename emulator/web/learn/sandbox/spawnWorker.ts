import { usesM3g } from "../../../suite/typescript/apiModules.ts";
import { SandboxedWorker } from "../../sandbox/SandboxedWorker.ts";
import { WatchedWorker } from "../../workers/WatchedWorker.ts";
import type { Fonts, Program, RunListener, SandboxService } from "../protocol.ts";
import { vetMessage } from "./messages.ts";

function scriptFor(program: Program): Promise<{ default: string }> {
  if ("jar" in program) return import("../worker/jarWorker.ts?script");
  return usesM3g(program) ? import("../worker/m3gWorker.ts?script") : import("../worker/worker.ts?script");
}

/** The sandbox can download nothing, so the page hands it the Worker's code. Its loss is heard as `failed`. */
export function spawnWorker(program: Program, fonts: Fonts, listener: RunListener): WatchedWorker<SandboxService> {
  const sandboxed = new SandboxedWorker(
    scriptFor(program).then((module) => module.default),
    vetMessage,
  );
  const worker = new WatchedWorker<SandboxService>(sandboxed, listener, (loss) => listener.failed(loss.message));
  worker.tell.open(program, fonts);
  return worker;
}
