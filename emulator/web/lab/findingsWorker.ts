// Follows the shown phones with a Lab of its own, which may stall while it replays without holding up their screens.

import { Session } from "../../handset/session/Session.ts";
import { Lab } from "../../lab/Lab.ts";
import { loadFaces } from "../phone/loadFaces.ts";
import { prepareSuite } from "../phone/prepareSuite.ts";
import { toFrame } from "../phone/toFrame.ts";
import { answerPage } from "../workers/answerPage.ts";
import type { Checked, FindingsListener, FindingsService, Progress } from "./protocol.ts";

let lab: Lab | undefined;
let reported = new Set<object>();

function check(lab: Lab, { time, inputs, end }: Progress): Checked {
  new Session(lab, inputs).advanceTo(time);
  if (time >= end) lab.finish();

  const { findings } = lab;
  const added = findings
    .filter((finding) => !reported.has(finding))
    .map((finding) => ({ ...finding, picture: finding.picture && toFrame(finding.picture) }));
  reported = new Set(findings);
  return { time, ids: findings.map(({ id }) => id), added, blindSpots: lab.blindSpots };
}

answerPage<FindingsListener>(
  (page): FindingsService => ({
    async start({ source, profiles, strict }) {
      await loadFaces(profiles);
      lab = new Lab(await prepareSuite(source), profiles, { strict });
    },
    follow: (progress) => lab && page.checked(check(lab, progress)),
  }),
);
