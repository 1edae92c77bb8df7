import { fromBase64 } from "@exodus/bytes/base64.js";
import { suiteKey } from "../../api/midp/rms/RecordStores.ts";
import { readPackedGame } from "../../suite/packedGame.ts";
import { catalogEntry } from "../../suite/typescript/catalogEntry.ts";
import type { SuiteSource } from "../../suite/typescript/linkSuite.ts";
import { ownSavesKeyOf } from "../packed/ownSavesKey.ts";
import type { JarFiles, Lineage } from "../storage/JarStore.ts";

/** No JAR starts from such a class, so only another packed game is ever taken for a newer copy of one. */
export const PACKED_MAIN_CLASSES = ["[packed]"];

/** A packed TypeScript game, which the library keeps as it does a JAR. */
export interface PackedContents {
  readonly source: SuiteSource;
  readonly attributes: ReadonlyMap<string, string>;
  readonly size: number;
  readonly icon: Uint8Array | undefined;
  readonly lineage: Lineage;
}

/** Runs none of the game's code. */
export async function packedContentsOf({ jar, fileName }: JarFiles): Promise<PackedContents> {
  const source = readPackedGame(jar, fileName);
  const attributes = new Map(source.attributes);
  const { name, icon } = catalogEntry("", source);
  const savesKey = await ownSavesKeyOf(jar, attributes);
  const keys = { suiteKey: suiteKey(attributes.get("MIDlet-Vendor") ?? "", name), savesKey };
  return {
    source,
    attributes,
    size: jar.length,
    icon: icon ? fromBase64(icon) : undefined,
    lineage: { name, fileName, mark: savesKey, mainClasses: PACKED_MAIN_CLASSES, ...keys },
  };
}
