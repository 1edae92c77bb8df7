import type { Handset } from "../../handset/Handset.ts";
import type { FocusedField } from "../../handset/session/Input.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { PhoneListener } from "./protocol.ts";
import { toFrame } from "./toFrame.ts";

const MOST_EVENTS_IN_A_STEP = 1000;

/** Tells the page what has changed on a phone. */
export class Reporter {
  #shown: { handset: Handset; revision: number } | undefined;
  #field: FocusedField | undefined;
  /** Held until a step ends, or a MIDlet that prints in an endless loop would flood the page and pass for alive. */
  readonly #events: TraceEvent[] = [];

  constructor(private readonly page: Pick<PhoneListener, "frame" | "trace" | "field">) {}

  readonly hear = (event: TraceEvent): void => {
    if (this.#events.length < MOST_EVENTS_IN_A_STEP) this.#events.push(event);
  };

  reportEvents(): void {
    if (this.#events.length > 0) this.page.trace(this.#events.splice(0));
  }

  show(handset: Handset): void {
    this.reportEvents();
    if (handset === this.#shown?.handset && handset.lcdRevision === this.#shown.revision) return;
    this.#shown = { handset, revision: handset.lcdRevision };
    this.page.frame(toFrame(handset.lcd()));
  }

  showField(field: FocusedField | undefined): void {
    if (field?.text === this.#field?.text && field?.isEditable === this.#field?.isEditable) return;
    this.#field = field;
    this.page.field(field);
  }
}
