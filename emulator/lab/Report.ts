import type { Profile } from "../handset/profile/Profile.ts";
import type { Surface } from "../raster/Surface.ts";
import type { Cause } from "./causes.ts";
import type { Finding } from "./Finding.ts";

export interface DeviceReport {
  readonly profile: Profile;
  readonly findings: readonly Finding[];
  /** When the MIDlet ended, if it did so unasked. */
  readonly endedAt?: number;
  /** Stands for the phone on the contact sheet. One that did not run has none. */
  readonly cover?: Surface;
  /** The same moments for every phone. */
  readonly pictures: readonly { readonly time: number; readonly picture: Surface }[];
}

export interface Entry extends Cause {
  /** A command that shows the first finding again. */
  readonly replay: string;
  /** The moment of the first finding, on a phone that does not have this fault. */
  readonly healthy?: { readonly profile: Profile; readonly picture: Surface };
  /** Whether the baseline lists it. */
  readonly isKnown: boolean;
}

/** What came of playing one script on several phones. */
export interface Report {
  readonly name: string;
  readonly keys: string;
  readonly entries: readonly Entry[];
  readonly devices: readonly DeviceReport[];
  readonly notTargeted: readonly Profile[];
  /** How many of a JAR's methods ran. */
  readonly reach: { readonly methods: number; readonly of: number } | undefined;
  /** What was not checked, in sentences. */
  readonly notes: readonly string[];
}
