// Runs the phones that the lab shows, in real time. Its clock decides when each input happened.

import { Handset } from "../../handset/Handset.ts";
import type { Input } from "../../handset/session/Input.ts";
import { Session } from "../../handset/session/Session.ts";
import { durationOf, parseScript } from "../../handset/session/script.ts";
import { explore } from "../../lab/explore/explore.ts";
import { targetsAmong } from "../../lab/targets.ts";
import { loadFaces } from "../phone/loadFaces.ts";
import { prepareSuite } from "../phone/prepareSuite.ts";
import { RealTimePacer } from "../phone/RealTimePacer.ts";
import { toFrame } from "../phone/toFrame.ts";
import { answerPage } from "../workers/answerPage.ts";
import { HEARTBEAT_MS, Lockstep } from "./Lockstep.ts";
import type { Excerpt, Experiment, ScreensListener } from "./protocol.ts";

/** The frames that all the screens in sight may send in a second. More would take the time that findings need. */
const FRAMES_PER_SECOND = 180;

export class ScreensService {
  #send: ((input: Input) => void) | undefined;
  #isBlind = false;
  readonly #outOfSight = new Set<number>();

  constructor(private readonly page: ScreensListener) {}

  async start(experiment: Experiment): Promise<void> {
    const { strict, tour } = experiment;
    const { suite, targeted, handsets } = await launch(experiment);
    const route = tour ? await finish(explore(() => suite, targeted, { strict })) : undefined;
    const script = route ? parseScript(route.keys) : [];
    this.#isBlind = route?.isBlind ?? false;
    const phones = new Lockstep(handsets, tour ? durationOf(script) : Infinity);
    this.#show(experiment, phones, new Session(phones, script));
  }

  async replay(experiment: Experiment, { inputs, from, to }: Excerpt): Promise<void> {
    const phones = new Lockstep((await launch(experiment)).handsets, to);
    const session = new Session(
      phones,
      inputs.filter(({ time }) => time < to),
    );
    await finish(skipTo(session, from));
    this.#show(experiment, phones, session);
  }

  send(input: Input): void {
    this.#send?.(input);
  }

  /** A phone that is scrolled away runs on, and sends no frames. */
  setInSight(index: number, isInSight: boolean): void {
    if (isInSight) this.#outOfSight.delete(index);
    else this.#outOfSight.add(index);
  }

  #show({ profiles }: Experiment, phones: Lockstep, session: Session): void {
    const handsets = profiles.map(({ id }) => phones.handsets.find(({ profile }) => profile.id === id));
    const shown = profiles.map(() => ({ revision: -1, time: -Infinity }));
    let reportedBeat = -1;
    const pacer = new RealTimePacer(session, () => {
      const { time, end, sent } = phones;
      const interval = (1000 * (handsets.length - this.#outOfSight.size)) / FRAMES_PER_SECOND;
      for (const [index, handset] of handsets.entries()) {
        const isDue = time >= end || (!this.#outOfSight.has(index) && time >= shown[index].time + interval);
        if (!handset || !isDue || handset.lcdRevision === shown[index].revision) continue;
        shown[index] = { revision: handset.lcdRevision, time };
        this.page.frame(index, toFrame(handset.lcd()));
      }
      const beat = Math.floor(time / HEARTBEAT_MS);
      if (beat === reportedBeat && sent.length === 0 && time < end) return;
      reportedBeat = beat;
      const states = handsets.map((handset) => handset?.state ?? "not-targeted");
      this.page.progress({ time, end, inputs: sent.splice(0), states, isBlind: this.#isBlind });
    });
    pacer.step();
    this.#send = (input) => pacer.step(() => phones.send(input));
  }
}

async function launch({ source, profiles, strict }: Experiment) {
  const suite = await prepareSuite(source);
  await loadFaces(profiles);
  const { targeted } = targetsAmong(profiles, suite.attributes);
  const handsets = targeted.map((device) => new Handset({ device, strict }));
  for (const handset of handsets) handset.launch(suite);
  return { suite, targeted, handsets };
}

function* skipTo(session: Session, time: number): Generator<void, void> {
  while (session.time < time) yield session.advanceTo(Math.min(time, session.time + HEARTBEAT_MS));
}

/** Pauses now and then, so that the page hears that the Worker lives. */
async function finish<Result>(work: Generator<void, Result>): Promise<Result> {
  for (let pausedAt = performance.now(); ; ) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() < pausedAt + HEARTBEAT_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    pausedAt = performance.now();
  }
}

answerPage<ScreensListener>((page) => new ScreensService(page));
