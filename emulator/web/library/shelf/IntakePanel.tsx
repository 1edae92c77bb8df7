import { plural } from "../../../handset/plural.ts";
import { download } from "../../shell/download.ts";
import type { SheetNews } from "../../shell/Sheet.tsx";
import type { Report, Skip, Skipped } from "../collection/Report.ts";
import type { ShelfState } from "./ShelfState.ts";

const HEADINGS: Record<Skip, string> = {
  refused: "Could not be installed",
  "lone-jad": "JADs without their JAR",
  duplicate: "Already in your library",
  other: "Neither JARs, JADs nor ZIP archives",
  junk: "Left behind by macOS or Windows",
};
/** Of each sort. The saved list has them all. */
const MOST_SHOWN = 100;

export function newsOf({ added, skipped, stopped }: Report): SheetNews {
  const installed = `Installed ${plural(added, "game")}.`;
  if (!stopped) return { status: added + skipped.length > 0 ? installed : "No games were found there.", problems: [] };
  const left = stopped.left > 0 ? `${stopped.left} more ${stopped.left === 1 ? "was" : "were"} not installed. ` : "";
  const rest = `${left}To go on, add the same files again.`;
  if (!stopped.cause) return { status: `Cancelled. ${installed} ${rest}`, problems: [] };
  return { status: installed, problems: [`Stopped: ${stopped.cause}. ${left && rest}`] };
}

/** How an installation of many games is going, and afterwards what it left out. */
export function IntakePanel({ shelf, onGone }: { shelf: ShelfState; onGone(): void }) {
  const progress = shelf.intake.progress.value;
  const skipped = shelf.report.value?.skipped ?? [];
  if (progress) {
    const { done, total, path } = progress;
    const cancel = () => {
      shelf.intake.cancel();
      onGone();
    };
    return (
      <div class="intake under-way">
        {total > 0 ? (
          <progress aria-label="Installing" max={total} value={done} />
        ) : (
          <progress aria-label="Searching" />
        )}
        <p>{total > 0 ? `${done + 1} of ${total}: ${path}` : "Looking for games…"}</p>
        <button type="button" class="button" onClick={cancel}>
          Cancel
        </button>
      </div>
    );
  }
  if (skipped.length === 0) return null;

  const groups = Object.entries(HEADINGS)
    .map(([why, heading]) => ({ why, heading, files: skipped.filter((file) => file.why === why) }))
    .filter(({ files }) => files.length > 0);
  const save = () => {
    const lines = groups.flatMap(({ heading, files }) => [heading, ...files.map(lineOf), ""]);
    download("Skipped files.txt", new TextEncoder().encode(lines.join("\n")));
  };
  const dismiss = () => {
    shelf.report.value = undefined;
    onGone();
  };
  return (
    <section class="intake skipped" aria-label="Skipped files">
      <div>
        <h3>Skipped {plural(skipped.length, "file")}</h3>
        <button type="button" class="link" onClick={save}>
          Save the list
        </button>
        <button type="button" class="link" onClick={dismiss}>
          Dismiss
        </button>
      </div>
      {groups.map(({ why, heading, files }) => (
        <details key={why} open={why === "refused"}>
          <summary>
            {heading}: {files.length}
          </summary>
          {files.slice(0, MOST_SHOWN).map((file) => (
            <p key={file.path}>{lineOf(file)}</p>
          ))}
          {files.length > MOST_SHOWN && <p>The saved list has the other {files.length - MOST_SHOWN}.</p>}
        </details>
      ))}
    </section>
  );
}

/** A reason that starts with the file's name gets its folders in front. */
function lineOf({ path, detail }: Skipped): string {
  const folders = path.slice(0, path.lastIndexOf("/") + 1);
  if (!detail) return path;
  return (folders + detail).startsWith(path) ? folders + detail : `${path}: ${detail}`;
}
