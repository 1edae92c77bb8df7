import { fromBase64 } from "@exodus/bytes/base64.js";
import type { JarFiles } from "../../storage/JarStore.ts";
import { REHEARSAL_JAR } from "./jar.generated.ts";

/** More take time in the menu, and made a launch hardly any quicker. */
export const TAKES = 6;

/**
 * A browser compiles code when it first runs, and that is most of a first launch. So while they wait for a JAR, the page
 * and the phone go through their parts with this one, and throw the results away.
 */
export const rehearsalJar = (): JarFiles => ({ fileName: "rehearsal.jar", jar: fromBase64(REHEARSAL_JAR) });
