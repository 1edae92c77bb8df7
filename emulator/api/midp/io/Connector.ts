import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { once } from "../../../kernel/journal.ts";
import { DataInputStream } from "../../cldc/io/DataInputStream.ts";
import { DataOutputStream } from "../../cldc/io/DataOutputStream.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { InputStream } from "../../cldc/io/InputStream.ts";
import type { OutputStream } from "../../cldc/io/OutputStream.ts";
import { Phone } from "../Phone.ts";
import type { Connection, StreamConnection } from "./connections.ts";
import { ConnectionNotFoundException } from "./exceptions.ts";
import { READ, READ_WRITE, SCHEMES, schemeNameOf, WRITE } from "./schemes.ts";

const NETWORK_SCHEMES = ["http", "https", "socket", "ssl", "datagram", "sms", "mms", "cbs"];

export class Connector {
  static readonly READ = READ;
  static readonly WRITE = WRITE;
  static readonly READ_WRITE = READ_WRITE;

  static open(url: string, mode: number = READ_WRITE, _timeouts = false): Connection {
    if (mode < READ || mode > READ_WRITE) throw new IllegalArgumentException(`${mode} is not a mode`);
    const name = schemeNameOf(url ?? "");
    if (!name) throw new IllegalArgumentException(`"${url}" does not begin with a scheme such as http:`);
    const phone = Phone.current();
    const scheme = SCHEMES.get(name);
    // A pack is only for a JAR, though the host may have loaded it anyway.
    if (!scheme || (scheme.api && !phone.suite.needs)) return refuse(name, url);
    if (scheme.api && !phone.apis.has(scheme.api)) {
      const message = `A ${name}: connection needs ${scheme.api}, which this phone lacks.`;
      if (phone.exceedLimit("missing-api", message, message, scheme.api))
        throw new ConnectionNotFoundException(message);
    }
    return once(() => scheme.open(url, mode) ?? refuse(name, url));
  }

  static openInputStream(url: string): InputStream {
    return openStream(url, READ, "openInputStream") as InputStream;
  }

  static openDataInputStream(url: string): DataInputStream {
    return new DataInputStream(Connector.openInputStream(url));
  }

  static openOutputStream(url: string): OutputStream {
    return openStream(url, WRITE, "openOutputStream") as OutputStream;
  }

  static openDataOutputStream(url: string): DataOutputStream {
    return new DataOutputStream(Connector.openOutputStream(url));
  }
}

/** A stream outlives its connection, which nobody else could close. */
function openStream(url: string, mode: number, method: "openInputStream" | "openOutputStream") {
  const connection: Connection & Partial<StreamConnection> = Connector.open(url, mode);
  const stream = once(() => connection[method]?.());
  connection.close();
  if (!stream) throw new IllegalArgumentException(`${url} has no such stream`);
  return stream;
}

function refuse(scheme: string, url: string): never {
  const isNetwork = NETWORK_SCHEMES.includes(scheme);
  const reason = isNetwork ? "no signal" : `${scheme}: connections are not implemented`;
  const phone = Phone.current();
  if (phone.isFirst(`connection ${scheme}`)) {
    phone.trace.record({ type: "warning", message: `The MIDlet tried to open ${url}. Nothing was sent: ${reason}.` });
  }
  throw isNetwork ? new IOException(reason) : new ConnectionNotFoundException(reason);
}

declare({
  host: Connector,
  java: `class javax.microedition.io.Connector @waits
    static Connection open(String) throws IOException
    static Connection open(String, int) throws IOException
    static Connection open(String, int, boolean) throws IOException
    static DataInputStream openDataInputStream(String) throws IOException
    static DataOutputStream openDataOutputStream(String) throws IOException
    static InputStream openInputStream(String) throws IOException
    static OutputStream openOutputStream(String) throws IOException`,
});
