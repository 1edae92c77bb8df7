import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { addressOf, sendShortMessage } from "../common/shortMessages.ts";
import { NotAllowedException } from "./NotAllowedException.ts";

const MOST_CHARACTERS = 160;
const MOST_BYTES = 140;

export class SMS {
  /** Sends as much as one message holds, and says how much that was. */
  static send(number: string | null, data: string | Int8Array | null): number {
    if (data === null) throw new IllegalArgumentException("the message is null");
    const sent = data.slice(0, typeof data === "string" ? MOST_CHARACTERS : MOST_BYTES);
    sendShortMessage(addressOf(number), sent);
    return sent.length;
  }
}

export class Call {
  static start(number: string | null): void {
    throw new NotAllowedException(`this phone makes no calls, such as to ${addressOf(number).recipient}`);
  }
}

export class PhoneBook {
  /** The missed calls, of which the phone keeps no list. */
  static getMDN(): null {
    return null;
  }
}

const THROWS = "com.siemens.mp.NotAllowedException";

declare({
  host: SMS,
  java: `class com.siemens.mp.gsm.SMS @api(siemens)
    static int send(String, String) throws IOException, ${THROWS} @clock
    static int send(String, byte[]) throws IOException, ${THROWS} @clock`,
});

declare({
  host: Call,
  java: `class com.siemens.mp.gsm.Call @api(siemens)
    new()
    static void start(String) throws ${THROWS}`,
});

declare({
  host: PhoneBook,
  java: `class com.siemens.mp.gsm.PhoneBook @api(siemens)
    new()
    static String[] getMDN() throws ${THROWS}`,
});
