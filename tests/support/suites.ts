import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadSuite } from "candybar";

/** Loads the first of these files, with the others beside it. One whose content is undefined is left out. */
export function suiteFrom(files) {
  const folder = mkdtempSync(join(tmpdir(), "candybar-"));
  try {
    for (const [name, content] of Object.entries(files)) {
      if (content !== undefined) writeFileSync(join(folder, name), content);
    }
    return loadSuite(join(folder, Object.keys(files)[0]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
