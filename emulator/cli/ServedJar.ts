import { toBase64 } from "@exodus/bytes/base64.js";
import type { CatalogEntry } from "../suite/Catalog.ts";
import type { JarFiles } from "./jarFiles.ts";

/** The JAR that `candybar x.jar` offers to the page. */
export class ServedJar {
  readonly entry: CatalogEntry;
  /** By the path of each in the site. */
  readonly files = new Map<string, Buffer>();

  constructor({ jar, jad, contents: { attributes, resources, midlets, fileName } }: JarFiles) {
    const icon = resources.get(midlets[0].icon.replace(/^\/+/, ""));
    this.entry = {
      id: "local",
      name: attributes.get("MIDlet-Name") ?? fileName,
      description: attributes.get("MIDlet-Description") ?? "",
      icon: icon ? toBase64(icon) : null,
      jar: true,
    };
    this.files.set("/suites/local.jar", jar);
    // An empty JAD changes nothing, and spares the page a failed request.
    this.files.set("/suites/local.jad", jad ?? Buffer.alloc(0));
  }
}
