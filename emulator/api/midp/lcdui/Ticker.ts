import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";

export class Ticker {
  /** @internal `steps` is how far it has run. It is kept here, so that screens which share a Ticker carry on from it. */
  readonly [internal]: { text: string; steps: number };

  constructor(str: string) {
    this[internal] = { text: notNull(str, "the string"), steps: 0 };
  }

  getString(): string {
    return this[internal].text;
  }

  setString(str: string): void {
    this[internal].text = notNull(str, "the string");
    this[internal].steps = 0;
  }
}

declare({
  host: Ticker,
  java: `class javax.microedition.lcdui.Ticker
    new(String)
    void setString(String)
    String getString() @kept`,
  saved: { version: 1, fields: { [internal]: { text: "string", steps: "count" } } },
});
