import type { Suite } from "../api/midp/Suite.ts";
import { jarSuite, textOf } from "../handset/jarSuite.ts";
import { BadInput } from "../kernel/BadInput.ts";
import * as elementary from "../kernel/elementary.ts";
import type { JarContents } from "../suite/jar/readJar.ts";
import { codeOf, linkSuite } from "../suite/typescript/linkSuite.ts";
import { compileRunnable } from "./compileSuite.ts";
import { chooseMidlet, openJar } from "./jarFiles.ts";
import { m3gModule } from "./onDemand/packs.ts";
import { isPackedName } from "./packedFile.ts";
import { withGlyphs } from "./withGlyphs.ts";

export const suiteOfJar = (jar: JarContents, midlet?: number | string): Suite =>
  withGlyphs(jarSuite(jar, chooseMidlet(jar, midlet)), textOf(jar));

/** Opens any `MIDLET` but Java sources, to run in this process. */
export function openSuite(path: string, midlet?: number | string): { suite: Suite; jar?: JarContents } {
  if (isPackedName(path)) {
    throw new BadInput(
      `${path} is anyone's JavaScript, so it runs only in the page's sandbox. Play it with: candybar ${path}`,
    );
  }
  const jar = openJar(path)?.contents;
  if (jar) return { suite: suiteOfJar(jar, midlet), jar };
  if (midlet !== undefined) throw new BadInput(`only a JAR has MIDlets to choose from, and ${path} is not one`);
  const source = compileRunnable(path);
  return { suite: withGlyphs(linkSuite(source, { m3g: m3gModule(), elementary }), codeOf(source)) };
}
