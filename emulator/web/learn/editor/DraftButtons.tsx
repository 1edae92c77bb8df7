import { fromBase64 } from "@exodus/bytes/base64.js";
import { strToU8, zipSync } from "fflate";
import type { Lesson } from "../../../learn/Lesson.ts";
import { download } from "../../shell/download.ts";
import { Icon } from "../../shell/IconButton.tsx";
import type { Draft } from "./Draft.ts";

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
  const isFresh = draft.text === draft.start;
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

/** Gives what `candybar run` takes: one file, or an archive if the MIDlet has a res folder to go beside it. */
export function DownloadButton({ name, text, resources }: { name: string; text: string } & Pick<Lesson, "resources">) {
  const save = () => {
    if (!resources) return download(`${name}.ts`, text);
    const files = Object.entries(resources).map(([path, data]) => [`${name}/res/${path}`, fromBase64(data)]);
    download(`${name}.zip`, zipSync({ [`${name}/Main.ts`]: strToU8(text), ...Object.fromEntries(files) }));
  };
  return (
    <button type="button" class="button quiet" onClick={save}>
      Download
    </button>
  );
}
