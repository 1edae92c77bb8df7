import type { Reply } from "../../api/midp/io/http/Network.ts";
import type { Phone } from "../../api/midp/Phone.ts";
import type { Consent } from "../../api/midp/security/Permissions.ts";

/** Paths are from the top of the card. */
export type CardEdit =
  /** Makes or replaces a file, whose `data` is in Base64. With none, it makes a folder. */
  | { readonly type: "putFile"; readonly path: string; readonly data?: string }
  /** A folder goes with all that is in it, and "" empties the card. */
  | { readonly type: "deleteFile"; readonly path: string };

/** What reaches a phone other than through its keys and its screen. */
export type OutsideInput =
  | CardEdit
  /** Takes the card out, and puts in the one of this stored text. */
  | { readonly type: "swapCard"; readonly text?: string }
  | { readonly type: "reply"; readonly id: number; readonly reply: Reply }
  /** Replaces what the suite is allowed, as after a state has been loaded. */
  | { readonly type: "consent"; readonly consent: Consent };

/** @internal Only a JAR has use for these, so the page's first load leaves out outside.ts, which fills this in. */
export const outside: { apply?(phone: Phone, input: OutsideInput): void } = {};
