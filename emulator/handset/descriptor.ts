import { utf8toStringLoose } from "@exodus/bytes/utf8.js";

/** One `MIDlet-n` attribute. */
export interface MidletEntry {
  readonly name: string;
  readonly icon: string;
  readonly className: string;
}

/** Reads the attributes of a JAD. A line that starts with a space continues the one before, as in a manifest. */
export function parseDescriptor(bytes: Uint8Array): Map<string, string> {
  const attributes = new Map<string, string>();
  const text = utf8toStringLoose(bytes).replace(/\r\n?/g, "\n");
  // An indented attribute of MIDP's own is a slip of the editor, not a continuation.
  for (const line of text.replace(/\n (?!\s*(MIDlet|MicroEdition)-[\w-]+\s*:)/g, "").split("\n")) {
    const colon = line.indexOf(":");
    if (colon > 0) attributes.set(line.slice(0, colon).trim(), line.slice(colon + 1).trim());
  }
  return attributes;
}

export function firstMidlet(attributes: ReadonlyMap<string, string>): MidletEntry | undefined {
  const [name, icon, className] = (attributes.get("MIDlet-1") ?? "").split(",").map((part) => part.trim());
  return className ? { name, icon, className } : undefined;
}
