import { fromBase64 } from "@exodus/bytes/base64.js";
import { strToU8, zipSync } from "fflate";
import { download } from "../../shell/download.ts";
import { Icon } from "../../shell/IconButton.tsx";
import type { Draft } from "./Draft.ts";
import { baseNameOf, type Files, isJava, isResource } from "./Files.ts";

const RUN_KEYS = /Mac|iP/.test(navigator.platform) ? "⌘↵" : "Ctrl+↵";

export function RunButton({ onClick }: { onClick(): void }) {
  return (
    <button type="button" class="button primary run" aria-keyshortcuts="Control+Enter Meta+Enter" onClick={onClick}>
      <Icon name="tour" />
      Run <small aria-hidden="true">{RUN_KEYS}</small>
    </button>
  );
}

/** One button, so that the focus stays on the way back. */
export function ResetButton({ draft }: { draft: Draft }) {
  const { isFresh } = draft;
  const [latest] = draft.kept;
  const isUndo = isFresh && latest !== undefined;
  return (
    <button
      type="button"
      class="button quiet"
      title={isUndo ? "Bring back your code" : "Go back to the starting code"}
      disabled={isFresh && !isUndo}
      onClick={() => draft.replace(isUndo ? latest : draft.start)}
    >
      {isUndo ? "Undo reset" : "Reset"}
    </button>
  );
}

interface DownloadProps {
  name: string;
  /** For a file that is alone. `candybar check` finds the lesson by it. */
  loneName?: string;
  files: Files;
}

/** Gives one file, or else an archive that is laid out as a project. */
export function DownloadButton({ name, loneName, files }: DownloadProps) {
  const save = () => {
    const [first, ...others] = Object.keys(files);
    // A Java file must be named after its class, and a TypeScript one names its MIDlet.
    if (others.length === 0)
      return download(loneName ?? (isJava(first) ? baseNameOf(first) : `${name}.ts`), files[first]);
    const entries = Object.entries(files).map(([path, data]) => [
      `${name}/${isJava(path) ? "src/" : ""}${path}`,
      isResource(path) ? fromBase64(data) : strToU8(data),
    ]);
    download(`${name}.zip`, zipSync(Object.fromEntries(entries)));
  };
  return (
    <button type="button" class="button quiet" title="Download the code" onClick={save}>
      Download
    </button>
  );
}
