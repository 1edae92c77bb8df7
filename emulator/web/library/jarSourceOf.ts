import type { JarSource } from "../phone/protocol.ts";
import type { JarEntry, JarFiles } from "../storage/JarStore.ts";

export function jarSourceOf(suite: JarEntry, files: JarFiles, midlet: number): JarSource {
  const attributes = Object.entries({ "MIDlet-Name": suite.suiteName ?? suite.name, "MIDlet-Vendor": suite.vendor });
  return { ...files, midlet, attributes, savesKey: suite.savesKey };
}
