import { connect } from "../workers/connect.ts";
import type { IconService } from "./iconWorker.ts";

function start() {
  const worker = new Worker(new URL("./iconWorker.ts", import.meta.url), { type: "module" });
  const icons = connect<IconService>(worker, {});
  worker.onerror = () => icons.$close();
  return { worker, icons };
}

let waiting: ReturnType<typeof start> | undefined;

/** Starts the Worker ahead of the next JAR, and warms it up on `sample`, so that the game need not wait for it. */
export function expectIcons(sample: Uint8Array): void {
  waiting ??= start();
  waiting.icons.toPng(sample).catch(() => {});
}

/**
 * Each file as a PNG in base 64, or null, since a game needs no icon. A Worker does it, since decoding takes WebAssembly,
 * which the page's policy forbids.
 */
export async function convertIcons(files: readonly (Uint8Array | undefined)[]): Promise<(string | null)[]> {
  if (!files.some(Boolean)) return files.map(() => null);
  const running = waiting ?? start();
  waiting = undefined;
  // A copy, since a view would be sent with all of its buffer.
  const convert = async (file?: Uint8Array) => (file && (await running.icons.toPng(file.slice()))) ?? null;
  const converted = await Promise.all(files.map((file) => convert(file).catch(() => null)));
  running.worker.terminate();
  return converted;
}
