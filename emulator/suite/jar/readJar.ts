import { BadInput } from "../../kernel/BadInput.ts";
import { hexChecksum } from "../../kernel/bytes.ts";
import { type MidletEntry, parseDescriptor } from "../descriptor.ts";
import { isPacked } from "../isPacked.ts";
import { findMidlets } from "./findMidlets.ts";
import { JarClasses } from "./JarClasses.ts";
import { unzip } from "./unzip.ts";

export const MAX_DESCRIPTOR_BYTES = 2 ** 20;

export interface JarContents {
  readonly fileName: string;
  /** Of the archive, in bytes. */
  readonly size: number;
  /** The JAD's over the manifest's. There is always a `MIDlet-Name` and a `MIDlet-Vendor`. */
  readonly attributes: ReadonlyMap<string, string>;
  /** Every file, class files too, by path without a leading slash. */
  readonly resources: ReadonlyMap<string, Uint8Array>;
  readonly classes: JarClasses;
  /** At least one. A class name has dots; an icon is a resource's name as the descriptor spells it, or empty. */
  readonly midlets: readonly MidletEntry[];
}

/** Throws `BadInput` if the bytes are not a MIDlet suite. */
export function readJar(jarBytes: Uint8Array, fileName: string, jadBytes?: Uint8Array): JarContents {
  if (isPacked(jarBytes)) throw new BadInput(`${fileName} is a packed TypeScript game, and only a JAR will do here`);
  const resources = unzip(jarBytes, fileName);
  const manifest = [...resources].find(([path]) => path.toUpperCase() === "META-INF/MANIFEST.MF")?.[1];
  const descriptors = [manifest, jadBytes].filter((bytes) => bytes !== undefined);
  if (descriptors.some((bytes) => bytes.length > MAX_DESCRIPTOR_BYTES)) {
    throw new BadInput(`${fileName} has a manifest or JAD larger than the limit of ${MAX_DESCRIPTOR_BYTES >> 20} MB`);
  }
  const attributes = new Map(descriptors.flatMap((bytes) => [...parseDescriptor(bytes)]));
  const classes = new JarClasses(resources);
  const midlets = findMidlets(attributes, classes);
  if (midlets.length === 0) throw new BadInput(`${fileName} ${whyNoMidlet(attributes, [...resources.keys()])}`);

  if (!attributes.get("MIDlet-Vendor") || !attributes.get("MIDlet-Name")) {
    // The two decide whose record stores a suite opens, so what stands in for them must be this suite's alone.
    const mark = hexChecksum(jarBytes);
    if (!attributes.get("MIDlet-Vendor")) attributes.set("MIDlet-Vendor", `Unknown ${mark}`);
    else attributes.set("MIDlet-Name", `${midlets[0].name} ${mark}`);
    if (!attributes.get("MIDlet-Name")) attributes.set("MIDlet-Name", midlets[0].name);
  }
  return { fileName, size: jarBytes.length, attributes, resources, classes, midlets };
}

function whyNoMidlet(attributes: ReadonlyMap<string, string>, paths: readonly string[]): string {
  const has = (pattern: RegExp) => paths.some((path) => pattern.test(path));
  if (attributes.has("Main-Class")) return "is a desktop Java program, not a MIDlet for a phone";
  if (has(/^AndroidManifest\.xml$/)) return "is an Android app, not a MIDlet";
  if (has(/\.class$/))
    return "holds no MIDlet: it is a desktop Java program or a library, or its MIDlet class is missing";
  if (has(/\.jar$/i)) return "is an archive with a JAR inside it; unpack it first";
  return "holds no Java classes, so it is not a MIDlet";
}
