import type { Connection } from "../../workers/connect.ts";
import type { Program, SandboxService } from "../protocol.ts";
import { fetchFonts } from "./fetchFonts.ts";
import { spawnWorker } from "./spawnWorker.ts";

const ignore = () => {};

/** Has a Worker of its own answer a question. Rejects, with an explanation, if that fails or is stopped. */
export async function askWorker<Answer>(
  program: Program,
  question: (sandbox: Connection<SandboxService>) => Promise<Answer>,
): Promise<Answer> {
  const noRun = { frame: ignore, status: ignore, sounds: ignore, hush: ignore, saved: ignore };
  const worker = spawnWorker(program, await fetchFonts(program), { ...noRun, failed: (reason) => worker.stop(reason) });
  return question(worker.ask).finally(() => worker.stop());
}
