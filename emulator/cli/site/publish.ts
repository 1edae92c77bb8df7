import { statSync } from "node:fs";
import { decodeIcon } from "../../handset/gamesMenu.ts";
import { plural } from "../../handset/plural.ts";
import { BadInput } from "../../kernel/BadInput.ts";
import { decodeImage } from "../../raster/codecs/decodeImage.ts";
import type { Surface } from "../../raster/Surface.ts";
import { attempt, BUILT_SITE, readBytes } from "../files.ts";
import type { JAVA_OPTIONS } from "../java/options.ts";
import { type Options, type Output, readDevice } from "../options.ts";
import { plain } from "../table.ts";
import { assembleSite } from "./assembleSite.ts";
import { type Entry, keyOf, openEntry } from "./openEntry.ts";
import { hashOf } from "./release.ts";
import { writeFolder, writeZip } from "./writeSite.ts";

const MOST_ICON_MEBIBYTES = 8;

type Wishes = Options<typeof JAVA_OPTIONS> &
  Partial<Record<"device" | "title" | "description" | "icon" | "id", string>>;

/** `built` is the folder of the full site, from which the code is copied. */
export async function publish(
  midlets: string[],
  out: string,
  wishes: Wishes,
  output: Output,
  built = BUILT_SITE,
): Promise<void> {
  const entries = await openEntries(midlets, wishes, output);
  const [{ game }] = entries;
  const isAlone = entries.length === 1;
  const isZip = /\.zip$/i.test(out);
  const title = wishes.title?.trim() || (isAlone ? game.name : "Games");
  const files = assembleSite(built, entries, {
    title,
    description: wishes.description ?? (isAlone ? game.description : "Choose a game on the phone."),
    icon: wishes.icon === undefined ? decodeIcon(game.icon) : readIcon(wishes.icon),
    // itch.io serves each upload from a new folder, where the last one's saves would not be found.
    id:
      wishes.id ??
      (isZip
        ? hashOf(keyOf(entries[0]))
            .replace(/^\w+-|\W/g, "")
            .slice(0, 16)
        : undefined),
  });
  if (isZip) writeZip(out, files);
  else writeFolder(out, files);
  const size = [...files.values()].reduce((sum, content) => sum + Buffer.byteLength(content), 0);
  output.out(`Wrote ${plain(title)} to ${out}: ${plural(files.size, "file")}, ${Math.ceil(size / 1024)} KB\n`);
}

async function openEntries(midlets: string[], wishes: Wishes, output: Output): Promise<Entry[]> {
  const device = wishes.device === undefined ? undefined : readDevice(wishes.device);
  const entries: Entry[] = [];
  const idFor = (name: string) => {
    const stem = (name.toLowerCase().match(/[a-z\d]+/g) ?? ["game"]).join("-").slice(0, 40);
    const isTaken = (id: string) => id === "index" || entries.some(({ game }) => game.id === id);
    let id = stem;
    for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
    return id;
  };
  for (const midlet of midlets) {
    const entry = await openEntry(midlet, { device, java: wishes, idFor }, output);
    const twin = midlets[entries.findIndex((other) => keyOf(other) === keyOf(entry))];
    if (twin) throw new BadInput(`${twin} and ${midlet} have the same name and vendor, and would share their saves`);
    entries.push(entry);
  }
  return entries;
}

function readIcon(path: string): Surface {
  if (attempt(`read ${path}`, () => statSync(path)).size > MOST_ICON_MEBIBYTES * 2 ** 20)
    throw new BadInput(`${path} is larger than the limit of ${MOST_ICON_MEBIBYTES} MB for an icon`);
  const bytes = readBytes(path);
  try {
    return decodeImage(bytes);
  } catch (error) {
    throw new BadInput(`${path} is no picture that can be an icon: ${(error as Error).message}`);
  }
}
