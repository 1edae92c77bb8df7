import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { Date as JavaDate } from "../../cldc/util/Date.ts";

export abstract class Message {
  /** When it was sent, if it has been received. */
  date: number | undefined;

  constructor(protected address: string | null) {}

  getAddress(): string | null {
    return this.address;
  }

  setAddress(address: string | null): void {
    this.address = address;
  }

  getTimestamp(): JavaDate | null {
    return this.date === undefined ? null : new JavaDate(this.date);
  }
}

export class TextMessage extends Message {
  payload: string | null = null;

  getPayloadText(): string | null {
    return this.payload;
  }

  setPayloadText(text: string | null): void {
    this.payload = text;
  }
}

export class BinaryMessage extends Message {
  payload: Int8Array | null = null;

  getPayloadData(): Int8Array | null {
    return this.payload;
  }

  setPayloadData(data: Int8Array | null): void {
    this.payload = data;
  }
}

saveAs("Messaging.Message", Message, {
  version: 1,
  isAbstract: true,
  fields: { address: "string|null", date: "whole?" },
});

declare({
  java: `interface javax.wireless.messaging.Message @api(jsr120)
    String getAddress()
    void setAddress(String)
    Date getTimestamp()`,
});

declare({
  java: `interface javax.wireless.messaging.TextMessage extends Message @api(jsr120)
    String getPayloadText()
    void setPayloadText(String)`,
});

declare({
  java: `interface javax.wireless.messaging.BinaryMessage extends Message @api(jsr120)
    byte[] getPayloadData()
    void setPayloadData(byte[])`,
});

declare({
  host: TextMessage,
  java: "private class candybar.SmsText implements TextMessage",
  saved: { version: 1, fields: { payload: "string|null" } },
});

declare({
  host: BinaryMessage,
  java: "private class candybar.SmsData implements BinaryMessage",
  saved: { version: 1, fields: { payload: "Int8Array|null" } },
});
