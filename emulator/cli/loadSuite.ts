import type { Suite } from "../api/midp/Suite.ts";
import { parseProfile } from "../handset/profile/Profile.ts";
import { isJava } from "./java/options.ts";
import { javaProjectModule } from "./onDemand/java.ts";
import { openSuite, suiteOfJar } from "./openSuite.ts";
import { findProfile, PROFILE_PARTS } from "./profiles.ts";

export interface LoadOptions {
  /** Which MIDlet of a JAR or of Java sources, by its number from 1 or its name. The first, unless given. */
  readonly midlet?: number | string;
  /** The handset to compile Java sources for: a profile's id, or a profile as its JSON file has it. */
  readonly device?: string | object;
  /** The charset of Java sources, unless it is UTF-8. */
  readonly encoding?: string;
  /** More symbols for `//#if` in Java sources. */
  readonly defines?: Readonly<Record<string, string | number | boolean>>;
}

/** Loads a MIDlet by a built-in name, from a `.jar`, `.jad`, `.java` or `.ts` file, or from a folder of Java sources. */
export function loadSuite(path: string, { midlet, device, ...settings }: LoadOptions = {}): Suite {
  if (!isJava(path)) return openSuite(path, midlet).suite;
  const { JavaProject } = javaProjectModule();
  const project = new JavaProject(path, settings);
  const profile =
    typeof device === "string" ? findProfile(device) : device && parseProfile(device, "the profile", PROFILE_PARTS);
  return suiteOfJar((profile ? project.buildFor(profile) : project.buildForAny()).contents, midlet);
}
