import { toBase64 } from "@exodus/bytes/base64.js";
import type { CatalogEntry } from "../suite/Catalog.ts";
import { catalogEntry } from "../suite/typescript/catalogEntry.ts";
import type { JarFiles } from "./jarFiles.ts";
import type { PackedFile } from "./packedFile.ts";

const ID = "local";

/** The JAR or the packed game that `candybar FILE` offers to the page. */
export class ServedJar {
  readonly entry: CatalogEntry;
  /** By the path of each in the site. */
  readonly files = new Map<string, Buffer>();

  constructor(game: JarFiles | PackedFile) {
    const isJar = "jar" in game;
    this.entry = isJar ? entryOf(game) : { ...catalogEntry(ID, game.source), jar: true };
    this.files.set("/suites/local.jar", isJar ? game.jar : game.bytes);
    // An empty JAD changes nothing, and spares the page a failed request.
    this.files.set("/suites/local.jad", (isJar && game.jad) || Buffer.alloc(0));
  }
}

function entryOf({ contents: { attributes, resources, midlets, fileName } }: JarFiles): CatalogEntry {
  const icon = resources.get(midlets[0].icon.replace(/^\/+/, ""));
  return {
    id: ID,
    name: attributes.get("MIDlet-Name") ?? fileName,
    description: attributes.get("MIDlet-Description") ?? "",
    icon: icon ? toBase64(icon) : null,
    jar: true,
  };
}
