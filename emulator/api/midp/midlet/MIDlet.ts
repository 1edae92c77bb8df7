import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { internal } from "../../../kernel/internal.ts";
import { ConnectionNotFoundException } from "../io/exceptions.ts";
import { Phone } from "../Phone.ts";
import { PERMISSIONS } from "../security/Permissions.ts";
import { LIFECYCLE } from "./Lifecycle.ts";

const WEB_ADDRESS = /^https?:\/\/[^\s/\p{C}]\P{C}*$/iu;
const MAX_URL_LENGTH = 2048;

export abstract class MIDlet {
  /** @internal */
  readonly [internal]: Phone = Phone.current();

  constructor() {
    LIFECYCLE.of(this[internal]).adopt(this);
  }

  /** Called at launch, and again after every pause. */
  abstract startApp(): Outcome;

  abstract pauseApp(): Outcome;

  /** Unless `unconditional`, the MIDlet may refuse by throwing a `MIDletStateChangeException`. */
  abstract destroyApp(unconditional: boolean): Outcome;

  notifyDestroyed(): void {
    LIFECYCLE.of(this[internal]).notifyDestroyed();
  }

  notifyPaused(): void {
    LIFECYCLE.of(this[internal]).notifyPaused();
  }

  resumeRequest(): void {
    LIFECYCLE.of(this[internal]).resumeRequest();
  }

  getAppProperty(key: string): string | null {
    return this[internal].suite.attributes.get(notNull(key, "key")) ?? null;
  }

  /** Offers a web page to the user, who may decline. Always false: the MIDlet need not exit first. */
  platformRequest(address: string): boolean {
    offerAddress(this[internal], address);
    return false;
  }

  /** 1 if it is allowed, 0 if it is denied or unknown, and -1 if the user would be asked. */
  checkPermission(permission: string): number {
    return PERMISSIONS.of(this[internal]).check(permission, this[internal]);
  }
}

/** @internal */
export function offerAddress({ trace }: Phone, address: string): void {
  const url = notNull(address, "the URL").trim();
  if (url.length > MAX_URL_LENGTH) {
    throw new ConnectionNotFoundException(`a URL may have at most ${MAX_URL_LENGTH} characters`);
  }
  if (url !== "" && !WEB_ADDRESS.test(url)) {
    throw new ConnectionNotFoundException(`${JSON.stringify(url)} is not an http or https address`);
  }
  trace.record({ type: "platform-request", url });
}

declare({
  host: MIDlet,
  java: `abstract class javax.microedition.midlet.MIDlet
    protected new()
    final void notifyDestroyed()
    final void notifyPaused()
    final String getAppProperty(String)
    final void resumeRequest()
    final boolean platformRequest(String) throws ConnectionNotFoundException @api(MIDP 2.0)
    final int checkPermission(String) @api(MIDP 2.0)
    protected abstract void startApp() throws MIDletStateChangeException @callback
    protected abstract void pauseApp() @callback
    protected abstract void destroyApp(boolean) throws MIDletStateChangeException @callback`,
  saved: {
    version: 1,
    derived: () => ({ [internal]: Phone.current() }),
  },
});
