// Between a MIDlet's messages and the letters that phones exchange.

import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { AIR } from "../../midp/io/Air.ts";
import { Letter, numberAt } from "../../midp/io/Mailbox.ts";
import { Phone } from "../../midp/Phone.ts";
import { type Address, checkPort, parseAddress } from "./addresses.ts";
import { BinaryMessage, type Message, TextMessage } from "./Message.ts";
import { MessagePart } from "./MessagePart.ts";
import { MultipartMessage } from "./MultipartMessage.ts";
import { segmentsOf } from "./segments.ts";

const MOST_SEGMENTS = 10;
const BYTES_SHOWN = 32;

export type AnyMessage = TextMessage | BinaryMessage | MultipartMessage;

/** Throws unless the message can be sent by this scheme. */
export function recipientsOf(message: AnyMessage, scheme: string): Address[] {
  const isMultipart = message instanceof MultipartMessage;
  const addresses = (isMultipart ? message.allRecipients : [message.getAddress()]).map(parseAddress);
  if (addresses.length === 0) throw new IllegalArgumentException("the message has no recipient");
  if (isMultipart !== (scheme === "mms") || addresses.some((address) => address.scheme !== scheme)) {
    throw new IllegalArgumentException(`that message cannot go by ${scheme}:`);
  }
  if (!isMultipart && segmentsOf(message.payload, addresses[0].port !== undefined) > MOST_SEGMENTS) {
    throw new IllegalArgumentException(`a message may have ${MOST_SEGMENTS} segments`);
  }
  for (const address of addresses) checkPort(address);
  return addresses;
}

/** Only the phones of this world have numbers. `replyPort` is that of the server connection that sends it. */
export function post(message: AnyMessage, { scheme, recipient, port }: Address, replyPort: string | undefined): void {
  const phone = Phone.current();
  const air = AIR.of(phone);
  const urlOf = (number: string, at?: string) => `${scheme}://${number}${at === undefined ? "" : `:${at}`}`;
  const sender = urlOf(numberAt(air.seat), replyPort);
  const content = message instanceof MultipartMessage ? message.asReceivedFrom(sender) : contentOf(message);
  const letter = new Letter(port === undefined ? "" : urlOf("", port), sender, phone.date, content, summaryOf(content));
  const isFor = (seat: number) => recipient.replace("+", "") === numberAt(seat).slice(1);
  const isForOther = isFor(1 - air.seat) && air.neighbour !== "none";
  const isTaken = isFor(air.seat) || isForOther;
  phone.trace.record({
    type: "message",
    direction: "out",
    address: urlOf(recipient, port),
    text: letter.summary,
    isTaken,
  });
  if (isForOther) air.send(letter);
  else if (isTaken) letter.arrive(phone);
}

const contentOf = (message: TextMessage | BinaryMessage) =>
  message instanceof TextMessage ? (message.payload ?? "") : (message.payload?.slice() ?? new Int8Array(0));

function summaryOf(content: string | Int8Array | MultipartMessage): string {
  if (typeof content === "string") return content;
  if (content instanceof MultipartMessage) {
    const parts = (content.getMessageParts() ?? []).map((part) => `${part.getMIMEType()}, ${part.getLength()} bytes`);
    return `${content.getSubject() ?? "no subject"} (${parts.join("; ")})`;
  }
  const digits = Array.from(content.subarray(0, BYTES_SHOWN), (byte) => (byte & 255).toString(16).padStart(2, "0"));
  return `${content.length} bytes: ${digits.join(" ")}${content.length > BYTES_SHOWN ? " …" : ""}`;
}

export function messageOf({ box, sender, date, content, summary }: Letter): Message {
  const message =
    content instanceof MultipartMessage
      ? content
      : content instanceof Int8Array
        ? Object.assign(new BinaryMessage(sender), { payload: content })
        : box.startsWith("mms")
          ? multipartOf(summary).asReceivedFrom(sender)
          : Object.assign(new TextMessage(box.startsWith("cbs") ? box : sender), { payload: summary });
  message.date = date;
  return message;
}

/** For what the user has typed. */
function multipartOf(text: string): MultipartMessage {
  const message = new MultipartMessage(null);
  message.addMessagePart(
    new MessagePart(new Int8Array(utf8fromStringLoose(text)), "text/plain", "text", null, "UTF-8"),
  );
  return message;
}
