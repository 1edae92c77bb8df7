import type { ComponentChild } from "preact";
import type { Action } from "../controls/Control.ts";
import type { Started, StateReport } from "./protocol.ts";
import { SaveStates, type StatesHost } from "./SaveStates.ts";
import { StatesBar } from "./StatesBar.tsx";

/** What save states add to the Play view while a JAR runs. */
export interface OpenStates {
  readonly bar: ComponentChild;
  act(action: Exclude<Action, "fastForward">, isDown: boolean): void;
  hear(report: StateReport): void;
  import(file: File): void;
  close(): void;
}

export function openStates(started: Started, host: StatesHost): OpenStates {
  let isClosed = false;
  // A state that is still being read when the game ends must not reach the next one.
  const ask: StatesHost["ask"] = (request) => isClosed || host.ask(request);
  const states = new SaveStates(started, { ...host, ask });
  return {
    bar: <StatesBar states={states} />,
    act(action, isDown) {
      if (action === "rewind") isDown ? states.move("rewind") : states.stopRewinding();
      else if (isDown) void (action === "quickSave" ? states.save("quick") : states.load("quick"));
    },
    hear: (report) => states.hear(report),
    import: (file) => void states.import(file),
    close() {
      isClosed = true;
    },
  };
}
