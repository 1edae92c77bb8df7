import type { Draft } from "./Draft.ts";
import { Editor } from "./Editor.tsx";
import type { Workbench } from "./Workbench.ts";

export function DraftEditor({ draft, bench, hidden }: { draft: Draft; bench: Workbench; hidden?: boolean }) {
  const { text, failure } = draft;
  const edit = (edited: string) => {
    bench.followEdit(draft.text, edited);
    draft.edit(edited);
  };
  const faults = [...(failure ? [{ message: `${failure} Download it to keep it.` }] : []), ...bench.faultsIn(text)];
  const run = () => void bench.run();
  return <Editor label="Your code" text={text} faults={faults} hidden={hidden} onChange={edit} onRun={run} />;
}
