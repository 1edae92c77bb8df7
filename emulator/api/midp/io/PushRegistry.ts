import { requireApi } from "../../cldc/requireApi.ts";
import { ConnectionNotFoundException } from "./exceptions.ts";

/** Nothing can wake a MIDlet, as on a phone without push, so nothing is ever registered. */
export class PushRegistry {
  static registerConnection(_connection: string, _midlet: string, _filter: string): void {
    requireApi("MIDP 2.0", "PushRegistry");
    throw new ConnectionNotFoundException("this phone has no push connections");
  }

  static registerAlarm(_midlet: string, _time: number | bigint): number {
    requireApi("MIDP 2.0", "PushRegistry");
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
