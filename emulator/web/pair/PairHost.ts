import type { ReadonlySignal, Signal } from "@preact/signals";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import type { Devices } from "../devices/Devices.ts";
import type { Library } from "../library/Library.ts";
import type { LinkRequests } from "../play/LinkRequests.ts";
import type { Seat } from "../play/Seat.ts";
import type { Notices } from "../shell/Notices.ts";

/** As much of the Play view as a second phone uses. It is the first phone's seat. */
export interface PairHost extends Seat {
  readonly game: ReadonlySignal<CatalogEntry | undefined>;
  readonly devices: Devices;
  readonly library: Library;
  readonly notices: Notices;
  readonly links: LinkRequests;
  readonly isFast: ReadonlySignal<boolean>;
  readonly isInterrupted: ReadonlySignal<boolean>;
  readonly isChoosingSecond: Signal<boolean>;
  readonly onCall: ReadonlySignal<boolean>;
  toggleCall(): void;
}
