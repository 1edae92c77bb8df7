import { toBase64 } from "@exodus/bytes/base64.js";
import { CARD_KEY } from "../../api/midp/card/Card.ts";
import { RECORD_STORES } from "../../api/midp/rms/RecordStores.ts";
import { formatStores } from "../../api/midp/rms/suiteText.ts";
import type { Input } from "../../handset/session/Input.ts";
import type { RewindableSession } from "../../handset/session/RewindableSession.ts";
import type { SavableSuite } from "../../handset/state/Snapshot.ts";
import { BadInput } from "../../kernel/BadInput.ts";
import { openSecondState } from "../pair/openSecondState.ts";
import type { Game, SecondPhone } from "../pair/SecondPhone.ts";
import type { BrowserStorage, SavesOwner } from "../storage/BrowserStorage.ts";
import { causeOf, isDenied } from "../storage/failures.ts";
import { stampOf } from "../storage/stampOf.ts";
import { capture } from "./capture.ts";
import { retrace } from "./retrace.ts";
import { placesIn, type Slot, SlotStore } from "./SlotStore.ts";
import { StandIn } from "./StandIn.ts";
import { type Standing, TRAIL_VERSION, Trail, type TrailEntries, takeDeadTrails } from "./Trail.ts";

/** In virtual time: how often the trail says how far the phone has got. */
const FOOTSTEP_MS = 100;
/** By then a game has shown its first frame. */
const FIRST_FOOTSTEP_MS = 500;
/** A call can last for hours, which a replay should not have to sit through. */
const LONGEST_TRAIL_IN_CALL_MS = 10_000;

export type Ender = "player" | "midlet" | "phone";

