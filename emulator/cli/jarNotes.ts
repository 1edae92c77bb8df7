import type { Profile } from "../handset/profile/Profile.ts";
import { DEFAULT_DEVICE } from "../handset/profile/profiles.ts";
import type { Suggestion } from "../handset/profile/suggestHandset.ts";
import type { JarContents } from "../suite/jar/readJar.ts";
import { studyJar } from "../suite/jar/studyJar.ts";
import { listMidlets } from "./jarFiles.ts";
import type { Output } from "./options.ts";
import { plain } from "./table.ts";

const LACKING_SHOWN = 8;

/** Says what a user should know of a JAR before it runs. */
export function printJarNotes(jar: JarContents, output: Output, open: { midlet: boolean }): void {
  const note = (text: string) => output.err(`note: ${plain(text)}\n`);
  if (open.midlet && jar.midlets.length > 1) {
    note(`running the first MIDlet; --midlet chooses from ${listMidlets(jar.midlets)}`);
  }
  const { lacking } = studyJar(jar);
  if (lacking.length > 0) {
    const more = lacking.length > LACKING_SHOWN ? ` and ${lacking.length - LACKING_SHOWN} more` : "";
    note(`not implemented: ${lacking.slice(0, LACKING_SHOWN).join(", ")}${more}. The MIDlet runs until it uses that.`);
  }
}

/** Says why a handset was chosen, unless it is the usual one. */
export function announce({ profile, reasons }: Suggestion, output: Output, option = "--device"): Profile {
  if (profile.id !== DEFAULT_DEVICE) {
    output.err(`note: running on ${profile.id}; ${option} chooses another. ${plain(reasons.join(" "))}\n`);
  }
  return profile;
}
