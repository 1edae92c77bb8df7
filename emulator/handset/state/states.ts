import type { Suite } from "../../api/midp/Suite.ts";
import { BadInput } from "../../kernel/BadInput.ts";
import type { Handset } from "../Handset.ts";
import { isSavable, type SavableSuite } from "./Snapshot.ts";
import { readState, readStateHeader, type SavedState, writeState } from "./stateFile.ts";

export function requireSavable(suite: Suite): SavableSuite {
  if (isSavable(suite)) return suite;
  throw new BadInput(
    "only a JAR has save states: a TypeScript MIDlet's threads cannot be copied, but it can be recorded",
  );
}

const nameOf = ({ attributes }: Suite) => attributes.get("MIDlet-Name") ?? "";

/** The running phone as a file, with the one that it is paired with. */
export const saveState = (handset: Handset): Uint8Array =>
  savePhone(handset, handset.other && savePhone(handset.other));

/** One phone of a pair can also go on alone, and then finds that the other has gone. */
export function savePhone({ phone, profile, time }: Handset, secondFile?: Uint8Array): Uint8Array {
  const suite = requireSavable(phone.suite);
  const vendor = suite.attributes.get("MIDlet-Vendor") ?? "";
  const about = { name: nameOf(suite), vendor, fingerprint: suite.saving.fingerprint() };
  return writeState({
    suite: about,
    packs: suite.saving.packs(),
    device: profile,
    strict: phone.strict,
    snapshot: suite.saving.capture(phone, time),
    secondFile,
  });
}

/** Reads a file that must have been saved from this very suite. `origin` names it in an error. */
export function openState(file: Uint8Array, origin: string, suite: Suite): SavedState {
  const { saving } = requireSavable(suite);
  const { suite: saved, packs } = readStateHeader(file, origin);
  if (saved.fingerprint !== saving.fingerprint()) {
    const other = saved.name === nameOf(suite) ? "another version or MIDlet of" : "another JAR,";
    throw new BadInput(`${origin} was saved from ${other} ${JSON.stringify(saved.name)}`);
  }
  const lacking = packs.find((pack) => !saving.packs().includes(pack));
  if (lacking !== undefined)
    throw new BadInput(`${origin} needs the API ${JSON.stringify(lacking)}, which this Candybar lacks`);
  return readState(file, origin, saving);
}
