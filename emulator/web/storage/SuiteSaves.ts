import { get, update } from "idb-keyval";
import type { Facilities } from "./facilities.ts";
import { causeOf, isDenied, withTimeout } from "./failures.ts";
import type { Release } from "./locks.ts";
import {
  createSavesJournal,
  headOf,
  type SavesJournal,
  settleSaves,
  takeSavesTurn,
  UNANSWERED,
} from "./storedSaves.ts";

/** The database takes the whole text, so it follows the journal at a distance. */
const CHECKPOINT_MS = 500;

const ELSEWHERE = "this game is being played in another tab";
const STALE = "this game has saved in another tab since it started here (start it again to go on from that save)";

/** Why progress is not being kept, in words for the player. */
export interface SavingProblem {
  message: string;
  /** Starting the game again puts such a problem right. */
  isOtherTab?: boolean;
}

/**
 * One suite's text, as one tab sees it. The tab that is being played has the turn to save: it writes to a journal before
 * it answers, and refuses what that cannot take. Where there are no journals, the database follows at once, and after a
 * failure writes are refused until it has caught up.
 */
export class SuiteSaves {
  /** What the database held when it was last read or written from here. */
  #stored: string | undefined;
  #turn: { release: Release; journal?: SavesJournal } | undefined;
  /** Why a write would be refused now. */
  #refusal: string | undefined = ELSEWHERE;
  /** Where the browser stores nothing at all, a game saves to memory, as it could not otherwise be played. */
  #isDenied = false;
  #checkpointTimer: ReturnType<typeof setTimeout> | undefined;
  #queue = Promise.resolve();
  #isBusy = false;

  /** `onProblem` hears why progress is not being kept, and `undefined` when a write has been kept. */
  constructor(
    private readonly facilities: Facilities,
    private readonly key: string,
    private readonly onProblem: (problem: SavingProblem | undefined) => void,
    public text?: string,
  ) {}

  /** For a launch: takes the turn, and with it whatever other tabs have saved. */
  open(): Promise<void> {
    return this.#enqueue(() => this.#takeTurn(true));
  }

  /** Takes the turn back, unless another tab has used it to save. */
  async claim(): Promise<void> {
    if (this.#turn || this.#isDenied || this.#refusal === STALE) return;
    const wasUnanswered = this.#refusal === UNANSWERED;
    if (wasUnanswered && this.#isBusy) return;
    const claiming = this.#enqueue(() => this.#takeTurn(false));
    // Or every key would wait for a tab that has hung.
    if (!wasUnanswered) await claiming;
  }

  /** Leaves all in the database, and the turn to whoever wants it. */
  close(): Promise<void> {
    return this.#enqueue(async () => {
      const turn = this.#turn;
      if (!turn) return;
      this.#turn = undefined;
      this.#refusal = ELSEWHERE;
      try {
        turn.journal?.close();
        if (turn.journal) await settleSaves(this.facilities, this.key);
        else await this.#store();
        this.#stored = this.text;
      } catch (error) {
        // A journal keeps what the database did not take.
        if (turn.journal) this.#stored = this.text;
        else this.#tell(causeOf(error));
      }
      turn.release();
    });
  }

  write(text: string): void {
    this.#change(text, (journal) => journal.restart(headOf(this.key, text)));
  }

  append(more: string): void {
    const text = (this.text ?? "") + more;
    this.#change(text, (journal) => (journal.isEmpty ? journal.restart(headOf(this.key, text)) : journal.append(more)));
  }

  #change(text: string, log: (journal: SavesJournal) => void): void {
    if (this.#isDenied) {
      this.text = text;
      return;
    }
    const journal = this.#turn?.journal;
    this.#checkpointTimer ??= setTimeout(() => this.#enqueue(() => this.#checkpoint()), journal ? CHECKPOINT_MS : 0);
    try {
      if (this.#refusal) throw new Error(this.#refusal);
      if (journal) log(journal);
    } catch (error) {
      this.#tell(causeOf(error));
      throw new Error(causeOf(error));
    }
    this.text = text;
    if (journal) this.onProblem(undefined);
  }

  async #takeTurn(isLaunch: boolean): Promise<void> {
    if (this.#turn) return;
    const { facilities, key } = this;
    let release: Release | undefined;
    try {
      release = await takeSavesTurn(facilities, key, () => void this.close());
      if (!release) throw new Error(UNANSWERED);
      await settleSaves(facilities, key);
      const found = await withTimeout(get<string>(key, facilities.saves));
      if (isLaunch) this.text = found;
      else if (found !== this.#stored && found !== this.text) throw new Error(STALE);
      this.#stored = found;
      this.#turn = { release, journal: await createSavesJournal(facilities, key) };
      this.#refusal = undefined;
    } catch (error) {
      release?.();
      this.#refusal = causeOf(error);
      this.#isDenied = isDenied(error);
      if (this.#isDenied)
        this.onProblem({ message: `Your progress will last only until you leave this page: ${this.#refusal}.` });
    }
  }

  async #checkpoint(): Promise<void> {
    this.#checkpointTimer = undefined;
    if (!this.#turn) return;
    const { journal } = this.#turn;
    try {
      journal?.flush();
      await this.#store();
      this.#refusal = undefined;
      if (!journal) this.onProblem(undefined);
    } catch (error) {
      if (journal) return;
      this.#refusal = causeOf(error);
      this.#tell(this.#refusal);
    }
  }

  async #store(): Promise<void> {
    const { text } = this;
    if (text === undefined || text === this.#stored) return;
    const replace = (found: string | undefined) => {
      // Without locks, this is the only sign of another tab.
      if (found !== this.#stored && found !== text) throw new Error(STALE);
      return text;
    };
    await withTimeout(update(this.key, replace, this.facilities.saves));
    this.#stored = text;
  }

  #tell(cause: string): void {
    const isOtherTab = [ELSEWHERE, STALE, UNANSWERED].includes(cause);
    this.onProblem({
      message: `Your progress could not be saved: ${cause}. What was saved before is safe.`,
      isOtherTab,
    });
  }

  #enqueue(action: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      this.#isBusy = true;
      await action();
      this.#isBusy = false;
    });
    return this.#queue;
  }
}
