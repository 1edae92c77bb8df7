import "../api/packs/all.generated.ts";
import type { Suite } from "../api/midp/Suite.ts";
import * as m3g from "../api/packs/m3g/index.ts";
import { jarSuite, textOf } from "../handset/jarSuite.ts";
import { BadInput } from "../kernel/BadInput.ts";
import * as elementary from "../kernel/elementary.ts";
import type { JarContents } from "../suite/jar/readJar.ts";
import { codeOf, linkSuite } from "../suite/typescript/linkSuite.ts";
import { compileSuite } from "./compileSuite.ts";
import { chooseMidlet, openJar } from "./jarFiles.ts";
import { withGlyphs } from "./withGlyphs.ts";

/** As the compiler writes a module's own, and one passed on from another. */
const DEFAULT_EXPORT = /exports\.\s*default\b|'default'/;

export const suiteOfJar = (jar: JarContents, midlet?: number | string): Suite =>
  withGlyphs(jarSuite(jar, chooseMidlet(jar, midlet)), textOf(jar));

/** Opens any `MIDLET` but Java sources. */
export function openSuite(path: string, midlet?: number | string): { suite: Suite; jar?: JarContents } {
  const jar = openJar(path)?.contents;
  if (jar) return { suite: suiteOfJar(jar, midlet), jar };
  if (midlet !== undefined) throw new BadInput(`only a JAR has MIDlets to choose from, and ${path} is not one`);
  const source = compileSuite(path);
  if (!DEFAULT_EXPORT.test(source.modules[source.entry].code)) {
    throw new BadInput(`${source.entry} has no default export: write "export default class" for its MIDlet`);
  }
  return { suite: withGlyphs(linkSuite(source, { m3g, elementary }), codeOf(source)) };
}
