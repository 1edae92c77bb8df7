import type { Handset } from "../../handset/Handset.ts";
import type { Input } from "../../handset/session/Input.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { StateControls } from "../states/protocol.ts";
import type { BrowserStorage } from "../storage/BrowserStorage.ts";
import type { PhoneListener } from "./protocol.ts";

/** A program that plays in real time. */
export interface LiveRun {
  readonly handset: Handset;
  start(): void;
  send(input: Input): void;
  fastForward(isOn: boolean): void;
  /** Gives the game its farewell, unless it has had it, and resolves once all is stored. */
  end(): Promise<void>;
  /** Only a JAR has save states. */
  readonly states?: StateControls;
}

/** What a `LiveRun` reaches the page through. */
export interface RunHost {
  readonly storage: BrowserStorage;
  readonly page: PhoneListener;
  hear(event: TraceEvent): void;
  onStep(): void;
}
