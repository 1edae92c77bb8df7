const PARTS = [".a", ".b"];
const ATTEMPTS = 20;
const RETRY_MS = 50;

/** TypeScript declares this for Workers alone. */
interface SyncFile {
  write(bytes: Uint8Array, options: { at: number }): number;
  truncate(size: number): void;
  flush(): void;
  close(): void;
}

type FileHandle = FileSystemFileHandle & { createSyncAccessHandle?(): Promise<SyncFile> };

/** A head, and what has happened since. */
export type Entries<Head, Entry> = [Head, ...Entry[]];

/**
 * A log that a Worker writes synchronously, so that an entry outlasts the browser from the moment that the call returns.
 * It is a line of JSON for each entry, in one of two files: a new head goes to the other, so one of them is always whole.
 * Whoever opens, or removes, a journal holds a lock that covers it.
 */
export class Journal<Head, Entry> {
  #size = 0;

  private constructor(private readonly files: SyncFile[]) {}

  /** Opens a journal that does not exist yet. Outside a Worker there is none to be had. */
  static async create<Head, Entry>(folder: FileSystemDirectoryHandle, name: string) {
    const files: SyncFile[] = [];
    try {
      for (const part of PARTS) {
        const handle: FileHandle = await folder.getFileHandle(name + part, { create: true });
        if (!handle.createSyncAccessHandle) return undefined;
        files.push(await handle.createSyncAccessHandle());
      }
    } catch (error) {
      for (const file of files) file.close();
      throw error;
    }
    return new Journal<Head, Entry>(files);
  }

  get isEmpty(): boolean {
    return this.#size === 0;
  }

  /** Replaces all that it holds. If that throws, nothing has changed. */
  restart(head: Head): void {
    const [old, next] = this.files;
    this.#size = writeLine(next, head, 0);
    next.flush();
    old.truncate(0);
    this.files.reverse();
  }

  append(entry: Entry): void {
    this.#size += writeLine(this.files[0], entry, this.#size);
  }

  /** Only a power cut can lose what has not been flushed. */
  flush(): void {
    this.files[0].flush();
  }

  close(): void {
    for (const file of this.files) file.close();
  }
}

/** What a failure leaves has no line feed, so it is never read, and the next line overwrites it. */
function writeLine(file: SyncFile, value: unknown, at: number): number {
  const bytes = new TextEncoder().encode(`${JSON.stringify(value)}\n`);
  if (file.write(bytes, { at }) !== bytes.length) throw new DOMException("", "QuotaExceededError");
  return bytes.length;
}

export async function listJournals(folder: FileSystemDirectoryHandle | undefined): Promise<string[]> {
  const names = new Set<string>();
  for await (const name of folder?.keys() ?? []) names.add(name.replace(/\.[ab]$/, ""));
  return [...names];
}

/** If both files are whole, the change of head was never acknowledged, and either will do. */
export async function readJournal<Head, Entry>(folder: FileSystemDirectoryHandle, name: string) {
  for (const part of PARTS) {
    const text = await patiently(async () => (await (await folder.getFileHandle(name + part)).getFile()).text());
    const entries = parseLines(text ?? "");
    if (entries.length > 0) return entries as Entries<Head, Entry>;
  }
  return undefined;
}

export async function removeJournal(folder: FileSystemDirectoryHandle, name: string): Promise<void> {
  for (const part of PARTS) await patiently(() => folder.removeEntry(name + part));
}

function parseLines(text: string): unknown[] {
  const entries: unknown[] = [];
  try {
    for (const line of text.split("\n").slice(0, -1)) entries.push(JSON.parse(line));
  } catch {
    // After a power cut a file can end in rubbish, and what comes before that still counts.
  }
  return entries;
}

/** A dead tab's files close a moment after its locks are free, and a live tab's change as they are read. */
async function patiently<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await action();
    } catch (error) {
      const { name } = error as Error;
      if (name === "NotFoundError") return undefined;
      if (attempt === ATTEMPTS || !/^(NoModificationAllowed|NotReadable|InvalidState)Error$/.test(name)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
