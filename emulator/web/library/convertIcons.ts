import { connect } from "../workers/connect.ts";
import type { IconService } from "./iconWorker.ts";

/**
 * Each file as a PNG in base 64, or null, since a game needs no icon. A Worker does it, since decoding takes WebAssembly,
 * which the page's policy forbids.
 */
export async function convertIcons(files: readonly (Uint8Array | undefined)[]): Promise<(string | null)[]> {
  if (!files.some(Boolean)) return files.map(() => null);
  const worker = new Worker(new URL("./iconWorker.ts", import.meta.url), { type: "module" });
  const icons = connect<IconService>(worker, {});
  worker.onerror = () => icons.$close();
  // A copy, since a view would be sent with all of its buffer.
  const converted = await Promise.all(files.map((file) => (file ? icons.toPng(file.slice()).catch(() => null) : null)));
  worker.terminate();
  return converted;
}
