import { useEffect, useRef } from "preact/hooks";
import { describeSource } from "../../../kernel/Source.ts";
import { Action } from "../instruments/Action.tsx";
import type { Debugging } from "./Debugging.ts";
import { Stacks } from "./Stacks.tsx";
import { VariableTree } from "./VariableTree.tsx";
import "./debugger.css";

const STEPS = [
  ["over", "Over", "Step over: run this line, and stop at the next"],
  ["into", "Into", "Step into the method that this line calls"],
  ["out", "Out", "Step out: finish this method"],
  ["back", "Back", "Step back: undo the line before"],
] as const;

export function DebugPanel({ debugging }: { debugging: Debugging }) {
  const { inspector } = debugging;
  const halt = inspector.halt.value;
  const panel = useRef<HTMLElement>(null);
  // On a narrow page, a stop would otherwise look like a phone that has hung.
  useEffect(() => {
    if (halt) panel.current?.scrollIntoView({ block: "nearest" });
  }, [halt]);
  const isRunning = inspector.program.value !== undefined && !inspector.failure.value;
  if (!debugging.isInUse) {
    return (
      <p class="debug-hint">
        To debug, click the number of a line or press F9 in it.{" "}
        {isRunning && (
          <button
            type="button"
            class="link"
            title="Stop at the next line that runs"
            onClick={() => debugging.step("break")}
          >
            Break now
          </button>
        )}
      </p>
    );
  }
  return (
    <section class="debugger" aria-label="Debugger" ref={panel}>
      <div class="code-actions">
        <Action
          class={halt ? "go primary" : "go"}
          hint={halt ? "Run on to the next breakpoint" : "Stop at the next line that runs"}
          isOff={!isRunning}
          onPress={() => (halt ? inspector.tell?.play() : debugging.step("break"))}
        >
          {halt ? "Continue" : "Break"}
        </Action>
        {STEPS.map(([move, name, hint]) => (
          <Action key={move} hint={hint} isOff={!halt} onPress={() => debugging.step(move)}>
            <span class="unseen">Step </span>
            {name}
          </Action>
        ))}
        <span class="apart" />
        <Action class="quiet" hint="Remove every breakpoint, and run on" onPress={() => debugging.end()}>
          Close
        </Action>
      </div>
      <p role="status">{describe(debugging, isRunning)}</p>
      <div class="debug-views">
        {halt && <Stacks threads={halt.threads} debugging={debugging} />}
        <VariableTree inspector={inspector} call={debugging.call} />
      </div>
    </section>
  );
}

function describe({ inspector, call, place }: Debugging, isRunning: boolean): string {
  const stopped = inspector.halt.value?.threads[0]?.stack[0];
  if (!isRunning) return "Run the code, and it stops at your breakpoints.";
  const state = stopped ? `Stopped before ${describeSource(stopped.source)}.` : "Waiting for a breakpoint.";
  if (inspector.isOutdated) return `${state} The code has changed: run it again to debug it.`;
  return call && !place ? `${state} There is no source for ${call.source.class}.` : state;
}
