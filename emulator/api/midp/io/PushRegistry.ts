import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { ClassNotFoundException } from "../../../jvm/lang/errors.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import { Phone } from "../Phone.ts";
import { ConnectionNotFoundException } from "./exceptions.ts";
import { boxOf, MAILBOX } from "./Mailbox.ts";
import { keep, keptBy, numbered, type Registration, registrationsOf } from "./registrations.ts";
import { schemeNameOf } from "./schemes.ts";

const MOST_CONNECTIONS = 32;
const LONGEST_TEXT = 256;

/** An alarm or a message can start a MIDlet. */
export class PushRegistry {
  static registerConnection(url: string, midlet: string, filter: string): void {
    const scheme = schemeNameOf(url ?? "");
    if (!scheme || !filter || filter.length > LONGEST_TEXT)
      throw new IllegalArgumentException("give a URL and a filter");
    checkMidlet(midlet);
    if (!["sms", "cbs", "mms"].includes(scheme))
      throw new ConnectionNotFoundException(`${scheme}: cannot start a MIDlet`);
    if (!boxOf(url)) throw new IllegalArgumentException(`${url} is not a port of this phone's, such as sms://:5000`);
    if (registrationAt(url)) throw new IOException(`${url} is registered already`);
    const phone = Phone.current();
    const { connections } = keptBy(phone);
    if (connections.length >= MOST_CONNECTIONS) throw new IOException(`a suite may register ${MOST_CONNECTIONS}`);
    keep(phone, { connections: [...connections, { url: url.trim(), midlet, filter }] });
  }

  static unregisterConnection(url: string): boolean {
    const phone = Phone.current();
    const { connections } = keptBy(phone);
    const rest = connections.filter((one) => !isAt(one, url));
    if (rest.length < connections.length) keep(phone, { connections: rest });
    return rest.length < connections.length;
  }

  static listConnections(withInputOnly: boolean): string[] {
    const urls = registrationsOf(Phone.current()).map(({ url }) => url);
    return urls.filter((url) => !withInputOnly || MAILBOX.current().letters.some(({ box }) => box === boxOf(url)));
  }

  static getMIDlet(url: string): string | null {
    return registrationAt(url)?.midlet ?? null;
  }

  static getFilter(url: string): string | null {
    return registrationAt(url)?.filter ?? null;
  }

  static registerAlarm(midlet: string, date: number | bigint): number {
    checkMidlet(midlet);
    const phone = Phone.current();
    const { alarms } = keptBy(phone);
    const others = alarms.filter((alarm) => alarm.midlet !== midlet).slice(-MOST_CONNECTIONS);
    keep(phone, { alarms: [...others, { midlet, date: Math.min(Math.floor(Number(date)), Number.MAX_SAFE_INTEGER) }] });
    return alarms.find((alarm) => alarm.midlet === midlet)?.date ?? 0;
  }
}

const isAt = ({ url }: Registration, wanted: string | null) =>
  wanted !== null && (boxOf(url) ?? url) === (boxOf(wanted) ?? wanted);

const registrationAt = (url: string) => registrationsOf(Phone.current()).find((one) => isAt(one, url));

/** A suite with no descriptor has just one MIDlet, which any name means. */
function checkMidlet(name: string | null): void {
  const listed = numbered(Phone.current(), "MIDlet-").map(([, , className]) => className);
  if (!name || name.length > LONGEST_TEXT || (listed.length > 0 && !listed.includes(name))) {
    throw new ClassNotFoundException(`${name} is not one of the suite's MIDlets`);
  }
}

declare({
  host: PushRegistry,
  java: `class javax.microedition.io.PushRegistry @api(MIDP 2.0)
    static void registerConnection(String, String, String) throws ClassNotFoundException, IOException
    static boolean unregisterConnection(String)
    static String[] listConnections(boolean)
    static String getMIDlet(String)
    static String getFilter(String)
    static long registerAlarm(String, long) throws ClassNotFoundException, ConnectionNotFoundException`,
});
