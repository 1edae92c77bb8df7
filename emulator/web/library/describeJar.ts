import { suggestForSource } from "../../handset/profile/suggestForSource.ts";
import { suggestHandset } from "../../handset/profile/suggestHandset.ts";
import type { JarContents } from "../../suite/jar/readJar.ts";
import { studyJar } from "../../suite/jar/studyJar.ts";
import { PROFILES } from "../profiles.ts";
import type { Details, JarEntry } from "../storage/JarStore.ts";
import type { Contents } from "./kin.ts";
import type { PackedContents } from "./packedContents.ts";

const LONGEST_DESCRIPTION = 160;
const LONGEST_VERSION = 24;

/** Each file as a PNG in base 64, or null. */
export type ConvertIcons = (files: readonly (Uint8Array | undefined)[]) => Promise<(string | null)[]>;

export const detailsOf = ({ attributes, size }: Contents): Details => ({
  version: attributes.get("MIDlet-Version")?.slice(0, LONGEST_VERSION),
  size,
});

export async function describeJar(contents: Contents, id: string, convertIcons: ConvertIcons): Promise<JarEntry> {
  if ("source" in contents) return describePacked(contents, id, convertIcons);
  const { attributes, midlets } = contents;
  const iconPaths = [attributes.get("MIDlet-Icon") ?? "", ...midlets.map(({ icon }) => icon)];
  const converting = convertIcons(iconPaths.map((path) => fileAt(path, contents)));
  await contents.classes.loadPacks();
  const { profile, reasons } = suggestHandset(contents, PROFILES);
  const { lacking } = studyJar(contents);
  const [suiteIcon, ...icons] = await converting;
  const [name = "", vendor = ""] = ["MIDlet-Name", "MIDlet-Vendor"].map((key) => attributes.get(key));
  const description = shorten(attributes.get("MIDlet-Description") || `By ${vendor}`);
  const parts = midlets.map((midlet, index) => ({
    id: `${id}-${index + 1}`,
    name: midlet.name,
    description,
    icon: icons[index],
    jar: true,
  }));
  return {
    id,
    name,
    vendor,
    description,
    icon: parts[0].icon ?? suiteIcon,
    jar: true,
    midlets: parts.length > 1 ? parts : undefined,
    lacking,
    suggestion: { device: profile.id, reason: reasons.join(" ") },
  };
}

async function describePacked(contents: PackedContents, id: string, convertIcons: ConvertIcons): Promise<JarEntry> {
  const { source, attributes, lineage } = contents;
  const vendor = attributes.get("MIDlet-Vendor") ?? "";
  const description = shorten(attributes.get("MIDlet-Description") || `By ${vendor}`);
  const { profile, reasons } = suggestForSource(source, PROFILES);
  const suggestion = { device: profile.id, reason: reasons.join(" ") };
  const [icon] = await convertIcons([contents.icon]);
  const { name, savesKey } = lineage;
  return { id, name, vendor, description, icon, jar: true, lacking: [], suggestion, savesKey };
}

const shorten = (text: string) =>
  text.length > LONGEST_DESCRIPTION ? `${text.slice(0, LONGEST_DESCRIPTION).trimEnd()}…` : text;

function fileAt(path: string, { resources }: JarContents): Uint8Array | undefined {
  const wanted = path.replace(/^\/+/, "").toLowerCase();
  return [...resources].find(([name]) => name.toLowerCase() === wanted)?.[1];
}
