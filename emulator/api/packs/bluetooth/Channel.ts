import { saveAs } from "../../../kernel/forms.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { Connection } from "../../midp/io/connections.ts";
import type { Link } from "./Link.ts";

/** A connection to the other phone, of either protocol. */
export abstract class Channel implements Connection {
  isOpen = true;

  constructor(readonly link: Link) {}

  abstract close(): void;

  get openLink(): Link {
    if (!this.isOpen) throw new IOException("the connection is closed");
    return this.link;
  }
}

saveAs("Bluetooth.Channel", Channel, {
  version: 1,
  isAbstract: true,
  fields: { link: "Bluetooth.Link", isOpen: "boolean" },
});
