import type { Picked } from "../Found.ts";
import { MOST_FILES, TOO_MANY_FILES } from "./limits.ts";
import type { Skipped } from "./Report.ts";

/** Every file under the dropped folders. Only a page can list them. It stops early if `signal` says so. */
export async function listFolders(folders: readonly FileSystemEntry[], signal: AbortSignal) {
  const picked: Picked[] = [];
  const skipped: Skipped[] = [];
  const queue = [...folders];
  const visit = async (entry: FileSystemEntry, path: string) => {
    if (entry.isFile) {
      picked.push({ path, file: await new Promise((give, fail) => (entry as FileSystemFileEntry).file(give, fail)) });
      return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    while (queue.length <= MOST_FILES) {
      const some = await new Promise<FileSystemEntry[]>((give, fail) => reader.readEntries(give, fail));
      if (some.length === 0) return;
      queue.push(...some);
    }
  };
  for (const entry of queue) {
    if (signal.aborted) break;
    if (queue.length > MOST_FILES) throw new Error(`there are ${TOO_MANY_FILES}`);
    const path = entry.fullPath.slice(1);
    await visit(entry, path).catch(() => skipped.push({ path, why: "refused", detail: "It could not be read." }));
  }
  return { picked, skipped };
}
