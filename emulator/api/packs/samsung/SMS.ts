import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { checkRange } from "../common/effects.ts";
import { addressOf, sendShortMessage } from "../common/shortMessages.ts";

const MOST_CHARACTERS = 80;

export class SM {
  private dest: string | null = null;
  private text: string | null = null;

  constructor(
    dest?: string | null,
    private callback: string | null = null,
    text: string | null = null,
  ) {
    if (dest !== undefined) this.setDestAddress(dest);
    this.setData(text);
  }

  getDestAddress(): string | null {
    return this.dest;
  }

  setDestAddress(address: string | null): void {
    this.dest = addressOf(address).recipient;
  }

  getCallbackAddress(): string | null {
    return this.callback;
  }

  setCallbackAddress(address: string | null): void {
    this.callback = address;
  }

  getData(): string | null {
    return this.text;
  }

  setData(text: string | null): void {
    checkRange(text?.length ?? 0, 0, MOST_CHARACTERS, "the text's length");
    this.text = text;
  }
}

export class SMS {
  static isSupported(): boolean {
    return true;
  }

  /** A failure is never reported, so a message with no number is dropped. */
  static send(message: SM): void {
    const number = notNull(message, "the message").getDestAddress();
    if (number) sendShortMessage(addressOf(number), message.getData() ?? "");
  }
}

declare({
  host: SM,
  java: `class com.samsung.util.SM @api(samsung)
    new()
    new(String, String, String)
    void setDestAddress(String)
    void setCallbackAddress(String)
    void setData(String)
    String getDestAddress()
    String getCallbackAddress()
    String getData()`,
  saved: { version: 1, fields: { dest: "string|null", callback: "string|null", text: "string|null" } },
});

declare({
  host: SMS,
  java: `class com.samsung.util.SMS @api(samsung)
    static boolean isSupported()
    static void send(SM) @clock`,
});
