import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { ConnectionNotFoundException } from "./exceptions.ts";

/** Nothing can wake a MIDlet, as on a phone without push, so nothing is ever registered. */
export class PushRegistry {
  static registerConnection(_connection: string, _midlet: string, _filter: string): void {
    throw new ConnectionNotFoundException("this phone has no push connections");
  }

  static registerAlarm(_midlet: string, _time: number | bigint): number {
    throw new ConnectionNotFoundException("this phone cannot launch a MIDlet by alarm");
  }

  static unregisterConnection(_connection: string): boolean {
    return false;
  }

  static listConnections(_available: boolean): string[] {
    return [];
  }

  static getMIDlet(_connection: string): string | null {
    return null;
  }

  static getFilter(_connection: string): string | null {
    return null;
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
