import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { MethodCall } from "../../../kernel/Callback.ts";
import { once } from "../../../kernel/journal.ts";
import { InterruptedIOException, IOException } from "../../cldc/io/exceptions.ts";
import type { Connection } from "../../midp/io/connections.ts";
import { boxOf, MAILBOX, type Mailbox, type Reader } from "../../midp/io/Mailbox.ts";
import { SCHEMES } from "../../midp/io/schemes.ts";
import { type Awaitable, waitFor } from "../../midp/io/waitFor.ts";
import { Phone } from "../../midp/Phone.ts";
import { parseAddress } from "./addresses.ts";
import { type AnyMessage, messageOf, post, recipientsOf } from "./letters.ts";
import { BinaryMessage, Message, TextMessage } from "./Message.ts";
import { MultipartMessage } from "./MultipartMessage.ts";
import { segmentsOf } from "./segments.ts";

/** Long enough that a loop cannot flood anything. */
const SENDING_MS = 200;

const TYPES = new Map<string, new (address: string | null) => AnyMessage>([
  ["text", TextMessage],
  ["binary", BinaryMessage],
  ["multipart", MultipartMessage],
]);

interface MessageListener {
  notifyIncomingMessage(connection: MessageConnection): Outcome;
}

class MessageConnection implements Connection, Reader, Awaitable<"a message" | "the network"> {
  private readonly mailbox: Mailbox = MAILBOX.current();
  private isOpen = true;
  private listener: MessageListener | null = null;

  /** A server's `url` is its box. */
  constructor(
    private readonly url: string,
    private readonly isServer: boolean,
  ) {}

  newMessage(type: string, address = this.isServer ? null : this.url): Message {
    const Class = TYPES.get(type);
    if (!Class) throw new IllegalArgumentException(`"${type}" is not a type of message`);
    return new Class(address);
  }

  send(message: AnyMessage): void {
    const scheme = this.url.slice(0, 3).toLowerCase();
    once(() => {
      this.checkOpen();
      if (!(notNull(message, "the message") instanceof Message)) throw new IllegalArgumentException("use newMessage");
      if (scheme === "cbs") throw new IOException("a phone can only listen to broadcasts");
      const replyPort = this.isServer ? this.url.split(":")[2] : undefined;
      for (const address of recipientsOf(message, scheme)) post(message, address, replyPort);
    });
    waitFor(this, "the network", SENDING_MS);
  }

  receive(): Message {
    once(() => this.checkListening());
    waitFor(this, "a message");
    if (!this.isOpen) throw new InterruptedIOException("the connection was closed");
    const { letters } = this.mailbox;
    return messageOf(
      letters.splice(
        letters.findIndex(({ box }) => box === this.url),
        1,
      )[0],
    );
  }

  setMessageListener(listener: MessageListener | null): void {
    this.checkListening();
    this.listener = listener;
    for (const _ of this.mailbox.lettersFor(this.url)) this.noteArrival();
  }

  numberOfSegments(message: Message): number {
    if (!(message instanceof TextMessage || message instanceof BinaryMessage))
      return message instanceof Message ? 1 : 0;
    return segmentsOf(message.payload, /:\d+$/.test(message.getAddress() ?? ""));
  }

  close(): void {
    if (this.isOpen && this.isServer) this.mailbox.readers.delete(this.url);
    this.isOpen = false;
  }

  /** Each call has a thread of its own, since many a listener calls `receive` or waits. */
  noteArrival(): void {
    if (this.listener)
      Phone.current().spawn("Message", "midlet", new MethodCall(this.listener, "notifyIncomingMessage", this));
  }

  isReadyFor(need: "a message" | "the network"): boolean {
    return !this.isOpen || (need === "a message" && this.mailbox.letters.some(({ box }) => box === this.url));
  }

  private checkOpen(): void {
    if (!this.isOpen) throw new IOException("the connection is closed");
  }

  private checkListening(): void {
    this.checkOpen();
    if (!this.isServer) throw new IOException("only a server connection, such as sms://:5000, gets messages");
  }
}

function open(url: string): Connection {
  const box = boxOf(url);
  if (!box) {
    parseAddress(url);
    return new MessageConnection(url.trim(), false);
  }
  const { readers } = MAILBOX.current();
  if (readers.has(box)) throw new IOException(`${box} is open already`);
  const connection = new MessageConnection(box, true);
  readers.set(box, connection);
  return connection;
}

SCHEMES.set("sms", { api: "jsr120", open }).set("cbs", { api: "jsr120", open }).set("mms", { api: "jsr205", open });

declare({
  java: `interface javax.wireless.messaging.MessageListener @api(jsr120)
    void notifyIncomingMessage(MessageConnection) @callback`,
});

declare({
  host: { TEXT_MESSAGE: "text", BINARY_MESSAGE: "binary", MULTIPART_MESSAGE: "multipart" },
  java: `interface javax.wireless.messaging.MessageConnection extends Connection @api(jsr120)
    Message newMessage(String)
    Message newMessage(String, String)
    void send(Message) throws IOException @waits
    Message receive() throws IOException @waits
    void setMessageListener(MessageListener) throws IOException
    int numberOfSegments(Message)`,
});

declare({
  host: MessageConnection,
  java: "private class candybar.MessagePort implements MessageConnection",
  saved: {
    version: 1,
    fields: {
      url: "string",
      isServer: "boolean",
      isOpen: "boolean",
      mailbox: "Mailbox",
      listener: "MessageListener|null",
    },
  },
});
