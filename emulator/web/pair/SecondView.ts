import { AIR, radioNameOf } from "../../api/midp/io/Air.ts";
import { numberAt } from "../../api/midp/io/Mailbox.ts";
import type { Handset } from "../../handset/Handset.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { Frame } from "../phone/protocol.ts";
import { toFrame } from "../phone/toFrame.ts";
import { handOver } from "../workers/connect.ts";
import type { PairListener } from "./protocol.ts";
import { statusOf } from "./SecondPhone.ts";

const MOST_EVENTS_IN_A_STEP = 1000;

const identityOf = ({ phone }: Handset) => ({ number: numberAt(AIR.of(phone).seat), radioName: radioNameOf(phone) });

/** Keeps the page's picture of the second phone up to date. */
export class SecondView {
  readonly #events: TraceEvent[] = [];
  #shown: { handset: Handset; revision?: number; status?: string } | undefined;

  constructor(private readonly page: PairListener) {}

  hear(event: TraceEvent): void {
    if (this.#events.length < MOST_EVENTS_IN_A_STEP) this.#events.push(event);
  }

  show(handset: Handset | undefined, game = ""): void {
    const { page } = this;
    if (handset !== this.#shown?.handset) {
      this.#shown = handset && { handset };
      const identities = [handset?.other, handset].flatMap((one) => (one ? identityOf(one) : []));
      page.second(handset ? { type: "joined", profile: handset.profile, game, identities } : { type: "left" });
    }
    const [shown, events] = [this.#shown, this.#events.splice(0)];
    if (!handset || !shown) return;
    if (events.length > 0) page.second({ type: "trace", events });
    if (handset.lcdRevision !== shown.revision) this.showFrame(toFrame(handset.lcd()));
    shown.revision = handset.lcdRevision;
    const status = statusOf(handset);
    if (JSON.stringify(status) !== shown.status) page.second({ type: "status", status });
    shown.status = JSON.stringify(status);
  }

  showFrame(frame: Frame): void {
    this.page.second(handOver({ type: "frame", frame }, [frame.rgba]));
  }
}
