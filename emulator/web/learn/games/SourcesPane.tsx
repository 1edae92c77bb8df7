import { useSignal } from "@preact/signals";
import { Choice } from "../../shell/Choice.tsx";
import type { Classroom } from "../Classroom.ts";
import type { Debugging } from "../debugger/Debugging.ts";
import { DebugPanel } from "../debugger/DebugPanel.tsx";
import { Editor, openPathOf } from "../editor/Editor.tsx";
import { type Files, pathsOf } from "../editor/Files.ts";

/** The sources of the JAR that is being inspected, to debug it by. */
export function SourcesPane({
  classroom,
  files,
  debugging,
}: {
  classroom: Classroom;
  files: Files;
  debugging: Debugging;
}) {
  const chosen = useSignal<string | undefined>(undefined);
  return (
    <div class="workbench sources">
      <div class="code-actions">
        <Choice
          label="File"
          value={openPathOf(files, chosen.value)}
          options={pathsOf(files).map((path) => [path, path])}
          onChoose={(path) => (chosen.value = path)}
        />
        <span class="apart" />
        <button type="button" class="button quiet" onClick={() => classroom.closeSources()}>
          Close the sources
        </button>
      </div>
      <Editor
        label="The sources"
        files={files}
        chosen={chosen}
        debugging={debugging}
        onRun={() => classroom.inspector.relaunch()}
      />
      <DebugPanel debugging={debugging} />
    </div>
  );
}
