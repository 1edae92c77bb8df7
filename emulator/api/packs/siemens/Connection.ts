import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { MethodCall } from "../../../kernel/Callback.ts";
import { EVENTS } from "../../midp/lcdui/system/events.ts";
import { sendShortMessage } from "../common/shortMessages.ts";
import { parseAddress } from "../messaging/addresses.ts";

interface ConnectionListener {
  receiveData(data: Int8Array): Outcome;
}

/** Data goes out by SMS, or comes straight back on the internal loop. Nobody is in sight of the infrared port. */
export class Connection {
  private listener: ConnectionListener | null = null;

  constructor(private readonly url: string) {
    if (/^sms:/i.test(notNull(url, "the address"))) parseAddress(url);
    else if (!/^(irda|internal):/i.test(url)) throw new IllegalArgumentException(`${url} is not SMS, IRDA or INTERNAL`);
  }

  send(data: Int8Array): void {
    const { url, listener } = this;
    const copy = notNull(data, "the data").slice();
    if (/^sms:/i.test(url)) sendShortMessage(parseAddress(url), copy);
    else if (/^internal:/i.test(url) && listener) EVENTS.current().post(new MethodCall(listener, "receiveData", copy));
  }

  getListener(): ConnectionListener | null {
    return this.listener;
  }

  setListener(listener: ConnectionListener | null): void {
    this.listener = listener;
  }
}

declare({
  java: `interface com.siemens.mp.io.ConnectionListener @api(siemens)
    void receiveData(byte[]) @callback`,
});

declare({
  host: Connection,
  java: `class com.siemens.mp.io.Connection @api(siemens)
    new(String)
    void send(byte[]) throws com.siemens.mp.NotAllowedException @clock
    void setListener(ConnectionListener)
    ConnectionListener getListener()`,
  saved: { version: 1, fields: { url: "string", listener: "com.siemens.mp.io.ConnectionListener|null" } },
});
