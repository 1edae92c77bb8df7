import { oneOf, saveAs } from "../../../kernel/forms.ts";
import { Service } from "../../../kernel/Service.ts";
import type { Phone } from "../Phone.ts";

/** Goes from one phone to the other. It must share nothing that can change with its sender. */
export abstract class Signal {
  /** Whether it is lost while the phones are out of each other's range. */
  abstract get needsRange(): boolean;

  /** Runs between two slices, with `phone` as the current one. Its MIDlet may have ended. */
  abstract arrive(phone: Phone): void;
}

/** There is no other phone; it is out of range; its MIDlet has ended; or that is running. */
const NEIGHBOURS = ["none", "far", "idle", "running"] as const;

export type Neighbour = (typeof NEIGHBOURS)[number];

/** A phone's side of what lies between two phones. `World` carries the signals across. */
export class Air {
  /** Which of the two it is, which decides its address and its number. */
  seat = 0;
  isAway = false;
  neighbour: Neighbour = "none";
  /** Goes up whenever `neighbour` changes. A link lasts only while this stays the same. */
  contact = 0;
  readonly outgoing: Signal[] = [];

  send(signal: Signal): void {
    if (this.neighbour !== "none") this.outgoing.push(signal);
  }

  notice(neighbour: Neighbour): void {
    if (neighbour !== this.neighbour) this.contact++;
    if (neighbour === "none") this.outgoing.length = 0;
    this.neighbour = neighbour;
  }
}

/** It has no spaces, at which some games split their messages. */
export const radioNameOf = ({ device }: Phone) => device.name.replaceAll(" ", "-");

export const AIR = new Service<Air, Phone>(() => new Air(), { id: "air", type: "Air" });

saveAs("Signal", Signal, { version: 1, isAbstract: true });

saveAs("Air", Air, {
  version: 1,
  fields: {
    seat: "0..1",
    isAway: "boolean",
    neighbour: oneOf(NEIGHBOURS),
    contact: "count",
    outgoing: "List<Signal>",
  },
});
