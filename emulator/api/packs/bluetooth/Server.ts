import { oneOf, saveAs } from "../../../kernel/forms.ts";
import type { Awaitable } from "../../midp/io/waitFor.ts";
import type { Link } from "./Link.ts";
import { type Listing, type Port, PROTOCOL_NAMES } from "./Listing.ts";
import { TERMS_FORM, type Terms } from "./urls.ts";

export const PORT_FORM = { protocol: oneOf(PROTOCOL_NAMES), number: "count" };

/** A service that this phone offers. */
export class Server implements Awaitable<"a client"> {
  /** What other phones see, from the first `acceptAndOpen` on. */
  published: Listing | undefined;
  isOpen = true;
  /** The callers that the MIDlet has yet to accept. */
  readonly waiting: Link[] = [];

  constructor(
    readonly port: Port,
    readonly terms: Terms,
    readonly listing: Listing,
  ) {}

  isReadyFor(): boolean {
    return this.waiting.length > 0 || !this.isOpen;
  }

  close(): void {
    this.isOpen = false;
    for (const link of this.waiting.splice(0)) link.close();
  }
}

saveAs("Bluetooth.Server", Server, {
  version: 1,
  fields: {
    ...{ port: PORT_FORM, terms: TERMS_FORM, listing: "Bluetooth.Listing", published: "Bluetooth.Listing?" },
    ...{ isOpen: "boolean", waiting: "List<Bluetooth.Link>" },
  },
});
