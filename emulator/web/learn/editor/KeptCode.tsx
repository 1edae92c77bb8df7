import { plural } from "../../../handset/plural.ts";
import type { Draft } from "./Draft.ts";

/** The code that resets and opened files have replaced. */
export function KeptCode({ draft }: { draft: Draft }) {
  const { kept } = draft;
  if (kept.length === 0) return null;
  const discard = (text: string) => confirm("Delete this version of your code for good?") && draft.discard(text);
  return (
    <details class="code-note kept-code">
      <summary>Your earlier code is kept: {plural(kept.length, "version")}</summary>
      <ol>
        {kept.map((text) => (
          <li key={text}>
            <span>{plural(text.trimEnd().split("\n").length, "line")}</span>
            <samp>{tellingLine(text, [draft.text, draft.start, ...kept])}</samp>
            <button type="button" class="link" onClick={() => draft.replace(text)}>
              Bring back
            </button>
            <button type="button" class="link" onClick={() => discard(text)}>
              Delete
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}

/** The line that the fewest other versions have, by which a student can tell them apart. */
function tellingLine(text: string, versions: readonly string[]): string {
  const others = versions.map((version) => new Set(version.split("\n")));
  const spread = (line: string) => others.filter((lines) => lines.has(line)).length;
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return lines.reduce((best, line) => (spread(line) < spread(best) ? line : best), lines[0] ?? "").trim();
}
