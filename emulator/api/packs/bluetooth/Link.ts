import { saveAs } from "../../../kernel/forms.ts";
import { Service } from "../../../kernel/Service.ts";
import { charge } from "../../../kernel/work.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { AIR, type Air, Signal } from "../../midp/io/Air.ts";
import type { Awaitable } from "../../midp/io/waitFor.ts";
import type { Phone } from "../../midp/Phone.ts";

/** A sender waits once this many bytes are unread, so that one which nobody reads cannot fill the memory. */
const WINDOW = 2 ** 16;
/** What each packet counts for besides its bytes. */
const PACKET_BYTES = 16;
export const MOST_LINKS = 32;

/** This phone's end of a channel, which carries packets in order until either end closes it or the phones lose touch. */
export class Link implements Awaitable<"answer" | "data" | "room"> {
  readonly air: Air = AIR.current();
  /** The other end has closed a link that is "ended". */
  state: "calling" | "open" | "ended" | "closed" = "calling";
  /** The `BluetoothConnectionException`'s status, if the call was refused. */
  refusal = 0;
  receiveMtu = 0;
  transmitMtu = 0;
  isAuthenticated = false;
  isEncrypted = false;
  isAuthorized = false;
  readonly packets: Int8Array[] = [];
  private readonly contact = this.air.contact;
  /** What it has sent that is not known to be read, and what it has read and not said so. */
  private unread = 0;
  private untold = 0;

  /** Both ends have the same `id`. Its lowest bit is the seat of the phone that called. */
  constructor(readonly id: number) {}

  get isServer(): boolean {
    return (this.id & 1) !== this.air.seat;
  }

  get isLost(): boolean {
    return this.state !== "ended" && this.contact !== this.air.contact;
  }

  get isUp(): boolean {
    return this.state === "open" && !this.isLost;
  }

  isReadyFor(need: "answer" | "data" | "room"): boolean {
    if (need === "answer") return this.state !== "calling" || this.isLost;
    return !this.isUp || (need === "data" ? this.packets.length > 0 : this.unread < WINDOW);
  }

  send(bytes: ByteArray): void {
    if (!this.isUp) throw this.failure();
    charge("byte", bytes.length);
    this.unread += bytes.length + PACKET_BYTES;
    this.air.send(new Packet(this.id, Int8Array.from(bytes)));
  }

  /** Takes the first packet, or as much of it as `most`. */
  take(most = Infinity): Int8Array {
    const [packet] = this.packets;
    if (packet.length > most) this.packets[0] = packet.slice(most);
    else this.packets.shift();
    this.untold += packet.length > most ? most : packet.length + PACKET_BYTES;
    if (this.untold >= WINDOW / 4 && this.isUp) {
      this.air.send(new Receipt(this.id, this.untold));
      this.untold = 0;
    }
    return packet.length > most ? packet.slice(0, most) : packet;
  }

  noteRead(bytes: number): void {
    this.unread -= bytes;
  }

  close(): void {
    if (this.state !== "closed" && this.state !== "ended" && !this.isLost) this.air.send(new Goodbye(this.id));
    this.state = "closed";
    this.packets.length = 0;
  }

  failure(): IOException {
    if (this.state === "closed") return new IOException("the connection is closed");
    return new IOException(
      this.isLost ? "the link to the other phone is lost" : "the other phone closed the connection",
    );
  }
}

/** The links that can still get a signal. */
export class Links {
  private all: Link[] = [];
  private calls = 0;

  get live(): readonly Link[] {
    this.all = this.all.filter((link) => link.isUp || !link.isReadyFor("answer"));
    return this.all;
  }

  /** With no `id`, this phone is the caller. */
  add(id = 2 * this.calls++ + AIR.current().seat): Link {
    const link = new Link(id);
    this.all.push(link);
    return link;
  }
}

export const LINKS = new Service<Links, Phone>(() => new Links(), { id: "bluetooth links", type: "Bluetooth.Links" });

export abstract class RadioSignal extends Signal {
  get needsRange(): boolean {
    return true;
  }
}

/** From one end of a link to the other. */
export abstract class LinkSignal extends RadioSignal {
  constructor(private readonly linkId: number) {
    super();
  }

  protected abstract reach(link: Link): void;

  arrive(phone: Phone): void {
    const link = LINKS.of(phone).live.find(({ id }) => id === this.linkId);
    if (link) this.reach(link);
  }
}

class Packet extends LinkSignal {
  constructor(
    linkId: number,
    private readonly bytes: Int8Array,
  ) {
    super(linkId);
  }

  protected reach({ packets }: Link): void {
    packets.push(this.bytes);
  }
}

class Receipt extends LinkSignal {
  constructor(
    linkId: number,
    private readonly count: number,
  ) {
    super(linkId);
  }

  protected reach(link: Link): void {
    link.noteRead(this.count);
  }
}

class Goodbye extends LinkSignal {
  protected reach(link: Link): void {
    link.state = "ended";
  }
}

saveAs("Bluetooth.Link", Link, {
  version: 1,
  fields: {
    ...{ id: "count", air: "Air", contact: "count", state: "'calling'|'open'|'ended'|'closed'", refusal: "0..6" },
    ...{ receiveMtu: "count", transmitMtu: "count", packets: "List<Int8Array>", unread: "whole", untold: "count" },
    ...{ isAuthenticated: "boolean", isEncrypted: "boolean", isAuthorized: "boolean" },
  },
});
saveAs("Bluetooth.Links", Links, { version: 1, fields: { all: "List<Bluetooth.Link>", calls: "count" } });
saveAs("Bluetooth.LinkSignal", LinkSignal, { version: 1, isAbstract: true, fields: { linkId: "count" } });
saveAs("Bluetooth.Packet", Packet, { version: 1, fields: { bytes: "Int8Array" } });
saveAs("Bluetooth.Receipt", Receipt, { version: 1, fields: { count: "count" } });
saveAs("Bluetooth.Goodbye", Goodbye, { version: 1 });
