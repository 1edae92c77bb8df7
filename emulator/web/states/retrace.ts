import { fromBase64 } from "@exodus/bytes/base64.js";
import { RECORD_STORES } from "../../api/midp/rms/RecordStores.ts";
import { formatStores, parseStores } from "../../api/midp/rms/suiteText.ts";
import { Handset } from "../../handset/Handset.ts";
import { Session } from "../../handset/session/Session.ts";
import type { SavableSuite } from "../../handset/state/Snapshot.ts";
import { openState } from "../../handset/state/states.ts";
import type { SecondState } from "../pair/openSecondState.ts";
import { bidFarewell } from "../phone/farewell.ts";
import { loadFaces } from "../phone/loadFaces.ts";
import { capture } from "./capture.ts";
import type { Capture } from "./protocol.ts";
import type { TrailEntries } from "./Trail.ts";

/** How far a phone can have run past its last footstep, in virtual time. */
const UNLOGGED_MS = 1000;
const STRIDE_MS = 20;
/** How long the replay works before it lets the Worker answer the page. */
const WORK_MS = 200;

interface Retraced {
  place: Capture;
  /** Whether the suite's stored text is one that this run wrote, or began with. */
  areSavesOwn: boolean;
  /** If so, and the replay has written: the text after the farewell. */
  saves?: string;
  leftSecondSaves?: string;
}

/**
 * Plays a dead tab's run again, to where it was and on through the farewell that it never had. Nothing is stored
 * but a second phone's exit save.
 * `read` gives the stored texts, and `areSavesOwn` says that the suite's is still as the trail's head found it.
 */
export async function retrace(
  suite: SavableSuite,
  [head, ...footsteps]: TrailEntries,
  read: (suiteKey: string) => string | undefined,
  areSavesOwn: boolean,
  openSecond: (file: Uint8Array, origin: string) => Promise<SecondState>,
): Promise<Retraced> {
  const headState = fromBase64(head.state);
  const { device, strict, snapshot, secondFile } = openState(headState, "the kept place", suite);
  const second = secondFile && (await openSecond(secondFile, "the kept place"));
  await loadFaces([device]);

  /** Set near the end of the trail, where comparing starts to be worth its cost. */
  let stored: string | undefined;
  let hasWritten = false;
  const ownText = () => formatStores(RECORD_STORES.of(handset.phone).own.stores.values());
  const compare = () => {
    areSavesOwn ||= stored !== undefined && ownText() === stored;
    return areSavesOwn;
  };
  // Storage hears of a change before it is made, so this meets every text that the dead tab can have left.
  const write = () => {
    hasWritten = true;
    compare();
  };
  const handset: Handset = new Handset({ device, strict, storage: { read, write, append: write } });
  if (second) {
    const storage = { read: (key: string) => second.phone.records.read(key), write() {} };
    handset.pairWith(new Handset({ device: second.device, strict, storage }));
    handset.other?.resume(second.phone.suite, second.snapshot);
  }
  handset.resume(suite, snapshot);

  const text = read(RECORD_STORES.of(handset.phone).own.key);
  const last = footsteps.at(-1);
  const inputs = footsteps.slice(0, -1).flatMap(({ time, input }) => (input ? [{ time, input }] : []));
  await advanceWithRests(new Session(handset, inputs), last?.time ?? handset.time);
  stored = formatStores(text === undefined ? [] : parseStores(text));
  const wasEnding = last?.input?.type === "end" && !last.input.isForOther;
  if (last?.input && !wasEnding) {
    handset.send(last.input);
    handset.advance(1);
  }

  const { thumbnail, handset: name } = head.place;
  const here = () =>
    handset.state === "destroyed" ? { thumbnail, handset: name, file: headState } : capture(handset, thumbnail);
  let place = here();
  if (!wasEnding && !compare()) {
    for (const end = handset.time + UNLOGGED_MS; handset.time < end && !compare(); ) handset.advance(STRIDE_MS);
    if (areSavesOwn) place = here();
  }
  const { other } = handset;
  let leftSecondSaves: string | undefined;
  if (other && second) {
    const { phone } = second;
    const wasAsStored = phone.isAsStored(other);
    bidFarewell(other);
    if (wasAsStored && !phone.isAsStored(other)) phone.store(other);
    if (phone.isAsStored(other) && place.file !== headState) leftSecondSaves = phone.stamp;
  }
  bidFarewell(handset);
  compare();
  return { place, leftSecondSaves, areSavesOwn, saves: areSavesOwn && hasWritten ? ownText() : undefined };
}

async function advanceWithRests(session: Session, end: number): Promise<void> {
  let restAt = performance.now() + WORK_MS;
  do {
    session.advanceTo(Math.min(end, session.time + STRIDE_MS));
    if (performance.now() < restAt) continue;
    await new Promise((resolve) => setTimeout(resolve));
    restAt = performance.now() + WORK_MS;
  } while (session.time < end);
}
