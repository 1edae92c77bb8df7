import type { ComponentChild } from "preact";
import type { Typing } from "../input/Typing.ts";
import type { StateReport } from "./protocol.ts";
import { SaveStates, type StatesHost } from "./SaveStates.ts";
import { StatesBar } from "./StatesBar.tsx";
import { attachStateKeys, STATE_LEGEND } from "./stateKeys.ts";

/** What save states add to the Play view while a JAR runs. */
export interface OpenStates {
  readonly bar: ComponentChild;
  readonly legend: typeof STATE_LEGEND;
  hear(report: StateReport): void;
  close(): void;
}

export function openStates(fingerprint: string, typing: Typing, host: StatesHost): OpenStates {
  const listening = new AbortController();
  // A state that is still being read when the game ends must not reach the next one.
  const ask: StatesHost["ask"] = (request) => listening.signal.aborted || host.ask(request);
  const states = new SaveStates(fingerprint, { ...host, ask });
  attachStateKeys(states, typing, listening.signal);
  return {
    bar: <StatesBar states={states} />,
    legend: STATE_LEGEND,
    hear: (report) => states.hear(report),
    close: () => listening.abort(),
  };
}
