import type { ComponentChild } from "preact";
import type { Action } from "../controls/Control.ts";
import type { Started, StatesListener } from "./protocol.ts";
import { SaveStates, type StatesHost } from "./SaveStates.ts";
import { StatesBar } from "./StatesBar.tsx";

/** What save states add to the Play view while a JAR runs. */
export interface OpenStates extends Pick<StatesListener, "placed" | "branched"> {
  readonly bar: ComponentChild;
  act(action: Exclude<Action, "fastForward">, isDown: boolean): void;
  import(file: File): void;
  close(): void;
}

export function openStates(started: Started, host: StatesHost): OpenStates {
  const states = new SaveStates(started, host);
  return {
    bar: <StatesBar states={states} />,
    act(action, isDown) {
      if (action === "rewind") isDown ? states.move("rewind") : states.stopRewinding();
      else if (isDown) void (action === "quickSave" ? states.save("quick") : states.load("quick"));
    },
    placed() {
      if (states.motion.value === "freeze") void states.refresh();
    },
    branched(isBranched) {
      states.isBranched.value = isBranched;
    },
    import: (file) => void states.import(file),
    close: () => states.close(),
  };
}
