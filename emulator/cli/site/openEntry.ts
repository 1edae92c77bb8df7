import { toBase64 } from "@exodus/bytes/base64.js";
import { suiteKey } from "../../api/midp/rms/RecordStores.ts";
import { textOf } from "../../handset/jarSuite.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import { suggestForSource } from "../../handset/profile/suggestForSource.ts";
import { suggestHandset } from "../../handset/profile/suggestHandset.ts";
import { packedSavesKey } from "../../suite/isPacked.ts";
import { needsCjk } from "../../suite/needsCjk.ts";
import type { PublishedGame } from "../../suite/Publication.ts";
import { usesM3g } from "../../suite/typescript/apiModules.ts";
import { catalogEntry } from "../../suite/typescript/catalogEntry.ts";
import { codeOf, linkSuite, type SuiteSource } from "../../suite/typescript/linkSuite.ts";
import { compileRunnable } from "../compileSuite.ts";
import { type JarFiles, openJar } from "../jarFiles.ts";
import { announce, printJarNotes } from "../jarNotes.ts";
import { openJava } from "../java/openJava.ts";
import { isJava, type JAVA_OPTIONS } from "../java/options.ts";
import type { Options, Output } from "../options.ts";
import { openPacked } from "../packedFile.ts";
import { allProfiles } from "../profiles.ts";
import type { Need } from "./parts.ts";
import type { SiteFiles } from "./release.ts";

/** One game on its way into a site. */
export interface Entry {
  readonly game: PublishedGame;
  readonly profile: Profile;
  readonly files: SiteFiles;
  readonly needs: readonly Need[];
}

export interface EntryOptions {
  readonly device: Profile | undefined;
  readonly java: Options<typeof JAVA_OPTIONS>;
  /** Gives the id for a game of this name. */
  idFor(name: string): string;
}

export const keyOf = ({ game }: Entry) => suiteKey(game.vendor, game.name);

/** Runs none of the game's code. */
export async function openEntry(midlet: string, { device, java, idFor }: EntryOptions, output: Output): Promise<Entry> {
  const project = isJava(midlet) ? await openJava(midlet, java) : undefined;
  const jar = project ? (device ? project.buildFor(device) : project.buildForAny()) : openJar(midlet);
  if (jar) {
    printJarNotes(jar.contents, output, { midlet: false });
    const profile = device ?? announce(project?.suggest() ?? suggestHandset(jar.contents, allProfiles()), output);
    return entryOfJar(jar, profile, idFor);
  }
  const packed = openPacked(midlet);
  return entryOfSource(packed?.source ?? compileRunnable(midlet), packed?.bytes, device, idFor);
}

function entryOfJar({ jar, jad, contents }: JarFiles, profile: Profile, idFor: EntryOptions["idFor"]): Entry {
  const { attributes, midlets, resources, classes } = contents;
  const [name = "", vendor = "", description = ""] = ["Name", "Vendor", "Description"].map((key) =>
    attributes.get(`MIDlet-${key}`),
  );
  const id = idFor(name);
  const iconAt = (path = "") => {
    const wanted = path.replace(/^\/+/, "").toLowerCase();
    const bytes = [...resources].find(([other]) => other.toLowerCase() === wanted)?.[1];
    return bytes ? toBase64(bytes) : null;
  };
  const parts = midlets.map((midlet, index) => ({
    id: `${id}_${index + 1}`,
    name: midlet.name,
    description,
    icon: iconAt(midlet.icon),
    jar: true,
  }));
  const files: SiteFiles = new Map([[`suites/${id}.jar`, jar]]);
  if (jad) files.set(`suites/${id}.jad`, jad);
  return {
    game: {
      ...{ id, name, vendor, description, device: profile.id },
      icon: parts[0].icon ?? iconAt(attributes.get("MIDlet-Icon")),
      midlets: parts.length > 1 ? parts : undefined,
      files: { jar: `${id}.jar`, jad: jad && `${id}.jad` },
    },
    profile,
    files,
    needs: ["jar", ...[...classes.packs].flatMap(({ api }) => api ?? []), ...glyphsFor(contents, textOf(contents))],
  };
}

function entryOfSource(
  source: SuiteSource,
  packed: Uint8Array | undefined,
  device: Profile | undefined,
  idFor: EntryOptions["idFor"],
): Entry {
  const attributes = new Map(source.attributes);
  const [name = "", vendor = ""] = ["MIDlet-Name", "MIDlet-Vendor"].map((key) => attributes.get(key));
  const id = idFor(name);
  const is3d = usesM3g(source);
  const profile = device ?? suggestForSource(source, allProfiles()).profile;
  // With its `api`, the menu of some handsets would leave it out.
  const game = { ...catalogEntry(id, source), api: undefined, vendor, device: profile.id };
  const glyphs = glyphsFor(linkSuite(source), codeOf(source));
  if (!packed) {
    const files = new Map([[`suites/${id}.json`, JSON.stringify(source)]]);
    return { game, profile, files, needs: is3d ? ["jsr184", ...glyphs] : glyphs };
  }
  return {
    game: { ...game, files: { jar: `${id}.midlet` }, savesKey: packedSavesKey(vendor, name, "published") },
    profile,
    files: new Map([[`suites/${id}.midlet`, packed]]),
    needs: is3d ? ["sandbox", "3d-sandbox", ...glyphs] : ["sandbox", ...glyphs],
  };
}

const glyphsFor = (...suite: Parameters<typeof needsCjk>): Need[] => (needsCjk(...suite) ? ["cjk"] : []);
