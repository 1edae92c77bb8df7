import { Handset } from "../../handset/Handset.ts";
import { encodePng } from "../../handset/pictures.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import { suggestHandset } from "../../handset/profile/suggestHandset.ts";
import { studyJar } from "../../suite/jar/studyJar.ts";
import { type JarFiles, openJar } from "../jarFiles.ts";
import { suiteOfJar } from "../openSuite.ts";
import { allProfiles } from "../profiles.ts";

export interface Trial {
  readonly path: string;
  readonly ms: number;
  /** By default, the one that suits the game. */
  readonly device: Profile | undefined;
}

export interface Outcome {
  /** It drew a frame, and no exception went uncaught. */
  readonly starts: boolean;
  readonly reason?: string;
  readonly name?: string;
  readonly vendor?: string;
  readonly version?: string;
  readonly device?: string;
  /** What it names that Candybar does not have. */
  readonly lacking?: readonly string[];
  readonly png?: Uint8Array;
}

/** Throws if the file cannot be opened. */
export function tryGame({ path, ms, device }: Trial): Outcome {
  const { contents } = openJar(path) as JarFiles;
  const handset = new Handset({ device: device ?? suggestHandset(contents, allProfiles()).profile });
  handset.launch(suiteOfJar(contents));
  handset.advance(ms);
  const [error] = handset.errors;
  const silence = handset.state === "destroyed" ? "It ended without drawing" : "It drew nothing";
  const reason = error ? `${error.message} (in ${error.callback})` : handset.frames > 0 ? undefined : silence;
  const [name, vendor, version] = ["Name", "Vendor", "Version"].map((key) => contents.attributes.get(`MIDlet-${key}`));
  return {
    ...{ starts: reason === undefined, reason, name, vendor, version },
    ...{ device: handset.profile.id, lacking: studyJar(contents).lacking },
    png: handset.frames > 0 ? encodePng(handset.lcd()) : undefined,
  };
}
