import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser that CHROMIUM names, or one on the PATH. With neither, Playwright uses its own download. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM || candidates.find(existsSync);
}
