import type { Library } from "./Library.ts";

const download = () => import("./openShelf.tsx");

/** Files may be on their way. A drag or the picker takes a hand longer than getting ready for them takes. */
export function expectFiles({ expectsJar }: Library): void {
  if (expectsJar.value) return;
  expectsJar.value = true;
  // Should it fail, `withShelf` will say so.
  download()
    .then(({ rehearseInstall }) => rehearseInstall())
    .catch(() => {});
}

/** Downloads the part that reads and manages JARs, and hands it to `use`. */
export function withShelf({ notices }: Library, use: (shelf: typeof import("./openShelf.tsx")) => unknown): void {
  download().then(use, () => notices.add("The installer could not be downloaded", "Reload the page to try again."));
}

export const showShelf = (library: Library) => withShelf(library, ({ openShelf }) => openShelf(library));
