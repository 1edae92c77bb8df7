import type { RewindableSession } from "../../handset/session/RewindableSession.ts";
import type { Frame } from "../phone/protocol.ts";
import { toFrame } from "../phone/toFrame.ts";

const TICK_MS = 33;
/** The virtual time between two stills. */
const STEP_MS = 50;
/** How much of a tick may go on filming. */
const FILMING_MS = 20;
const LONGEST_SCENE_MS = 3000;
const STILLS_IN_HAND = 40;

interface Still {
  time: number;
  /** One for each phone. */
  frames: Frame[];
}

/**
 * Shows a session backwards. Restoring a snapshot for every picture would be slow, so it films the scene between two
 * snapshots forwards, once, while it shows the scene after that in reverse.
 */
export class Rewinder {
  /** The latest first. */
  readonly #stills: Still[] = [];
  readonly #filming: Generator<void>;
  readonly #timer = setInterval(() => this.#tick(), TICK_MS);
  #shownTime: number;

  constructor(
    private readonly session: RewindableSession,
    private readonly show: (frames: Frame[]) => void,
  ) {
    this.#shownTime = session.time;
    this.#filming = this.#film();
  }

  /** Leaves the session at the moment on show, with nothing after it. */
  finish(): void {
    clearInterval(this.#timer);
    this.session.seek(this.#shownTime);
    this.session.dropFuture();
    this.session.rejoinSaves();
  }

  #tick(): void {
    const still = this.#stills.shift();
    if (still) {
      this.#shownTime = still.time;
      this.show(still.frames);
    }
    const deadline = performance.now() + FILMING_MS;
    while (this.#stills.length < STILLS_IN_HAND && performance.now() < deadline) {
      if (this.#filming.next().done) break;
    }
  }

  *#film(): Generator<void> {
    const { session } = this;
    for (let end = session.time; end > session.earliest; ) {
      const start = Math.max(session.keyframes.before(end - 1)?.snapshot.time ?? 0, end - LONGEST_SCENE_MS);
      const scene: Still[] = [];
      // Only the restoring happens here: the way from the snapshot to the scene may be long, and is gone in steps.
      session.seek(start, () => {});
      while (session.time < end) {
        if (session.time >= start)
          scene.unshift({ time: session.time, frames: session.phones.map(({ handset }) => toFrame(handset.lcd())) });
        session.advance(Math.min(STEP_MS, (session.time < start ? start : end) - session.time));
        yield;
      }
      this.#stills.push(...scene);
      end = start;
    }
  }
}
