import { toBase64 } from "@exodus/bytes/base64.js";
import { encodePng } from "../../handset/pictures.ts";
import { suggestHandset } from "../../handset/profile/suggestHandset.ts";
import { decodeImage } from "../../raster/codecs/decodeImage.ts";
import type { JarContents } from "../../suite/jar/readJar.ts";
import { studyJar } from "../../suite/jar/studyJar.ts";
import { PROFILES } from "../profiles.ts";
import type { JarEntry } from "../storage/JarStore.ts";

/** Every icon is read whenever the page opens. */
const LARGEST_ICON = 256;
const LONGEST_DESCRIPTION = 160;

export async function describeJar(contents: JarContents, id: string): Promise<JarEntry> {
  await contents.classes.loadPacks();
  const { attributes, midlets } = contents;
  const [name = "", vendor = ""] = ["MIDlet-Name", "MIDlet-Vendor"].map((key) => attributes.get(key));
  const description = shorten(attributes.get("MIDlet-Description") || `By ${vendor}`);
  const parts = midlets.map((midlet, index) => ({
    id: `${id}-${index + 1}`,
    name: midlet.name,
    description,
    icon: iconAt(midlet.icon, contents),
    jar: true,
  }));
  const { profile, reasons } = suggestHandset(contents, PROFILES);
  return {
    id,
    name,
    vendor,
    description,
    icon: parts[0].icon ?? iconAt(attributes.get("MIDlet-Icon") ?? "", contents),
    jar: true,
    midlets: parts.length > 1 ? parts : undefined,
    lacking: studyJar(contents).lacking,
    suggestion: { device: profile.id, reason: reasons.join(" ") },
  };
}

const shorten = (text: string) =>
  text.length > LONGEST_DESCRIPTION ? `${text.slice(0, LONGEST_DESCRIPTION).trimEnd()}…` : text;

/** Encoded afresh, since phones read formats and damaged files that browsers do not. A game needs no icon. */
function iconAt(path: string, { resources }: JarContents): string | null {
  const wanted = path.replace(/^\/+/, "").toLowerCase();
  const bytes = [...resources].find(([name]) => name.toLowerCase() === wanted)?.[1];
  try {
    const icon = bytes && decodeImage(bytes);
    return icon && Math.max(icon.width, icon.height) <= LARGEST_ICON ? toBase64(encodePng(icon)) : null;
  } catch {
    return null;
  }
}
