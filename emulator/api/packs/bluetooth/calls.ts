// How a link is made.

import { saveAs } from "../../../kernel/forms.ts";
import { once } from "../../../kernel/journal.ts";
import { AIR } from "../../midp/io/Air.ts";
import { waitFor } from "../../midp/io/waitFor.ts";
import type { Phone } from "../../midp/Phone.ts";
import { BluetoothConnectionException } from "./exceptions.ts";
import { LINKS, type Link, LinkSignal, MOST_LINKS, RadioSignal } from "./Link.ts";
import type { Port } from "./Listing.ts";
import { otherAddress, PATIENCE_MS, radioOf } from "./Radio.ts";
import { PORT_FORM } from "./Server.ts";
import { TERMS_FORM, type Terms } from "./urls.ts";

const { UNKNOWN_PSM, NO_RESOURCES, FAILED_NOINFO, TIMEOUT, UNACCEPTABLE_PARAMS } = BluetoothConnectionException;

const REASONS: Readonly<Record<number, string>> = {
  [UNKNOWN_PSM]: "nothing listens at that PSM",
  [NO_RESOURCES]: `a phone may have ${MOST_LINKS} connections`,
  [FAILED_NOINFO]: "nothing listens on that channel",
  [TIMEOUT]: "no phone with that address answers",
  [UNACCEPTABLE_PARAMS]: "one end's TransmitMTU is more than the other's ReceiveMTU",
};

const refusalOf = (status: number) => new BluetoothConnectionException(status, REASONS[status]);

/** Waits for the link to open. */
export function call(address: string, port: Port, terms: Terms): Link {
  const link = once(() => {
    const links = LINKS.current();
    if (links.live.length >= MOST_LINKS) throw refusalOf(NO_RESOURCES);
    const made = links.add();
    if (address === otherAddress()) AIR.current().send(new Call(made.id, { ...port }, { ...terms }));
    return made;
  });
  waitFor(link, "answer", PATIENCE_MS);
  if (link.state !== "calling" && link.refusal === 0) return link;
  link.close();
  throw refusalOf(link.refusal || TIMEOUT);
}

/** The two phones trust each other, so any security that either asks for is granted with no PIN. */
function open(link: Link, own: Terms, other: Terms): void {
  link.state = "open";
  link.receiveMtu = own.receiveMtu;
  link.transmitMtu = own.transmitMtu || other.receiveMtu;
  link.isAuthenticated = own.authenticates || other.authenticates;
  link.isEncrypted = own.encrypts || other.encrypts;
  link.isAuthorized = link.isServer && own.authorizes;
}

class Call extends RadioSignal {
  constructor(
    private readonly linkId: number,
    private readonly port: Port,
    private readonly terms: Terms,
  ) {
    super();
  }

  arrive(phone: Phone): void {
    const { linkId, port, terms } = this;
    const radio = radioOf(phone);
    if (!radio) return;
    const links = LINKS.of(phone);
    const air = AIR.of(phone);
    const server = radio.openServers.find(
      ({ port: own }) => own.protocol === port.protocol && own.number === port.number,
    );
    if (!server) air.send(new Refusal(linkId, port.protocol === "btspp" ? FAILED_NOINFO : UNKNOWN_PSM));
    else if (links.live.length >= MOST_LINKS || server.waiting.length >= MOST_LINKS)
      air.send(new Refusal(linkId, NO_RESOURCES));
    else if (terms.transmitMtu > server.terms.receiveMtu || server.terms.transmitMtu > terms.receiveMtu) {
      air.send(new Refusal(linkId, UNACCEPTABLE_PARAMS));
    } else {
      const link = links.add(linkId);
      open(link, server.terms, terms);
      server.waiting.push(link);
      air.send(new Acceptance(linkId, terms, { ...server.terms }));
    }
  }
}

class Acceptance extends LinkSignal {
  constructor(
    linkId: number,
    private readonly callerTerms: Terms,
    private readonly serverTerms: Terms,
  ) {
    super(linkId);
  }

  protected reach(link: Link): void {
    open(link, this.callerTerms, this.serverTerms);
  }
}

class Refusal extends LinkSignal {
  constructor(
    linkId: number,
    private readonly status: number,
  ) {
    super(linkId);
  }

  protected reach(link: Link): void {
    link.state = "ended";
    link.refusal = this.status;
  }
}

saveAs("Bluetooth.Call", Call, { version: 1, fields: { linkId: "count", port: PORT_FORM, terms: TERMS_FORM } });
saveAs("Bluetooth.Acceptance", Acceptance, {
  version: 1,
  fields: { callerTerms: TERMS_FORM, serverTerms: TERMS_FORM },
});
saveAs("Bluetooth.Refusal", Refusal, { version: 1, fields: { status: "1..6" } });
