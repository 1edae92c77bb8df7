import { saveAs } from "../../../kernel/forms.ts";
import { once } from "../../../kernel/journal.ts";
import { Service } from "../../../kernel/Service.ts";
import { AIR, radioNameOf } from "../../midp/io/Air.ts";
import { type Awaitable, waitFor } from "../../midp/io/waitFor.ts";
import { LIFECYCLE } from "../../midp/midlet/Lifecycle.ts";
import { Phone } from "../../midp/Phone.ts";
import { CELLULAR_PHONE, LIMITED_DISCOVERY_BIT } from "./DeviceClass.ts";
import { RadioSignal } from "./Link.ts";
import type { Listing } from "./Listing.ts";
import type { Server } from "./Server.ts";

export const NOT_DISCOVERABLE = 0;
export const GIAC = 0x9e8b33;
export const LIAC = 0x9e8b00;
const LIMITED_MS = 60_000;
/** How long a phone waits for one that does not answer. */
export const PATIENCE_MS = 2000;

export const isAccessCode = (code: number) => code >= LIAC && code <= LIAC + 0x3f;

/** The first bits say that no maker owns these. */
const addressAt = (seat: number) => `02CA4DBA000${seat + 1}`;
export const ownAddress = () => addressAt(AIR.current().seat);
export const ownName = () => radioNameOf(Phone.current());
export const otherAddress = () => addressAt(1 - AIR.current().seat);

/** What a phone tells any other that asks. */
export class Presence extends RadioSignal {
  constructor(
    readonly name: string,
    readonly mode: number,
    readonly deviceClass: number,
    readonly listings: readonly Listing[],
  ) {
    super();
  }

  isFoundBy(accessCode: number): boolean {
    return this.mode === accessCode || (this.mode === LIAC && accessCode === GIAC);
  }

  arrive(phone: Phone): void {
    const radio = RADIO.of(phone);
    radio.heard = this;
    for (const query of radio.queries.splice(0)) query.answer = this;
  }
}

/** A phone that has the API answers even if its MIDlet never uses it. */
export const radioOf = (phone: Phone) => (phone.apis.has("jsr82") ? RADIO.of(phone) : RADIO.peek(phone));

class Hello extends RadioSignal {
  arrive(phone: Phone): void {
    const radio = radioOf(phone);
    if (radio) AIR.of(phone).send(radio.presence());
  }
}

/** One asking of the other phone. */
export class Query implements Awaitable<"the other phone"> {
  answer: Presence | undefined;

  isReadyFor(): boolean {
    return this.answer !== undefined;
  }
}

const MOST_QUERIES = 64;

/** A phone's Bluetooth. It is on, and visible until a MIDlet hides it. */
export class Radio {
  /** The latest word from the other phone. */
  heard: Presence | undefined;
  /** Whether an inquiry has found it. */
  hasFound = false;
  readonly queries: Query[] = [];
  private servers: Server[] = [];
  private lastingMode = GIAC;
  private limitedUntil = 0;

  get mode(): number {
    return Phone.current().clock.now < this.limitedUntil ? LIAC : this.lastingMode;
  }

  set mode(mode: number) {
    this.limitedUntil = mode === LIAC ? Phone.current().clock.now + LIMITED_MS : 0;
    if (mode !== LIAC) this.lastingMode = mode;
  }

  /** A MIDlet's services end with it. */
  get openServers(): Server[] {
    const hasEnded = LIFECYCLE.current().state === "destroyed";
    this.servers = this.servers.filter(({ isOpen }) => isOpen && !hasEnded);
    return this.servers;
  }

  presence(): Presence {
    const { mode } = this;
    const listings = this.openServers.flatMap(({ published }) => published?.copy() ?? []);
    const own = CELLULAR_PHONE | (mode === LIAC ? LIMITED_DISCOVERY_BIT : 0);
    const deviceClass = listings.reduce((bits, { serviceClasses }) => bits | serviceClasses, own);
    return new Presence(ownName(), mode, deviceClass, listings);
  }

  /** The query is never answered unless a phone with that address is in range. */
  ask(address = otherAddress()): Query {
    const query = new Query();
    if (address !== otherAddress()) return query;
    if (this.queries.push(query) > MOST_QUERIES) this.queries.shift();
    AIR.current().send(new Hello());
    return query;
  }
}

export const RADIO = new Service<Radio, Phone>(() => new Radio(), { id: "bluetooth", type: "Bluetooth.Radio" });

/** Asks, and waits for the answer, within a method that is declared with `@waits`. */
export function reach(address?: string): Presence | undefined {
  const query = once(() => RADIO.current().ask(address));
  return waitFor(query, "the other phone", PATIENCE_MS) ? query.answer : undefined;
}

saveAs("Bluetooth.Hello", Hello, { version: 1 });
saveAs("Bluetooth.Presence", Presence, {
  version: 1,
  fields: { name: "string", mode: "int", deviceClass: "0..16777215", listings: "List<Bluetooth.Listing>" },
});
saveAs("Bluetooth.Query", Query, { version: 1, fields: { answer: "Bluetooth.Presence?" } });
saveAs("Bluetooth.Radio", Radio, {
  version: 1,
  fields: {
    ...{ heard: "Bluetooth.Presence?", hasFound: "boolean", queries: "List<Bluetooth.Query>" },
    ...{ servers: "List<Bluetooth.Server>", lastingMode: "int", limitedUntil: "count" },
  },
});
