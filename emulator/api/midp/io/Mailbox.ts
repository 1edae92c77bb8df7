import { saveAs } from "../../../kernel/forms.ts";
import { Service } from "../../../kernel/Service.ts";
import type { Phone } from "../Phone.ts";
import { AIR, Signal } from "./Air.ts";
import { admits, registrationsOf } from "./registrations.ts";
import { standbyOf } from "./Standby.ts";

/** The numbers that the Wireless Toolkit gave its phones. */
export const numberAt = (seat: number) => `+555000${seat}`;

/** Past this many that wait, more are dropped. */
const MOST_LETTERS = 100;

/** A message, on its way or waiting to be read. */
export class Letter extends Signal {
  /**
   * `box` is the server connection that it is for, such as `sms://:5000`, or "" for the phone's own inbox. `content` is
   * text, bytes, or a multipart message. `summary` is for a person.
   */
  constructor(
    readonly box: string,
    readonly sender: string,
    readonly date: number,
    readonly content: unknown,
    readonly summary: string,
  ) {
    super();
  }

  get needsRange(): boolean {
    return false;
  }

  arrive(phone: Phone): void {
    const isTaken = MAILBOX.of(phone).take(this, phone);
    phone.trace.record({ type: "message", direction: "in", address: this.sender, text: this.summary, isTaken });
  }
}

export interface Reader {
  noteArrival(): void;
}

export class Mailbox {
  /** The open server connections. */
  readonly readers = new Map<string, Reader>();

  constructor(readonly letters: Letter[] = []) {}

  lettersFor(box: string): Letter[] {
    return this.letters.filter((letter) => letter.box === box);
  }

  /** False if no MIDlet is to have it. */
  take(letter: Letter, phone: Phone): boolean {
    const standby = standbyOf(phone);
    const reader = standby ? undefined : this.readers.get(letter.box);
    const number = letter.sender.replace(/^\w+:\/\/|:.*$/g, "");
    const registration = registrationsOf(phone).find(
      ({ url, filter }) =>
        boxOf(url) === letter.box && [number, number.replace("+", "")].some((one) => admits(filter, one)),
    );
    if (!(reader ?? registration) || this.letters.length >= MOST_LETTERS) return false;
    this.letters.push(letter);
    reader?.noteArrival();
    if (registration) standby?.propose({ time: phone.clock.now, midlet: registration.midlet, cause: registration.url });
    return true;
  }
}

export const MAILBOX = new Service<Mailbox, Phone>(() => new Mailbox(), { id: "mailbox", type: "Mailbox" });

/** The one spelling of a server connection's URL. Undefined for any other. */
export function boxOf(url: string): string | undefined {
  const [, scheme, port] = /^(sms|cbs|mms):\/\/:([\w.]{1,32})$/i.exec(url.trim()) ?? [];
  if (!scheme) return undefined;
  if (scheme.toLowerCase() === "mms") return `mms://:${port}`;
  return /^\d+$/.test(port) && +port <= 0xffff ? `${scheme.toLowerCase()}://:${+port}` : undefined;
}

/** The connections that a message could reach, the open ones first. */
export function boxesOf(phone: Phone): string[] {
  const open = standbyOf(phone) ? [] : MAILBOX.of(phone).readers.keys();
  return [...new Set([...open, ...registrationsOf(phone).flatMap(({ url }) => boxOf(url) ?? [])])];
}

/** A text from the user, who has the number of the other seat. With no `port`, it goes to the first that listens. */
export function receiveText(phone: Phone, text: string, port?: string): void {
  const box = boxesOf(phone).find((one) => port === undefined || one.endsWith(`:${port}`)) ?? "";
  const sender = `${box.slice(0, 3) || "sms"}://${numberAt(1 - AIR.of(phone).seat)}`;
  phone.enter(() => new Letter(box, sender, phone.date, text, text).arrive(phone));
}

saveAs("Letter", Letter, {
  version: 1,
  fields: { box: "string", sender: "string", date: "whole", content: "any", summary: "string" },
});

saveAs("Mailbox", Mailbox, {
  version: 1,
  fields: { letters: "List<Letter>", readers: "Map<string, Connection>" },
  check: ({ readers }) => [...readers.values()].every((reader) => "noteArrival" in reader),
});
