import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import type { DataInputStream } from "../../cldc/io/DataInputStream.ts";
import type { DataOutputStream } from "../../cldc/io/DataOutputStream.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { InputStream } from "../../cldc/io/InputStream.ts";
import type { OutputStream } from "../../cldc/io/OutputStream.ts";
import { Phone } from "../Phone.ts";
import type { Connection } from "./connections.ts";
import { ConnectionNotFoundException } from "./exceptions.ts";

const NETWORK_SCHEMES = ["http", "https", "socket", "ssl", "datagram", "sms", "mms", "cbs"];

/** The phone has no signal: every connection fails to open, and no MIDlet reaches the network. */
export class Connector {
  static readonly READ = 1;
  static readonly WRITE = 2;
  static readonly READ_WRITE = 3;

  static open(name: string, mode: number = Connector.READ_WRITE, _timeouts = false): Connection {
    if (mode < Connector.READ || mode > Connector.READ_WRITE)
      throw new IllegalArgumentException(`${mode} is not a mode`);
    return refuse(name);
  }

  static openInputStream(name: string): InputStream {
    return refuse(name);
  }

  static openDataInputStream(name: string): DataInputStream {
    return refuse(name);
  }

  static openOutputStream(name: string): OutputStream {
    return refuse(name);
  }

  static openDataOutputStream(name: string): DataOutputStream {
    return refuse(name);
  }
}

function refuse(name: string | null): never {
  const scheme = /^([a-z][a-z\d+.-]*):/i.exec(name ?? "")?.[1].toLowerCase();
  if (!scheme) throw new IllegalArgumentException(`"${name}" does not begin with a scheme such as http:`);
  const isNetwork = NETWORK_SCHEMES.includes(scheme);
  const reason = isNetwork ? "no signal" : `${scheme}: connections are not implemented`;
  const phone = Phone.current();
  if (phone.isFirst(`connection ${scheme}`)) {
    phone.trace.record({ type: "warning", message: `The MIDlet tried to open ${name}. Nothing was sent: ${reason}.` });
  }
  throw isNetwork ? new IOException(reason) : new ConnectionNotFoundException(reason);
}

declare({
  host: Connector,
  java: `class javax.microedition.io.Connector
    static Connection open(String) throws IOException
    static Connection open(String, int) throws IOException
    static Connection open(String, int, boolean) throws IOException
    static DataInputStream openDataInputStream(String) throws IOException
    static DataOutputStream openDataOutputStream(String) throws IOException
    static InputStream openInputStream(String) throws IOException
    static OutputStream openOutputStream(String) throws IOException`,
});
