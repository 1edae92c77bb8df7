import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Debugging } from "../debugger/Debugging.ts";
import type { CodeView } from "./CodeView.ts";
import type { Fault } from "./Fault.ts";
import { FaultList } from "./FaultList.tsx";
import { type Files, isResource, pathsOf } from "./Files.ts";
import { ResourceView } from "./ResourceView.tsx";
import "./editor.css";

interface Props {
  label: string;
  files: Files;
  /** The file that was asked for, where there may be several. */
  chosen?: Signal<string | undefined>;
  faults?: readonly Fault[];
  debugging: Debugging;
  hidden?: boolean;
  /** Without it the code cannot be edited. */
  onChange?(files: Files): void;
  onRun(): void;
}

export function openPathOf(files: Files, chosen: string | undefined): string {
  return chosen !== undefined && Object.hasOwn(files, chosen) ? chosen : pathsOf(files)[0];
}

/** One file of the code, and under it what is wrong with them all. CodeMirror is downloaded when the first one shows. */
export function Editor(props: Props) {
  const { label, files, faults = [], debugging, hidden, chosen } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useSignal<CodeView | undefined>(undefined);
  const status = useSignal("Loading the editor…");
  const [goal, setGoal] = useState<Fault>();
  const path = openPathOf(files, chosen?.value);
  const latest = useRef({ ...props, path });
  latest.current = { ...props, path };

  useLayoutEffect(() => {
    const onChange = (text: string, breakpoints: readonly number[]) => {
      const { files, path, onChange, debugging } = latest.current;
      debugging.move(path, breakpoints);
      onChange?.({ ...files, [path]: text });
    };
    import("./CodeView.ts").then(
      ({ CodeView }) => {
        if (!host.current) return;
        view.value = new CodeView(host.current, {
          label,
          onChange: props.onChange && onChange,
          onRun: () => latest.current.onRun(),
          onBreakpoint: (line) => latest.current.debugging.toggle(latest.current.path, line),
        });
      },
      () => {
        status.value = "The editor could not be downloaded. Reload the page to try again.";
      },
    );
    return () => view.peek()?.destroy();
  }, []);

  const code = isResource(path) || hidden ? undefined : view.value;
  const own = faults.filter(({ file }) => file === path);
  const blamed = faults.find(({ file, review }) => file && !review);
  const breakpoints = debugging.linesIn(path);
  const { place, call } = debugging;
  const choose = (file: string | undefined) => {
    if (chosen && file) chosen.value = file;
  };
  useLayoutEffect(() => choose(blamed?.file), [JSON.stringify(blamed)]);
  useLayoutEffect(() => choose(place?.file), [call]);
  useLayoutEffect(() => code?.show(path, files[path]), [code, path, files[path]]);
  useLayoutEffect(() => code?.mark(own), [code, path, JSON.stringify(own)]);
  useLayoutEffect(() => code?.markBreakpoints(breakpoints), [code, path, files[path], breakpoints.join()]);
  useLayoutEffect(() => code?.markStop(place?.file === path ? place.line : undefined), [code, path, call]);
  useLayoutEffect(() => {
    if (!goal?.line || goal.file !== path) return;
    code?.goTo(goal.line, goal.column);
    setGoal(undefined);
  }, [goal, path]);

  const moved = faults.map((fault) =>
    code && fault.line && fault.file === path ? { ...fault, line: code.presentLine(fault.line) } : fault,
  );
  const goTo = (fault: Fault) => {
    choose(fault.file);
    setGoal(fault);
  };
  return (
    <div class="editor" hidden={hidden}>
      <div class="code" ref={host} hidden={isResource(path)}>
        {!view.value && <p class="loading">{status.value}</p>}
      </div>
      {isResource(path) && <ResourceView path={path} data={files[path]} />}
      <FaultList label={`Errors in ${label.toLowerCase()}`} faults={moved} path={path} onChoose={goTo} />
    </div>
  );
}
