import type { ReadonlySignal, Signal } from "@preact/signals";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import type { Notices } from "../shell/Notices.ts";

/** As much of a view as the backups dialog uses. Only Play has a `player`. */
export interface BackupsHost {
  readonly notices: Notices;
  readonly player?: {
    readonly game: ReadonlySignal<CatalogEntry | undefined>;
    readonly isBackingUp: Signal<boolean>;
    quit(): Promise<void>;
  };
}
