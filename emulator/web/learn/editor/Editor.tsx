import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CodeOptions, CodeView } from "./CodeView.ts";
import type { Fault } from "./Fault.ts";
import { Prose } from "./Prose.tsx";
import "./editor.css";

interface Props extends CodeOptions {
  faults: readonly Fault[];
  hidden?: boolean;
}

/** The code, and under it what is wrong with it. CodeMirror is downloaded when the first one shows. */
export function Editor(props: Props) {
  const { label, text, faults, hidden } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useSignal<CodeView | undefined>(undefined);
  const status = useSignal("Loading the editor…");
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    import("./CodeView.ts").then(
      ({ CodeView }) => {
        if (!host.current) return;
        view.value = new CodeView(host.current, {
          ...latest.current,
          onChange: props.onChange && ((edited) => latest.current.onChange?.(edited)),
          onRun: () => latest.current.onRun(),
        });
      },
      () => {
        status.value = "The editor could not be downloaded. Reload the page to try again.";
      },
    );
    return () => view.peek()?.destroy();
  }, []);
  useLayoutEffect(() => view.value?.setText(text), [view.value, text]);
  useLayoutEffect(() => view.value?.mark(faults), [view.value, JSON.stringify(faults)]);

  const moved = faults.map(({ line, message }) => ({ message, line: line && (view.value?.presentLine(line) ?? line) }));
  return (
    <div class="editor" hidden={hidden}>
      <div class="code" ref={host}>
        {!view.value && <p class="loading">{status.value}</p>}
      </div>
      <div class="faults" role="alert" aria-label={`Errors in ${label.toLowerCase()}`}>
        {moved.map(({ line, message }, index) => (
          <p key={index}>
            {line && (
              <button type="button" class="link" onClick={() => view.value?.goTo(line)}>
                Line {line}
              </button>
            )}{" "}
            <Prose text={message} />
          </p>
        ))}
      </div>
    </div>
  );
}