const newPlaceId = () => `auto-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;

const isPlay = (input: Input | undefined) => input !== undefined && ("key" in input || "x" in input || "text" in input);

/**
 * The rule that a player never loses progress: however a run of a JAR stops, its place is stored and then the game gets
 * its farewell. A run that is ended does so itself. One whose tab dies leaves a trail, and the next launch does it.
 */
export class Progress {
  /** The latest place that there was at launch. */
  offer: Slot | undefined;
  /** The game of the second phone, which is part of the place. */
  second: SecondPhone | undefined;
  readonly records: StandIn;
  readonly slots: SlotStore;

  #id = newPlaceId();
  #standing: Standing = { hasPlace: true };
  #trail: Trail | undefined;
  #kept: { place: Slot; file: Uint8Array; time: number } | undefined;
  #lastFootstep = 0;
  #hasPlayed = false;
  #hasWrittenSinceKept = false;

  /** `onStored` hears of each attempt to store the place, with the problem if there was one. */
  constructor(
    private readonly suite: SavableSuite,
    readonly owner: SavesOwner,
    private readonly storage: BrowserStorage,
    private readonly onStored: (problem: string | undefined) => void,
  ) {
    this.slots = new SlotStore(suite.saving.fingerprint(), storage.facilities.slots);
    this.records = new StandIn(storage, () => {
      this.#hasWrittenSinceKept = true;
      if (this.#hasPlayed) this.#standing.follows = undefined;
    });
  }

  /** Before the launch. Finishes what dead tabs have left, and finds the place to offer. */
  async open(): Promise<void> {
    const { facilities } = this.storage;
    const { fingerprint } = this.slots;
    await takeDeadTrails(facilities, fingerprint, (trail) => this.#finish(trail)).catch((error) =>
      this.#tell("Your last place could not be brought up to date", error),
    );
    try {
      [this.offer] = placesIn(await this.slots.list());
    } catch (error) {
      this.#tell("Your last place could not be read", error);
    }
    const follows = this.offer?.leftSaves === this.#stamp() ? this.offer?.id : undefined;
    this.#standing = { hasPlace: !this.offer, follows };
    this.#trail = await Trail.begin(facilities, fingerprint, this.#id);
  }

  /** Begins the trail, unless it has begun. Until the first input there is nothing to lose, so a launch need not wait for it. */
  beginTrail(session: RewindableSession): void {
    if (!this.#kept) this.#take(session);
  }

  /** Takes the present as the place. The trail starts afresh from it, so this must follow every jump in time. */
  keep(session: RewindableSession): void {
    const { place, file } = this.#take(session);
    void this.#store(this.#standing, place, file);
  }

  #take(session: RewindableSession): { place: Slot; file: Uint8Array } {
    const { file, ...shown } = capture(session.handset, this.thumbnail);
    const { savesKey } = this.owner;
    const leftSecondSaves = session.second?.storage.isBranched ? undefined : this.second?.stamp;
    const stamps = { leftSaves: this.#stampFor(session), leftSecondSaves };
    const place = { ...shown, id: this.#id, savedAt: Date.now(), savesKey, ...stamps };
    this.#kept = { place, file, time: session.time };
    this.#lastFootstep = session.time;
    this.#hasWrittenSinceKept = false;
    this.#trail?.restart({ version: TRAIL_VERSION, ...this.#standing, place, state: toBase64(file) });
    return this.#kept;
  }

  /** Whether `keep` has anything new to keep. */
  isBehind({ time, handset }: RewindableSession): boolean {
    return handset.inCall ? this.#hasWrittenSinceKept : time !== this.#kept?.time;
  }

  /** Those that are running. */
  get games(): Game[] {
    const first = { suite: this.suite, owner: this.owner };
    return this.second ? [this.second, first] : [first];
  }

  get thumbnail(): string | undefined {
    return this.#kept?.place.thumbnail;
  }

  /** Before the phone gets it. */
  noteInput(session: RewindableSession, input: Input): void {
    this.beginTrail(session);
    if (isPlay(input)) this.#hasPlayed = this.#standing.hasPlace = true;
    this.#trail?.add({ time: session.time, input });
  }

  noteTime(session: RewindableSession): void {
    const { time, handset } = session;
    if (time >= FIRST_FOOTSTEP_MS) this.beginTrail(session);
    if (!this.#kept || time < this.#lastFootstep + FOOTSTEP_MS) return;
    if (handset.inCall && time > this.#kept.time + LONGEST_TRAIL_IN_CALL_MS) return;
    this.#lastFootstep = time;
    this.#trail?.add({ time });
  }

  /** After a load. A place goes on saving if nothing but its own farewell, and this launch, has written since. */
  noteLoad(session: RewindableSession, slot: Slot | undefined): void {
    // A place is of one game, and must not undo what has happened to the card since.
    if (slot && placesIn([slot]).length > 0 && RECORD_STORES.of(session.handset.phone).holds(CARD_KEY)) {
      session.receive({ type: "swapCard", text: this.storage.read(CARD_KEY) });
      session.rejoinSaves();
    }
    if (slot && (slot.id === this.#standing.follows || slot.leftSaves === this.#stamp())) {
      const { key, stores } = RECORD_STORES.of(session.handset.phone).own;
      this.records.standIn(key, formatStores(stores.values()));
      session.rejoinSaves();
    }
    if (session.second && this.second && slot?.leftSecondSaves === this.second.stamp) {
      this.second.trust(session.second.handset);
      session.rejoinSaves();
    }
    if (slot && slot.id === this.offer?.id) this.giveUpOffer();
    this.#hasPlayed = this.#standing.hasPlace = true;
  }

  /** The place on offer goes when this run's is stored. */
  giveUpOffer(): void {
    const { offer } = this;
    this.#standing = { hasPlace: true, replaces: offer && { id: offer.id, savedAt: offer.savedAt } };
  }

  /** The place stays good for the second phone's saves, if nothing but its farewell has written since. */
  dismissSecond(bidFarewell: () => void): void {
    const [kept, before] = [this.#kept, this.second?.stamp];
    bidFarewell();
    if (kept && kept.place.leftSecondSaves === before)
      kept.place = { ...kept.place, leftSecondSaves: this.second?.stamp };
    this.second = undefined;
  }

  /** Push has started a MIDlet afresh. The place of the one before stays, as it would after a launch. */
  setPlaceAside(session: RewindableSession): void {
    if (!this.#kept || !this.#standing.hasPlace) return;
    const leftSaves = this.#stampFor(session);
    void this.#store(this.#standing, { ...this.#kept.place, leftSaves }, this.#kept.file);
    this.#standing = { hasPlace: false, follows: leftSaves && this.#id };
    this.#hasPlayed = false;
    this.#id = newPlaceId();
  }

  /** After the farewell. A game that quits leaves no place, and nor does one that fails before it is played. */
  async close(session: RewindableSession, endedBy: Ender | undefined): Promise<void> {
    const wasFinished = endedBy === "midlet" || (endedBy === "phone" && !this.#hasPlayed);
    const leftSaves = this.#stampFor(session);
    let isStored = true;
    if (wasFinished) isStored = await this.#forget(leftSaves);
    else if (this.#kept)
      isStored = await this.#store(this.#standing, { ...this.#kept.place, leftSaves }, this.#kept.file);
    await this.#trail?.end(isStored || wasFinished);
  }

  /** For a launch that has failed. */
  async abandon(): Promise<void> {
    await this.#trail?.end(true);
  }

  async #finish(trail: TrailEntries): Promise<void> {
    const [head, ...footsteps] = trail;
    const stored = (await this.slots.list()).find(({ id }) => id === head.place.id);
    // The trail could not be written to the end, or has been dealt with.
    if (stored && stored.savedAt > head.place.savedAt) return;
    const read = (suiteKey: string) => this.storage.read(suiteKey);
    const isSameSaves = head.place.savesKey === this.owner.savesKey;
    const openSecond = (file: Uint8Array, origin: string) => openSecondState(file, origin, this.games, this.storage);
    const retraced = await retrace(this.suite, trail, read, head.place.leftSaves === this.#stamp(), openSecond).catch(
      (error) => {
        if (!(error instanceof BadInput)) throw error;
      },
    );
    if (!retraced) return;
    const { areSavesOwn, saves, place, leftSecondSaves } = retraced;
    if (saves !== undefined && isSameSaves) this.storage.write(this.owner.suiteKey, saves);
    const hasPlayed = footsteps.some(({ input }) => isPlay(input));
    const standing = hasPlayed ? { hasPlace: true, replaces: head.replaces } : head;
    const { file, ...shown } = place;
    const leftSaves = areSavesOwn && isSameSaves ? this.#stamp() : undefined;
    await this.#put(
      standing,
      { ...head.place, ...shown, savedAt: head.place.savedAt + 1, leftSaves, leftSecondSaves },
      file,
    );
  }

  async #put({ hasPlace, replaces, follows }: Standing, place: Slot, file: Uint8Array): Promise<void> {
    if (hasPlace) await this.slots.savePlace(place, file, replaces);
    if (follows && place.leftSaves) await this.slots.restamp(follows, place.leftSaves);
  }

  #store(standing: Standing, place: Slot, file: Uint8Array): Promise<boolean> {
    return this.#attempt("Your place could not be saved", () => this.#put(standing, place, file));
  }

  #forget(leftSaves: string | undefined): Promise<boolean> {
    const { replaces, follows } = this.#standing;
    return this.#attempt("Your last place could not be forgotten", async () => {
      await this.slots.forgetPlace(this.#id, replaces);
      if (follows && leftSaves) await this.slots.restamp(follows, leftSaves);
    });
  }

  async #attempt(failure: string, action: () => Promise<void>): Promise<boolean> {
    try {
      await action();
      this.onStored(undefined);
      return true;
    } catch (error) {
      this.#tell(failure, error);
      return false;
    }
  }

  #tell(failure: string, error: unknown): void {
    // The record stores tell of denied storage, and once is enough.
    if (!isDenied(error)) this.onStored(`${failure}: ${causeOf(error)}.`);
  }

  #stamp(): string {
    return stampOf(this.storage.read(this.owner.suiteKey) ?? "");
  }

  /** What a run has on a branch, it has not left in storage. */
  #stampFor({ storage }: RewindableSession): string | undefined {
    return storage.isBranched ? undefined : this.#stamp();
  }
}
