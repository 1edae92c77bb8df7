import { JarPicker } from "./JarPicker.tsx";
import type { Library } from "./Library.ts";
import { expectFiles, withShelf } from "./loadShelf.ts";

/** Picks JARs and JADs, and installs them. */
export function AddButton({ library, look }: { library: Library; look: string }) {
  const install = (files: File[]) => withShelf(library, ({ receive }) => receive(library, files));
  return <JarPicker look={look} onOpen={() => expectFiles(library)} onFiles={install} />;
}
