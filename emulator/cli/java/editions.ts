import type { Suite } from "../../api/midp/Suite.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import { causeId } from "../../lab/causes.ts";
import { FINDING_KINDS } from "../../lab/Finding.ts";
import type { DeviceReport } from "../../lab/Report.ts";
import type { JarContents } from "../../suite/jar/readJar.ts";
import type { Diagnostic } from "../../suite/java/Diagnostic.ts";
import { suiteOfJar } from "../openSuite.ts";
import type { JavaProject } from "./JavaProject.ts";

const ERRORS_REPORTED = 5;

/** What each handset gets. */
export interface Editions {
  readonly suites: ReadonlyMap<Profile, Suite>;
  /** That of the first handset, if it is a JAR. */
  readonly jar?: JarContents;
  /** For the handsets that get nothing. */
  readonly failures: readonly DeviceReport[];
}

/** An API that a handset lacks is left for the lab, which tells whether the game ever reaches it. */
export function editionsOf(project: JavaProject, profiles: readonly Profile[], midlet?: string): Editions {
  const byJar = new Map<JarContents, Suite>();
  const suites = new Map<Profile, Suite>();
  const failures: DeviceReport[] = [];
  for (const profile of profiles) {
    const build = project.tryBuild(profile, "phones");
    if ("jar" in build) {
      const suite = byJar.get(build.contents) ?? suiteOfJar(build.contents, midlet);
      byJar.set(build.contents, suite);
      suites.set(profile, suite);
    } else failures.push(reportOf(profile, build));
  }
  // What compiles nowhere is simply wrong, and this throws its errors.
  const [jar = project.buildFor(profiles[0], "phones").contents] = byJar.keys();
  return { suites, jar, failures };
}

function reportOf(profile: Profile, diagnostics: readonly Diagnostic[]): DeviceReport {
  const code = "does-not-compile" as const;
  const findings = diagnostics.slice(0, ERRORS_REPORTED).map(({ file, line, message }, id) => {
    const source = { class: file.replace(/\.java$/i, "").replaceAll("/", "."), method: "", file, line };
    return {
      id,
      device: profile.id,
      code,
      ...FINDING_KINDS[code],
      cause: causeId(code, undefined, `${file} ${message}`),
      message: `With this phone's symbols: ${message}.`,
      source,
      time: 0,
    };
  });
  return { profile, findings, pictures: [] };
}
