import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, SecurityException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { parseAddress } from "./addresses.ts";
import { Message } from "./Message.ts";
import { copyOfPart, type MessagePart, MOST_BYTES, SizeExceededException } from "./MessagePart.ts";

const RECIPIENTS = ["to", "cc", "bcc"];
const MOST_ADDRESSES = 100;
const HEADERS = new Map([
  ["x-mms-delivery-time", /^\d+$/],
  ["x-mms-priority", /^(high|normal|low)$/i],
]);
/** These have methods of their own. */
const RESTRICTED_HEADERS = /^x-mms-(subject|from|to|cc|bcc)$/;

/** Its own `address` is its sender's, once it has been received. */
export class MultipartMessage extends Message {
  private subject: string | null = null;
  private startId: string | null = null;
  private parts: MessagePart[] = [];
  private readonly headers = new Map<string, string>();
  private readonly recipients = new Map<string, string[]>();

  constructor(recipient: string | null) {
    super(null);
    this.setAddress(recipient);
  }

  /** What arrives at the other end. It shares nothing with this one. */
  asReceivedFrom(sender: string): MultipartMessage {
    const copy = new MultipartMessage(null);
    copy.address = sender;
    copy.subject = this.subject;
    copy.startId = this.startId;
    copy.parts = this.parts.map(copyOfPart);
    for (const [name, value] of this.headers) copy.headers.set(name, value);
    for (const [type, addresses] of this.recipients) if (type !== "bcc") copy.recipients.set(type, [...addresses]);
    return copy;
  }

  get allRecipients(): string[] {
    return [...new Set([...this.recipients.values()].flat())];
  }

  getAddress(): string | null {
    return this.address ?? this.getAddresses("to")?.[0] ?? null;
  }

  setAddress(address: string | null): void {
    if (address !== null) this.addAddress("to", address);
  }

  addAddress(type: string, address: string): boolean {
    const name = checkType(type ?? "");
    if (parseAddress(address).scheme !== "mms") throw new IllegalArgumentException(`${address} is not an MMS address`);
    if (this.allRecipients.length >= MOST_ADDRESSES) return false;
    this.recipients.set(name, [...new Set([...(this.recipients.get(name) ?? []), address])]);
    return true;
  }

  getAddresses(type: string): string[] | null {
    const name = type?.toLowerCase();
    const addresses = name === "from" && this.address ? [this.address] : this.recipients.get(name);
    return addresses?.length ? addresses : null;
  }

  removeAddress(type: string, address: string): boolean {
    const addresses = this.recipients.get(checkType(type)) ?? [];
    return addresses.includes(address) && addresses.splice(addresses.indexOf(address), 1).length > 0;
  }

  removeAddresses(type?: string): void {
    for (const name of type === undefined ? RECIPIENTS : [checkType(type)]) this.recipients.delete(name);
  }

  addMessagePart(part: MessagePart): void {
    const id = notNull(part, "the part").getContentID();
    if (this.getMessagePart(id)) throw new IllegalArgumentException(`the message has a part "${id}" already`);
    if (this.parts.reduce((sum, one) => sum + one.getLength(), part.getLength()) > MOST_BYTES) {
      throw new SizeExceededException(`a message may have ${MOST_BYTES} bytes`);
    }
    this.parts.push(part);
  }

  getMessagePart(id: string): MessagePart | undefined {
    notNull(id, "the id");
    return this.parts.find((part) => part.getContentID() === id);
  }

  getMessageParts(): MessagePart[] | null {
    return this.parts.length > 0 ? this.parts : null;
  }

  removeMessagePart(part: MessagePart): boolean {
    notNull(part, "the part");
    return this.remove((one) => one === part);
  }

  removeMessagePartId(id: string): boolean {
    notNull(id, "the id");
    return this.remove((part) => part.getContentID() === id);
  }

  removeMessagePartLocation(location: string): boolean {
    notNull(location, "the location");
    return this.remove((part) => part.getContentLocation() === location);
  }

  getStartContentId(): string | null {
    return this.startId;
  }

  setStartContentId(id: string | null): void {
    if (id !== null && !this.getMessagePart(id)) throw new IllegalArgumentException(`the message has no part "${id}"`);
    this.startId = id;
  }

  getSubject(): string | null {
    return this.subject;
  }

  setSubject(subject: string | null): void {
    this.subject = subject;
  }

  getHeader(field: string): string | undefined {
    return this.headers.get(checkHeader(field ?? ""));
  }

  setHeader(field: string, value: string | null): void {
    const name = checkHeader(notNull(field, "the header's name"));
    if (value === null) this.headers.delete(name);
    else if (HEADERS.get(name)?.test(value)) this.headers.set(name, value);
    else throw new IllegalArgumentException(`${field} cannot be "${value}"`);
  }

  private remove(isIt: (part: MessagePart) => boolean): boolean {
    const { length } = this.parts;
    this.parts = this.parts.filter((part) => !isIt(part));
    if (this.startId !== null && !this.getMessagePart(this.startId)) this.startId = null;
    return this.parts.length < length;
  }
}

function checkType(type: string): string {
  const name = notNull(type, "the type").toLowerCase();
  if (!RECIPIENTS.includes(name)) throw new IllegalArgumentException(`"${type}" is not to, cc or bcc`);
  return name;
}

function checkHeader(field: string): string {
  const name = field.toLowerCase();
  if (RESTRICTED_HEADERS.test(name)) throw new SecurityException(`${field} is restricted`);
  if (!HEADERS.has(name)) throw new IllegalArgumentException(`"${field}" is not a header`);
  return name;
}

declare({
  java: `interface javax.wireless.messaging.MultipartMessage extends Message @api(jsr205)
    boolean addAddress(String, String)
    String[] getAddresses(String)
    boolean removeAddress(String, String)
    void removeAddresses()
    void removeAddresses(String)
    void addMessagePart(MessagePart) throws SizeExceededException
    MessagePart getMessagePart(String)
    MessagePart[] getMessageParts()
    boolean removeMessagePart(MessagePart)
    boolean removeMessagePartId(String)
    boolean removeMessagePartLocation(String)
    String getStartContentId()
    void setStartContentId(String)
    String getSubject()
    void setSubject(String)
    String getHeader(String)
    void setHeader(String, String)`,
});

declare({
  host: MultipartMessage,
  java: "private class candybar.Mms implements MultipartMessage",
  saved: {
    version: 1,
    fields: {
      ...{ subject: "string|null", startId: "string|null", parts: "List<MessagePart>" },
      ...{ headers: "Map<string, string>", recipients: "Map<string, List<string>>" },
    },
  },
});
