import type { ComponentChild } from "preact";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { PairedKeys } from "../controls/ControlsHost.ts";
import type { SecondNews } from "../pair/protocol.ts";
import type { Waiting } from "../phone/protocol.ts";

export type MessageEvent = Extract<TraceEvent, { type: "message" }>;

/** What a second phone, messages and push add to the Play view. It is downloaded when a game first has a use for it. */
export interface Connections {
  readonly panel: ComponentChild;
  /** Over the phone. */
  readonly signs: ComponentChild;
  /** `undefined` for a phone alone, as is `pairedKeys`. */
  pairStage(zoomed: boolean): ComponentChild | undefined;
  readonly pairedKeys: PairedKeys | undefined;

  reset(): void;
  hush(): void;
  jarStarted(packs: readonly string[]): void;
  wait(waiting: Waiting | undefined): void;
  noteMessage(event: MessageEvent): void;
  hearSecond(news: SecondNews): void;
}
