import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { once } from "../../../kernel/journal.ts";
import { InterruptedIOException, IOException } from "../../cldc/io/exceptions.ts";
import type { Connection } from "../../midp/io/connections.ts";
import { READ_WRITE, SCHEMES } from "../../midp/io/schemes.ts";
import { waitFor } from "../../midp/io/waitFor.ts";
import { call } from "./calls.ts";
import { ServiceRegistrationException } from "./exceptions.ts";
import { PacketConnection } from "./L2CAPConnection.ts";
import type { Link } from "./Link.ts";
import { Listing, PROTOCOL_NAMES, type Protocol } from "./Listing.ts";
import { RADIO } from "./Radio.ts";
import { SerialConnection } from "./SerialConnection.ts";
import { Server } from "./Server.ts";
import { LAST_CHANNEL, parseUrl } from "./urls.ts";

const FIRST_PSM = 0x1001;
const FIRST_HANDLE = 0x10000;

export abstract class Notifier implements Connection {
  constructor(readonly server: Server) {}

  close(): void {
    this.server.close();
  }

  protected accept(): Link {
    const { server } = this;
    once(() => {
      if (!server.isOpen) throw new IOException("the notifier is closed");
      if (!server.listing.isValidFor(server.port)) {
        throw new ServiceRegistrationException("the service record has lost its classes, or changed its protocols");
      }
      server.published ??= server.listing.copy();
    });
    waitFor(server, "a client");
    const link = server.waiting.shift();
    if (!link) throw new InterruptedIOException("the notifier was closed");
    return link;
  }
}

class SerialNotifier extends Notifier {
  acceptAndOpen(): SerialConnection {
    return new SerialConnection(this.accept(), READ_WRITE);
  }
}

class PacketNotifier extends Notifier {
  acceptAndOpen(): PacketConnection {
    return new PacketConnection(this.accept());
  }
}

function freePort(protocol: Protocol, servers: readonly Server[]): number {
  for (let index = 0; index < LAST_CHANNEL; index++) {
    const number = protocol === "btspp" ? 1 + index : FIRST_PSM + 2 * index;
    if (!servers.some(({ port }) => port.number === number)) return number;
  }
  throw new IOException(`a phone may offer ${LAST_CHANNEL} services`);
}

function open(text: string, mode: number): Connection {
  const url = parseUrl(text);
  if ("address" in url) {
    const link = call(url.address, url.port, url.terms);
    return url.port.protocol === "btspp" ? new SerialConnection(link, mode) : new PacketConnection(link);
  }
  const { protocol, uuid, name, terms } = url;
  const servers = RADIO.current().openServers;
  const port = { protocol, number: freePort(protocol, servers) };
  const server = new Server(port, terms, Listing.of(FIRST_HANDLE + port.number, uuid, port, name));
  servers.push(server);
  return protocol === "btspp" ? new SerialNotifier(server) : new PacketNotifier(server);
}

for (const protocol of PROTOCOL_NAMES) SCHEMES.set(protocol, { api: "jsr82", open });

saveAs("Bluetooth.Notifier", Notifier, { version: 1, isAbstract: true, fields: { server: "Bluetooth.Server" } });

declare({
  java: `interface javax.bluetooth.L2CAPConnectionNotifier extends Connection @api(jsr82)
    L2CAPConnection acceptAndOpen() throws IOException @waits`,
});

declare({ host: PacketNotifier, java: "private class candybar.PacketNotifier implements L2CAPConnectionNotifier" });

declare({
  host: SerialNotifier,
  java: `private class candybar.SerialNotifier implements StreamConnectionNotifier
    StreamConnection acceptAndOpen() throws IOException @waits`,
});
