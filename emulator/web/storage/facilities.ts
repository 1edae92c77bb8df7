import type { UseStore } from "idb-keyval";
import { openSaves, openSlots } from "./databases.ts";
import { SPACE } from "./space.ts";

/** What one tab keeps a player's progress with. A private window may lack files, and plain HTTP lacks locks too. */
export interface Facilities {
  readonly saves: UseStore;
  readonly slots: UseStore;
  readonly locks: LockManager | undefined;
  /** A folder of the origin's private file system. */
  folder(name: string): Promise<FileSystemDirectoryHandle | undefined>;
}

export function browserFacilities(): Facilities {
  const { locks, storage }: Partial<Navigator> = globalThis.navigator ?? {};
  return {
    saves: openSaves(),
    slots: openSlots(),
    locks,
    async folder(name) {
      // Without locks, nothing would say whose a file is.
      const root = locks && (await storage?.getDirectory?.().catch(() => undefined));
      return root?.getDirectoryHandle(`${SPACE}candybar-${name}`, { create: true });
    },
  };
}
