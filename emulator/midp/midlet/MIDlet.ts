import { notNull } from "../../cldc/arguments.ts";
import { internal } from "../../cldc/internal.ts";
import { requireApi } from "../../cldc/requireApi.ts";
import type { Outcome } from "../../kernel/Activity.ts";
import { Phone } from "../Phone.ts";

export abstract class MIDlet {
  /** @internal */
  readonly [internal]: Phone = Phone.current();

  constructor() {
    this[internal].lifecycle.adopt(this);
  }

  /** Called at launch, and again after every pause. */
  abstract startApp(): Outcome;

  abstract pauseApp(): Outcome;

  /** Unless `unconditional`, the MIDlet may refuse by throwing a `MIDletStateChangeException`. */
  abstract destroyApp(unconditional: boolean): Outcome;

  notifyDestroyed(): void {
    this[internal].lifecycle.notifyDestroyed();
  }

  notifyPaused(): void {
    this[internal].lifecycle.notifyPaused();
  }

  resumeRequest(): void {
    this[internal].lifecycle.resumeRequest();
  }

  getAppProperty(key: string): string | null {
    return this[internal].suite.attributes.get(notNull(key, "key")) ?? null;
  }

  /** Always 0, denied: no protected API, such as the network, is within a MIDlet's reach. */
  checkPermission(_permission: string): number {
    requireApi("MIDP 2.0", "MIDlet.checkPermission");
    return 0;
  }
}
