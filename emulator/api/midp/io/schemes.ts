import type { Api } from "../device/apis.ts";
import type { Connection } from "./connections.ts";

export const READ = 1;
export const WRITE = 2;
export const READ_WRITE = 3;

/** How `Connector` opens one sort of URL. A pack adds its own, and lists their names in packs/index.ts. */
export interface Scheme {
  /** What a phone must have for it to exist there. */
  readonly api?: Api;
  /** It may wait, as kernel/journal.ts explains. Undefined means that there is no signal. */
  open(url: string, mode: number): Connection | undefined;
}

/** By the name before the colon, in lower case. */
export const SCHEMES = new Map<string, Scheme>();

export const schemeNameOf = (url: string): string | undefined => /^([a-z][a-z\d+.-]*):/i.exec(url)?.[1].toLowerCase();
