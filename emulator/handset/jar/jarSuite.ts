import { launchMidlet } from "../../jvm/index.ts";
import type { Suite } from "../../midp/Suite.ts";
import { slashed } from "./findMidlets.ts";
import { stringsOf } from "./JarClasses.ts";
import type { JarContents } from "./readJar.ts";

/** Makes a suite of one of a JAR's MIDlets. Each phone that launches it gets a VM of its own. */
export function jarSuite({ attributes, resources, size, classes, midlets }: JarContents, midletIndex = 0): Suite {
  const className = slashed(midlets[midletIndex].className);
  return { attributes, resources, jarSize: size, createMIDlet: () => launchMidlet(classes, className) };
}

/** The string constants of a JAR's classes: its `code`, for `needsCjk`. */
export const textOf = ({ classes }: JarContents): string[] => classes.all().flatMap(stringsOf);
