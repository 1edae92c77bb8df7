// Follows the shown phones with a Lab of its own, which may stall while it replays without holding up their screens.

import { Session } from "../../handset/session/Session.ts";
import { causesOf } from "../../lab/causes.ts";
import { healthyAt } from "../../lab/healthyAt.ts";
import { Lab } from "../../lab/Lab.ts";
import { targetsAmong } from "../../lab/targets.ts";
import { describeReach } from "../../lab/wording.ts";
import { loadFaces } from "../phone/loadFaces.ts";
import { prepareSuite } from "../phone/prepareSuite.ts";
import { toFrame } from "../phone/toFrame.ts";
import { answerPage } from "../workers/answerPage.ts";
import type { Checked, Experiment, FindingsListener, Progress } from "./protocol.ts";

export class FindingsService {
  #lab: Lab | undefined;
  #notes: readonly string[] = [];
  #reported = new Set<object>();
  /** For each cause, what its comparison was made from. */
  readonly #compared = new Map<string, string>();

  constructor(private readonly page: FindingsListener) {}

  async start({ source, profiles, strict }: Experiment): Promise<void> {
    await loadFaces(profiles);
    const suite = await prepareSuite(source);
    const { targeted, notes } = targetsAmong(profiles, suite.attributes);
    this.#notes = notes;
    this.#lab = new Lab(() => suite, targeted, { strict });
  }

  follow({ time, inputs, end, isBlind }: Progress): void {
    const lab = this.#lab;
    if (!lab) return;
    if (isBlind && lab.time === 0) lab.warnOfBlindRoute();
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
      healthy: this.#compare(lab, time >= end),
      blindSpots: [...lab.blindSpots, ...this.#notes],
      reach: reach && describeReach(reach),
    });
  }

  /** A comparison may cost a replay, so it is made again only if its cause has changed, and when all is known. */
  #compare(lab: Lab, isFinal: boolean): Checked["healthy"] {
    return causesOf(lab.findings).flatMap((cause): Checked["healthy"] => {
      const [{ id, time, picture }] = cause.findings;
      const basis = `${id} ${picture !== undefined} ${cause.devices}`;
      if (!isFinal && this.#compared.get(cause.id) === basis) return [];
      this.#compared.set(cause.id, basis);
      const healthy = healthyAt(lab, cause);
      return [[cause.id, healthy && { device: healthy.profile.id, time, picture: toFrame(healthy.picture) }]];
    });
  }
}

answerPage<FindingsListener>((page) => new FindingsService(page));
