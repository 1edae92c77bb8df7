// Follows the shown phones with a Lab of its own, which may stall while it replays without holding up their screens.

import { Session } from "../../handset/session/Session.ts";
import { Lab } from "../../lab/Lab.ts";
import { targetsAmong } from "../../lab/targets.ts";
import { describeReach } from "../../lab/wording.ts";
import { loadFaces } from "../phone/loadFaces.ts";
import { prepareSuite } from "../phone/prepareSuite.ts";
import { toFrame } from "../phone/toFrame.ts";
import { answerPage } from "../workers/answerPage.ts";
import type { Experiment, FindingsListener, Progress } from "./protocol.ts";

export class FindingsService {
  #lab: Lab | undefined;
  #notes: readonly string[] = [];
  #reported = new Set<object>();

  constructor(private readonly page: FindingsListener) {}

  async start({ source, profiles, strict }: Experiment): Promise<void> {
    await loadFaces(profiles);
    const suite = await prepareSuite(source);
    const { targeted, notes } = targetsAmong(profiles, suite.attributes);
    this.#notes = notes;
    this.#lab = new Lab(() => suite, targeted, { strict });
  }

  follow({ time, inputs, end }: Progress): void {
    const lab = this.#lab;
    if (!lab) return;
    new Session(lab, inputs).advanceTo(time);
    if (time >= end) lab.finish();

    const { findings } = lab;
    const added = findings
      .filter((finding) => !this.#reported.has(finding))
      .map((finding) => ({ ...finding, picture: finding.picture && toFrame(finding.picture) }));
    this.#reported = new Set(findings);
    const reach = time >= end ? lab.reach : undefined;
    this.page.checked({
      time,
      ids: findings.map(({ id }) => id),
      added,
      blindSpots: [...lab.blindSpots, ...this.#notes],
      reach: reach && describeReach(reach),
    });
  }
}

answerPage<FindingsListener>((page) => new FindingsService(page));
