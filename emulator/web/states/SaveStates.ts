import { signal } from "@preact/signals";
import type { Frame } from "../phone/protocol.ts";
import { News } from "../play/News.ts";
import { download } from "../shell/download.ts";
import type { Notices } from "../shell/Notices.ts";
import { causeOf } from "../storage/failures.ts";
import type { Capture, StateAnswer, StateQuestion, StateReport, StateRequest } from "./protocol.ts";
import { SLOT_NAMES, type Slot, type SlotId, SlotStore } from "./SlotStore.ts";

const MOST_MEBIBYTES = 128;

/** As much of the Play view as save states use. */
export interface StatesHost {
  readonly notices: Notices;
  /** The start of an exported file's name. */
  readonly gameId: string;
  ask(request: StateRequest): void;
}

/** The page's side of one launch of a JAR: its slots, and the offer to continue. */
export class SaveStates {
  readonly slots = signal<readonly Slot[]>([]);
  /** Where the player left off, until they say whether to go on from there. */
  readonly offer = signal<Slot | undefined>(undefined);
  readonly isBranched = signal(false);
  readonly motion = signal<"play" | "rewind" | "freeze">("play");
  readonly news = new News();
  /** Why the last thing asked for was not done. */
  readonly problem = signal("");

  readonly #store: SlotStore;
  readonly #waiting = new Map<number, (answer: StateAnswer) => void>();
  #tickets = 0;
  #mayAutosave = false;

  constructor(
    fingerprint: string,
    private readonly host: StatesHost,
  ) {
    this.#store = new SlotStore(fingerprint);
    void this.#unasked("Save states could not be listed", async () => {
      await this.#list();
      this.offer.value = this.slots.value.find(({ id }) => id === "auto");
      this.#mayAutosave = !this.offer.value;
    });
  }

  hear(report: StateReport): void {
    if (report.type === "answer") this.#waiting.get(report.ticket)?.(report);
    else if (report.type === "branched") this.isBranched.value = report.isBranched;
    else if (!this.#mayAutosave) return;
    else if (report.type === "left-off")
      void this.#unasked("Your place could not be saved", () => this.#put("auto", report.capture));
    else if (report.type === "finished")
      void this.#unasked("Your last place could not be forgotten", () => this.#store.remove("auto"));
  }

  move(motion: "play" | "rewind" | "freeze"): void {
    if (motion === this.motion.value) return;
    this.motion.value = motion;
    this.problem.value = "";
    this.host.ask({ type: motion });
  }

  stopRewinding(): void {
    if (this.motion.value === "rewind") this.move("play");
  }

  save(id: SlotId): Promise<void> {
    return this.#attempt("Not saved", async () => {
      const { capture } = await this.#question({ type: "save" });
      await this.#put(id, capture as Capture);
      this.news.tell(`Saved: ${SLOT_NAMES[id]}`);
    });
  }

  load(id: SlotId): Promise<void> {
    return this.#attempt("Not loaded", async () => {
      await this.#resume(await this.#fileOf(id), SLOT_NAMES[id]);
      if (id === "auto") this.closeOffer();
    });
  }

  remove(id: SlotId): Promise<void> {
    return this.#attempt("Not deleted", async () => {
      await this.#store.remove(id);
      await this.#list();
      if (id === "auto") this.closeOffer();
    });
  }

  export(id: SlotId): Promise<void> {
    const name = `${this.host.gameId.replace(".jar", "")}-${id}.state`;
    return this.#attempt("Not exported", async () => download(name, await this.#fileOf(id)));
  }

  import(file: File): Promise<void> {
    return this.#attempt("Not loaded", async () => {
      if (file.size > MOST_MEBIBYTES * 2 ** 20) throw new Error(`${file.name} is over ${MOST_MEBIBYTES} MB`);
      await this.#resume(new Uint8Array(await file.arrayBuffer()), file.name);
    });
  }

  closeOffer(): void {
    this.offer.value = undefined;
    this.#mayAutosave = true;
  }

  dismissProblem(): void {
    this.problem.value = "";
  }

  keepSaves(): void {
    this.host.ask({ type: "keep-saves" });
  }

  async #resume(file: Uint8Array, origin: string): Promise<void> {
    await this.#question({ type: "load", file, origin });
    this.move("play");
    this.news.tell(`Loaded: ${origin}`);
  }

  async #fileOf(id: SlotId): Promise<Uint8Array> {
    const file = await this.#store.fileOf(id);
    if (!file) throw new Error(`${SLOT_NAMES[id]} is empty`);
    return file;
  }

  async #put(id: SlotId, { file, handset, frame }: Capture): Promise<void> {
    await this.#store.save({ id, savedAt: Date.now(), handset, thumbnail: toPng(frame) }, file);
    await this.#list();
  }

  async #list(): Promise<void> {
    this.slots.value = await this.#store.list();
  }

  async #question(question: StateQuestion): Promise<StateAnswer> {
    const ticket = ++this.#tickets;
    this.stopRewinding();
    const answer = await new Promise<StateAnswer>((resolve) => {
      this.#waiting.set(ticket, resolve);
      this.host.ask({ ...question, ticket });
    });
    this.#waiting.delete(ticket);
    if (answer.refusal !== undefined) throw new Error(answer.refusal);
    return answer;
  }

  /** A failure of something that the player asked for is told every time. */
  #attempt(outcome: string, action: () => Promise<void>): Promise<void> {
    this.dismissProblem();
    this.news.clear();
    return action().catch((error) => {
      this.problem.value = `${outcome}: ${causeOf(error)}.`;
    });
  }

  #unasked(outcome: string, action: () => Promise<void>): Promise<void> {
    return action().catch((error) => this.host.notices.add("Storage failed", `${outcome}: ${causeOf(error)}.`));
  }
}

function toPng({ width, height, rgba }: Frame): string {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  return canvas.toDataURL();
}
