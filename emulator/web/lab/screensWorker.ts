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
import type { Experiment, ScreensListener } from "./protocol.ts";

export class ScreensService {
  #send: ((input: Input) => void) | undefined;

  constructor(private readonly page: ScreensListener) {}

  async start({ source, profiles, strict, tour }: Experiment): Promise<void> {
    const suite = await prepareSuite(source);
    await loadFaces(profiles);
    const { targeted } = targetsAmong(profiles, suite.attributes);
    const script = tour ? parseScript(await finish(explore(() => suite, targeted, { strict }))) : [];
    const handsets = profiles.map((device) => new Handset({ device, strict }));
    for (const handset of handsets) handset.launch(suite);
    const phones = new Lockstep(handsets, tour ? durationOf(script) : Infinity);

    const shownRevisions: number[] = [];
    let reportedBeat = -1;
    const pacer = new RealTimePacer(new Session(phones, script), () => {
      for (const [index, handset] of handsets.entries()) {
        if (handset.lcdRevision === shownRevisions[index]) continue;
        shownRevisions[index] = handset.lcdRevision;
        this.page.frame(index, toFrame(handset.lcd()));
      }
      const { time, end, sent } = phones;
      const beat = Math.floor(time / HEARTBEAT_MS);
      if (beat === reportedBeat && sent.length === 0 && time < end) return;
      reportedBeat = beat;
      this.page.progress({ time, end, inputs: sent.splice(0), states: handsets.map(({ state }) => state) });
    });
    pacer.step();
    this.#send = (input) => pacer.step(() => phones.send(input));
  }

  send(input: Input): void {
    this.#send?.(input);
  }
}

/** Pauses now and then, so that the page hears that the Worker lives. */
async function finish(exploration: Generator<void, string>): Promise<string> {
  for (let pausedAt = performance.now(); ; ) {
    const { done, value } = exploration.next();
    if (done) return value;
    if (performance.now() < pausedAt + HEARTBEAT_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    pausedAt = performance.now();
  }
}

answerPage<ScreensListener>((page) => new ScreensService(page));
