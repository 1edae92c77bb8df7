import { plural } from "../../../handset/plural.ts";
import type { Draft } from "./Draft.ts";
import { type Files, isResource, only } from "./Files.ts";

/** The code that resets and opened files have replaced. */
export function KeptCode({ draft }: { draft: Draft }) {
  const { kept } = draft;
  if (kept.length === 0) return null;
  const discard = (files: Files) => confirm("Delete this version of your code for good?") && draft.discard(files);
  const versions = [draft.files, draft.start, ...kept].map(textOf);
  return (
    <details class="code-note kept-code">
      <summary>Your earlier code is kept: {plural(kept.length, "version")}</summary>
      <ol>
        {kept.map((files, index) => (
          <li key={index}>
            <span>{sizeOf(files)}</span>
            <samp>{tellingLine(textOf(files), versions)}</samp>
            <button type="button" class="link" onClick={() => draft.replace(files)}>
              Bring back
            </button>
            <button type="button" class="link" onClick={() => discard(files)}>
              Delete
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}

const textOf = (files: Files) => Object.values(only(files, (path) => !isResource(path))).join("\n");

function sizeOf(files: Files): string {
  const { length } = Object.keys(files);
  return length > 1 ? plural(length, "file") : plural(textOf(files).trimEnd().split("\n").length, "line");
}

/** The line that the fewest other versions have, by which a student can tell them apart. */
function tellingLine(text: string, versions: readonly string[]): string {
  const others = versions.map((version) => new Set(version.split("\n")));
  const spread = (line: string) => others.filter((lines) => lines.has(line)).length;
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return lines.reduce((best, line) => (spread(line) < spread(best) ? line : best), lines[0] ?? "").trim();
}
