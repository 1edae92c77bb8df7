import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Draft } from "./Draft.ts";
import { Editor } from "./Editor.tsx";
import type { Files } from "./Files.ts";
import type { Workbench } from "./Workbench.ts";

/** How long typing must pause before the code is compiled for its errors. */
const REVIEW_AFTER_MS = 600;

interface Props {
  draft: Draft;
  bench: Workbench;
  chosen?: Signal<string | undefined>;
  hidden?: boolean;
}

export function DraftEditor({ draft, bench, chosen, hidden }: Props) {
  const { files, failure } = draft;
  useEffect(() => {
    const timer = setTimeout(() => void bench.review(), REVIEW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(files), bench.target, hidden]);

  const edit = (edited: Files) => {
    bench.followEdit(draft.files, edited);
    draft.edit(edited);
  };
  const faults = [...(failure ? [{ message: `${failure} Download it to keep it.` }] : []), ...bench.faultsIn(files)];
  const shown = { files, chosen, faults, hidden };
  return (
    <Editor label="Your code" {...shown} debugging={bench.debugging} onChange={edit} onRun={() => void bench.run()} />
  );
}
