import type { Profile } from "../../handset/profile/Profile.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { Frame, JarSource, Waiting } from "../phone/protocol.ts";

export type PairRequest =
  /** Takes the place of any second phone that there is. */
  | { type: "add"; source: JarSource; profile: Profile }
  | { type: "restart" }
  | { type: "remove" }
  /** Which phone the keyboard types into. */
  | { type: "focus"; isSecond: boolean };

/** What a rewind or a load can change, so that the page cannot know it by itself. */
export interface SecondStatus {
  isAway: boolean;
  isClosed: boolean;
  waiting?: Waiting;
}

export interface Identity {
  number: string;
  radioName: string;
}

/** What the Worker tells the page of the second phone. */
export type SecondNews =
  | { type: "joined"; profile: Profile; game: string; identities: Identity[] }
  | { type: "left" }
  | { type: "frame"; frame: Frame }
  | { type: "trace"; events: TraceEvent[] }
  | { type: "status"; status: SecondStatus }
  /** A fast-forward is over, at this time on its own clock. */
  | { type: "slowed"; time: number };

export interface PairControls {
  pair(request: PairRequest): Promise<void>;
}

export interface PairListener {
  second(news: SecondNews): void;
}
