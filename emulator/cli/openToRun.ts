import type { Suite } from "../api/midp/Suite.ts";
import type { Profile } from "../handset/profile/Profile.ts";
import { DEFAULT_DEVICE } from "../handset/profile/profiles.ts";
import { suggestHandset } from "../handset/profile/suggestHandset.ts";
import { announce, printJarNotes } from "./jarNotes.ts";
import type { Build, JavaProject } from "./java/JavaProject.ts";
import { openSuite, suiteOfJar } from "./openSuite.ts";
import { type Output, readDevice } from "./options.ts";
import { allProfiles } from "./profiles.ts";

/** What the command line says of one phone. */
export interface Wish {
  readonly path: string;
  readonly project: JavaProject | undefined;
  readonly midlet?: string;
  readonly device?: string;
  /** The option that names the handset. */
  readonly deviceOption: string;
  readonly recordedDevice?: Profile;
}

export interface Opened {
  readonly suite: Suite;
  /** Prints the notes on the JAR. A recording or a state has `decided` the handset already. */
  chooseDevice(decided: Profile | undefined, output: Output): Profile;
}

export function openToRun({ path, project, midlet, device, deviceOption, recordedDevice }: Wish): Opened {
  const jarBuilt = project && buildToRun(project, device, recordedDevice).contents;
  const { suite, jar } = jarBuilt ? { suite: suiteOfJar(jarBuilt, midlet), jar: jarBuilt } : openSuite(path, midlet);
  return {
    suite,
    chooseDevice(decided, output) {
      const isOpen = jar && device === undefined && !decided;
      const suggestion = isOpen ? (project?.suggest() ?? suggestHandset(jar, allProfiles())) : undefined;
      const chosen = suggestion
        ? announce(suggestion, output, deviceOption)
        : (decided ?? readDevice(device ?? DEFAULT_DEVICE));
      if (jar) printJarNotes(jar, output, { midlet: midlet === undefined });
      return chosen;
    },
  };
}

/** Only a handset that was asked for limits the APIs. That of a recording may have been a guess. */
function buildToRun(project: JavaProject, asked?: string, recorded?: Profile): Build {
  if (recorded) return project.buildFor(recorded, "phones");
  return asked === undefined ? project.buildForAny() : project.buildFor(readDevice(asked));
}
