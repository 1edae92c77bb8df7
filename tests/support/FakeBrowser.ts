import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import { openSaves, openSlots } from "../../emulator/web/storage/databases.ts";

const never = new Promise(() => {});
const failure = (name) => new DOMException("The operation failed.", name);

/** One browser profile on fake timers: databases, files, locks and channels, which tabs share and can die holding. */
export class FakeBrowser {
  isFull = false;
  /** By path. */
  files = new Map();
  #locks = new Map();

  /** A private window has no files. */
  constructor(readonly hasFiles = true) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"] });
    vi.setSystemTime(Date.UTC(2026, 0, 1));
    vi.stubGlobal("indexedDB", new IDBFactory());
    const channels = new Set();
    vi.stubGlobal(
      "BroadcastChannel",
      class {
        constructor(readonly name) {
          channels.add(this);
        }
        postMessage() {
          for (const other of channels) if (other !== this && other.name === this.name) other.onmessage?.();
        }
        close() {
          channels.delete(this);
        }
      },
    );
  }

  /** Lets time pass until the promise settles. */
  async until(promise) {
    let isSettled = false;
    const settled = promise.finally(() => {
      isSettled = true;
    });
    settled.catch(() => {});
    while (!isSettled) {
      await new Promise(setImmediate);
      vi.advanceTimersByTime(2);
    }
    return settled;
  }

  wait(ms) {
    return this.until(new Promise((resolve) => setTimeout(resolve, ms)));
  }

  /** A tab's `Facilities`, and `kill`, after which nothing that it does has any effect. */
  openTab() {
    const tab = { isDead: false, holdings: new Set() };
    const database = (real) => (mode, use) => {
      if (tab.isDead) return never;
      if (this.isFull && mode === "readwrite") return Promise.reject(failure("QuotaExceededError"));
      return real(mode, use);
    };
    return {
      saves: database(openSaves()),
      slots: database(openSlots()),
      locks: { request: (name, { signal }, use) => this.#lock(tab, name, signal, use) },
      folder: async (name) => (tab.isDead ? never : this.hasFiles ? this.#folder(tab, `${name}/`) : undefined),
      kill() {
        tab.isDead = true;
        for (const letGo of tab.holdings) letGo();
      },
    };
  }

  async #lock(tab, name, signal, use) {
    const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    while (this.#locks.has(name) && !signal.aborted) await Promise.race([this.#locks.get(name), aborted]);
    if (tab.isDead) return never;
    signal.throwIfAborted();
    const held = new Promise((letGo) => {
      tab.holdings.add(letGo);
      use().then(letGo);
    }).then(() => this.#locks.delete(name));
    this.#locks.set(name, held);
    await held;
  }

  #folder(tab, prefix) {
    const { files } = this;
    const find = async (name) => {
      if (tab.isDead) return never;
      if (!files.has(prefix + name)) throw failure("NotFoundError");
      return files.get(prefix + name);
    };
    return {
      async *keys() {
        for (const path of [...files.keys()]) if (path.startsWith(prefix)) yield path.slice(prefix.length);
      },
      async removeEntry(name) {
        if ((await find(name)).isOpen) throw failure("NoModificationAllowedError");
        files.delete(prefix + name);
      },
      getFileHandle: async (name, { create = false } = {}) => {
        if (create && !tab.isDead && !files.has(prefix + name)) {
          if (this.isFull) throw failure("QuotaExceededError");
          files.set(prefix + name, { bytes: Buffer.alloc(0), isOpen: false });
        }
        const file = await find(name);
        return {
          getFile: async () => new Blob([file.bytes]),
          createSyncAccessHandle: async () => this.#open(tab, file),
        };
      },
    };
  }

  #open(tab, file) {
    if (tab.isDead) return never;
    if (file.isOpen) throw failure("NoModificationAllowedError");
    file.isOpen = true;
    const close = () => {
      if (tab.holdings.delete(close)) file.isOpen = false;
    };
    tab.holdings.add(close);
    const change = (bytes) => {
      if (!tab.holdings.has(close)) throw failure("InvalidStateError");
      file.bytes = bytes;
    };
    return {
      close,
      flush() {},
      truncate: (size) => change(file.bytes.subarray(0, size)),
      write: (bytes, { at }) => {
        // A disk that fills up takes a part of the write.
        const taken = this.isFull ? bytes.subarray(0, bytes.length >> 1) : bytes;
        change(Buffer.concat([file.bytes.subarray(0, at), taken, file.bytes.subarray(at + taken.length)]));
        return taken.length;
      },
    };
  }
}

export function closeFakeBrowser() {
  vi.useRealTimers();
  vi.unstubAllGlobals();
}
