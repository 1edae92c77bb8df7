import type { Handset } from "../../handset/Handset.ts";
import type { Input } from "../../handset/Input.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { StateRequest } from "../states/protocol.ts";
import type { Report } from "./protocol.ts";

/** A program that plays in real time. */
export interface LiveRun {
  readonly handset: Handset;
  start(): void;
  send(input: Input): void;
  fastForward(isOn: boolean): void;
  stop(): void;
  /** Only a JAR has save states. */
  handle?(request: StateRequest): Promise<void>;
}

/** What a `LiveRun` reaches the page through. */
export interface RunHost {
  report(report: Report): void;
  hear(event: TraceEvent): void;
  onStep(): void;
}
