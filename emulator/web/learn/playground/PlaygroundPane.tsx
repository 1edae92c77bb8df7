import { useLayoutEffect, useMemo } from "preact/hooks";
import example from "../../../learn/lessons/playground/start.ts?raw";
import { FileButton } from "../../shell/FileButton.tsx";
import type { Classroom } from "../Classroom.ts";
import { Draft } from "../editor/Draft.ts";
import { DownloadButton, ResetButton, RunButton } from "../editor/DraftButtons.tsx";
import { DraftEditor } from "../editor/DraftEditor.tsx";
import { KeptCode } from "../editor/KeptCode.tsx";
import { Workbench } from "../editor/Workbench.ts";
import { readCode } from "./readCode.ts";

/** Also the name of the download, since `candybar run` names a MIDlet after its file and a recording must match. */
const NAME = "Playground";

export function PlaygroundPane({ classroom: { inspector, work, notices } }: { classroom: Classroom }) {
  const draft = new Draft(work, "playground", example);
  const bench = useMemo(() => new Workbench(inspector, NAME, () => draft.text), []);
  useLayoutEffect(() => {
    void bench.start();
    return () => bench.close();
  }, []);

  const open = async (file: File) => {
    notices.clear();
    try {
      draft.replace(await readCode(file));
      await bench.run();
    } catch (error) {
      notices.add("That file could not be opened", (error as Error).message);
    }
  };

  return (
    <div class="workbench">
      <div class="code-actions">
        <RunButton onClick={() => void bench.run()} />
        <span class="apart" />
        <FileButton accept=".ts,.js,.txt" isQuiet onFile={open}>
          Open…
        </FileButton>
        <ResetButton draft={draft} />
        <DownloadButton name={NAME} text={draft.text} />
      </div>
      <KeptCode draft={draft} />
      <DraftEditor draft={draft} bench={bench} />
    </div>
  );
}
