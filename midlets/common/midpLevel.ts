import { System } from "candybar/midp";

/** Ask before any call that MIDP 1.0 lacks, such as `setFullScreenMode` or `Manager.playTone`. */
export function hasMidp2(): boolean {
  return System.getProperty("microedition.profiles")?.includes("MIDP-2") ?? false;
}
