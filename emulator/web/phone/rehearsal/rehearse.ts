import type { Profile } from "../../../handset/profile/Profile.ts";
import { RewindableSession } from "../../../handset/session/RewindableSession.ts";
import { requireSavable } from "../../../handset/state/states.ts";
import { FACE_NAMES } from "../../../raster/font/faceNames.ts";
import { loadFace } from "../loadFaces.ts";
import { prepareSuite } from "../prepareSuite.ts";
import { toFrame } from "../toFrame.ts";
import { rehearsalJar, TAKES } from "./rehearsalJar.ts";

/** In virtual time. The first take is long enough for its hot methods to be optimised, and the rest only start. */
const [FIRST_TAKE_MS, STEP_MS] = [200, 20];

/** Plays the rehearsal on phones that nobody sees or hears, and that store nothing. Other work gets in between its steps. */
export async function rehearse(device: Profile, isWanted: () => boolean): Promise<void> {
  // A JAR may be given any handset.
  await Promise.all(FACE_NAMES.map(loadFace));
  for (let take = 0; take < TAKES && isWanted(); take++) {
    const suite = await prepareSuite({ ...rehearsalJar(), midlet: 0, attributes: [] });
    requireSavable(suite).saving.fingerprint();
    void suite.needs?.floatingPoint;
    const session = new RewindableSession(suite, { device });
    session.takesKeyframes = true;
    session.start();
    while (session.time < (take === 0 ? FIRST_TAKE_MS : STEP_MS)) {
      await new Promise((resolve) => setTimeout(resolve));
      if (!isWanted()) return;
      session.advance(STEP_MS);
    }
    toFrame(session.handset.lcd());
  }
}
