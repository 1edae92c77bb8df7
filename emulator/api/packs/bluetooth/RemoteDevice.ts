import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { once } from "../../../kernel/journal.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { Connection } from "../../midp/io/connections.ts";
import { Channel } from "./Channel.ts";
import { LINKS, type Link } from "./Link.ts";
import { otherAddress, ownAddress, RADIO, reach } from "./Radio.ts";
import { hashOfHex } from "./UUID.ts";

export class RemoteDevice {
  /** Its address. */
  readonly [internal]: string;

  constructor(address: string) {
    this[internal] = notNull(address, "the address").toUpperCase();
    if (!/^[\da-f]{12}$/i.test(address) || this[internal] === ownAddress()) {
      throw new IllegalArgumentException(`${address} is not the address of another device`);
    }
  }

  static getRemoteDevice(connection: Connection): RemoteDevice {
    const device = new RemoteDevice(otherAddress());
    linkOf(notNull(connection, "the connection"), device);
    return device;
  }

  getBluetoothAddress(): string {
    return this[internal];
  }

  getFriendlyName(alwaysAsks: boolean): string {
    const known = once(() => (!alwaysAsks && isOther(this) ? RADIO.current().heard : undefined));
    const presence = known ?? reach(this[internal]);
    if (!presence) throw new IOException("the device does not answer");
    return presence.name;
  }

  isTrustedDevice(): boolean {
    return false;
  }

  authenticate(): boolean {
    const links = linksTo(this);
    if (links.length === 0) throw new IOException("there is no connection to the device");
    for (const link of links) link.isAuthenticated = true;
    return true;
  }

  authorize(connection: Connection): boolean {
    const link = linkOf(connection, this);
    if (!link.isServer) throw new IllegalArgumentException("only a server authorizes");
    link.isAuthenticated = link.isAuthorized = true;
    return true;
  }

  encrypt(connection: Connection, isOn: boolean): boolean {
    const link = linkOf(connection, this);
    link.isAuthenticated ||= isOn;
    link.isEncrypted = isOn;
    return this.isEncrypted() === isOn;
  }

  isAuthenticated(): boolean {
    return linksTo(this).some((link) => link.isAuthenticated);
  }

  isAuthorized(connection: Connection): boolean {
    return linkOf(connection, this).isAuthorized;
  }

  isEncrypted(): boolean {
    return linksTo(this).some((link) => link.isEncrypted);
  }

  equals(other: unknown): boolean {
    return other instanceof RemoteDevice && other[internal] === this[internal];
  }

  hashCode(): number {
    return hashOfHex(this[internal]);
  }
}

const isOther = (device: RemoteDevice) => device[internal] === otherAddress();

const linksTo = (device: RemoteDevice) => (isOther(device) ? LINKS.current().live.filter(({ isUp }) => isUp) : []);

function linkOf(connection: Connection, device: RemoteDevice): Link {
  if (connection instanceof Channel && isOther(device)) return connection.openLink;
  throw new IllegalArgumentException("that is not a Bluetooth connection to the device");
}

declare({
  host: RemoteDevice,
  java: `class javax.bluetooth.RemoteDevice @api(jsr82)
    protected new(String)
    static RemoteDevice getRemoteDevice(Connection) throws IOException
    final String getBluetoothAddress()
    String getFriendlyName(boolean) throws IOException @waits
    boolean isTrustedDevice()
    boolean authenticate() throws IOException
    boolean authorize(Connection) throws IOException
    boolean encrypt(Connection, boolean) throws IOException
    boolean isAuthenticated()
    boolean isAuthorized(Connection) throws IOException
    boolean isEncrypted()
    boolean equals(Object)
    int hashCode()`,
  saved: { version: 1, fields: { [internal]: "string" } },
});
