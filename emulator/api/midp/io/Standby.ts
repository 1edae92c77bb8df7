import { saveAs } from "../../../kernel/forms.ts";
import { Service } from "../../../kernel/Service.ts";
import { LIFECYCLE } from "../midlet/Lifecycle.ts";
import type { Phone } from "../Phone.ts";
import { keep, keptBy, registrationsOf } from "./registrations.ts";

/** The least time between the end of one MIDlet and the start of the next. */
const REST_MS = 200;
/** An alarm that rings while its MIDlet runs is lost. Games set one for "now" and quit, to restart themselves. */
const GRACE_MS = 1000;

/** `cause` is "alarm", or the connection that a message came for. */
export interface Start {
  readonly time: number;
  readonly midlet: string;
  readonly cause: string;
}

/** A phone whose MIDlet has ended, and what will start one again. */
export class Standby {
  /** Whether anything can. */
  readonly isArmed: boolean;
  time = Infinity;
  midlet = "";
  cause = "";
  private readonly earliest: number;

  constructor(phone: Phone) {
    this.earliest = phone.clock.now + REST_MS;
    const alarms = keptBy(phone).alarms.filter(({ date }) => date >= phone.date - GRACE_MS);
    // A suite that the phone refused to install has asked for nothing.
    const hasRun = LIFECYCLE.of(phone).midlet !== undefined;
    this.isArmed = hasRun && (alarms.length > 0 || registrationsOf(phone).length > 0);
    for (const { midlet, date } of alarms) this.propose({ time: date - phone.epoch, midlet, cause: "alarm" });
  }

  propose({ time, midlet, cause }: Start): void {
    if (this.isArmed && time < this.time) Object.assign(this, { time: Math.max(time, this.earliest), midlet, cause });
  }
}

const STANDBY = new Service((phone: Phone) => new Standby(phone), { id: "standby", type: "Standby" });

export const standbyOf = (phone: Phone): Standby | undefined =>
  LIFECYCLE.of(phone).state === "destroyed" ? STANDBY.of(phone) : undefined;

/** Comes before a new phone starts, in place of one on standby. */
export function pushStart(phone: Phone, { time, midlet, cause }: Start): void {
  phone.clock.idleUntil(time);
  LIFECYCLE.of(phone).className = midlet;
  phone.trace.record({ type: "push", midlet, cause });
  if (cause !== "alarm") return;
  try {
    keep(phone, { alarms: keptBy(phone).alarms.filter((alarm) => alarm.midlet !== midlet) });
  } catch {
    // The trace has said why. An alarm that is past does not ring again.
  }
}

saveAs("Standby", Standby, {
  version: 1,
  fields: { isArmed: "boolean", time: "time", midlet: "string", cause: "string", earliest: "count" },
});
