import type { Handset } from "../../handset/Handset.ts";
import type { Input } from "../../handset/session/Input.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { CardHolder } from "../card/protocol.ts";
import type { PairControls, PairListener } from "../pair/protocol.ts";
import type { StateControls } from "../states/protocol.ts";
import type { BrowserStorage } from "../storage/BrowserStorage.ts";
import type { PhoneListener } from "./protocol.ts";

/** A program that plays in real time. */
export interface LiveRun {
  readonly handset: Handset;
  /** The phone that the keyboard types into, if that can be another. */
  readonly focused?: Handset;
  start(): void;
  send(input: Input): void;
  fastForward(isOn: boolean): void;
  /** Gives the game its farewell, unless it has had it, and resolves once all is stored. */
  end(): Promise<void>;
  /** Only a JAR has save states. */
  readonly states?: StateControls & PairControls;
  readonly holder?: CardHolder;
}

/** What a `LiveRun` reaches the page through. */
export interface RunHost {
  readonly storage: BrowserStorage;
  readonly page: PhoneListener & PairListener;
  hear(event: TraceEvent): void;
  onStep(): void;
}
