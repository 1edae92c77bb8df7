import { signal } from "@preact/signals";
import type { RemotePhone } from "../phone/RemotePhone.ts";
import { News } from "../play/News.ts";
import { download } from "../shell/download.ts";
import { type Notices, STORAGE_FAILED } from "../shell/Notices.ts";
import { causeOf, isDenied } from "../storage/failures.ts";
import type { Capture, Motion, Started } from "./protocol.ts";
import { isPlace, MOST_STATE_MEBIBYTES, nameOfSlot, type Slot, SlotChanged, SlotStore } from "./SlotStore.ts";

/** As much of the Play view as save states use. */
export interface StatesHost {
  readonly notices: Notices;
  /** The start of an exported file's name. */
  readonly gameId: string;
  readonly phone: RemotePhone;
}

/** The page's side of one launch of a JAR: its slots, and the offer to continue. */
export class SaveStates {
  readonly slots = signal<readonly Slot[]>([]);
  /** Where the player left off, until they say whether to go on from there. */
  readonly offer = signal<Slot | undefined>(undefined);
  readonly isBranched = signal(false);
  readonly motion = signal<Motion>("play");
  readonly news = new News();
  /** Why the last thing asked for was not done. */
  readonly problem = signal("");
  /** A save that waits for a yes, since another tab has put a state in its slot. */
  readonly clash = signal<{ found: Slot; capture: Capture } | undefined>(undefined);

  readonly #store: SlotStore;
  /** Until the game ends. A state that is still being read then must not reach the next one. */
  #phone: RemotePhone | undefined;
  #saving = Promise.resolve();
  /** The slots as the player last saw them, or this tab left them. Only such a state is replaced without a question. */
  #seen = new Map<string, Slot>();

  constructor(
    private readonly started: Started,
    private readonly host: StatesHost,
  ) {
    this.#store = new SlotStore(started.fingerprint);
    this.#phone = host.phone;
    this.offer.value = started.offer;
    void this.refresh();
  }

  close(): void {
    this.#phone = undefined;
  }

  /** Shows the slots as they are now, with whatever other tabs have saved. */
  refresh(): Promise<void> {
    return this.#list().catch((error) => {
      if (!isDenied(error))
        this.host.notices.add(STORAGE_FAILED, `Save states could not be listed: ${causeOf(error)}.`);
    });
  }

  move(motion: Motion): void {
    if (motion === this.motion.value) return;
    this.motion.value = motion;
    this.problem.value = "";
    this.#phone?.tell?.move(motion);
    if (motion === "freeze") void this.refresh();
  }

  stopRewinding(): void {
    if (this.motion.value === "rewind") this.move("play");
  }

  save(id: string): Promise<void> {
    // One at a time, or a second press would take the first one's state for another tab's.
    this.#saving = this.#saving.then(() =>
      this.#attempt("Not saved", async () => {
        const seen = this.#seen.get(id);
        await this.#put(id, await this.#ask().saveState(), seen);
      }),
    );
    return this.#saving;
  }

  settleClash(replaces: boolean): Promise<void> {
    const clash = this.clash.value;
    return this.#attempt("Not saved", async () => {
      if (clash && replaces) await this.#put(clash.found.id, clash.capture, clash.found);
    });
  }

  load(id: string): Promise<void> {
    return this.#attempt("Not loaded", async () => {
      const slot = (await this.#store.list()).find((candidate) => candidate.id === id);
      await this.#resume(await this.#fileOf(id), nameOfSlot(id), slot);
      if (slot) this.#seen.set(id, slot);
      if (id === this.offer.value?.id) this.offer.value = undefined;
    });
  }

  remove(slot: Slot): Promise<void> {
    return this.#attempt("Not deleted", async () => {
      await this.#store.remove(slot).finally(() => this.#list());
      if (slot.id === this.offer.value?.id) this.offer.value = undefined;
    });
  }

  export(id: string): Promise<void> {
    const name = `${this.host.gameId.replace(".jar", "")}-${isPlace(id) ? "auto" : id}.state`;
    return this.#attempt("Not exported", async () => download(name, await this.#fileOf(id)));
  }

  import(file: File): Promise<void> {
    return this.#attempt("Not loaded", async () => {
      if (file.size > MOST_STATE_MEBIBYTES * 2 ** 20)
        throw new Error(`${file.name} is over ${MOST_STATE_MEBIBYTES} MB`);
      await this.#resume(new Uint8Array(await file.arrayBuffer()), file.name);
    });
  }

  startAfresh(): void {
    this.offer.value = undefined;
    this.#phone?.tell?.startAfresh();
  }

  dismissProblem(): void {
    this.problem.value = "";
  }

  keepSaves(): void {
    this.#phone?.tell?.keepSaves();
  }

  async #resume(file: Uint8Array, origin: string, slot?: Slot): Promise<void> {
    await this.#ask().loadState(file, origin, slot);
    this.move("play");
    this.news.tell(`Loaded: ${origin}`);
  }

  async #fileOf(id: string): Promise<Uint8Array> {
    const file = await this.#store.fileOf(id);
    if (!file) throw new Error(`${nameOfSlot(id)} is empty`);
    return file;
  }

  async #put(id: string, capture: Capture, seen: Slot | undefined): Promise<void> {
    const { file, ...shown } = capture;
    const slot = { ...shown, id, savedAt: Date.now(), savesKey: this.started.savesKey };
    try {
      await this.#store.save(slot, file, seen);
    } catch (error) {
      if (!(error instanceof SlotChanged)) throw error;
      this.clash.value = { found: error.found, capture };
      this.slots.value = await this.#store.list();
      return;
    }
    this.#seen.set(id, slot);
    this.news.tell(`Saved: ${nameOfSlot(id)}`);
    if (this.motion.value === "freeze") await this.#list();
  }

  async #list(): Promise<void> {
    this.slots.value = await this.#store.list();
    this.#seen = new Map(this.slots.value.map((slot) => [slot.id, slot]));
  }

  #ask(): NonNullable<RemotePhone["ask"]> {
    this.stopRewinding();
    if (!this.#phone?.ask) throw new Error("the game has ended");
    return this.#phone.ask;
  }

  /** A failure of something that the player asked for is told every time. */
  #attempt(outcome: string, action: () => Promise<void>): Promise<void> {
    this.dismissProblem();
    this.news.clear();
    this.clash.value = undefined;
    return action().catch((error) => {
      this.problem.value = `${outcome}: ${causeOf(error)}.`;
    });
  }
}
