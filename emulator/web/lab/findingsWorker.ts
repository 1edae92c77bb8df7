// Follows the shown phones with a Lab of its own, which may stall while it replays without holding up their screens.

import { Session } from "../../handset/session/Session.ts";
import { Lab } from "../../lab/Lab.ts";
import { answerPage } from "../phone/answerPage.ts";
import { loadFaces } from "../phone/loadFaces.ts";
import { prepareSuite } from "../phone/prepareSuite.ts";
import { toFrame } from "../phone/toFrame.ts";
import type { FindingsReport, FindingsRequest, Progress } from "./protocol.ts";

let lab: Lab | undefined;
let reported = new Set<object>();

function follow(lab: Lab, { time, inputs, end }: Progress): FindingsReport {
  new Session(lab, inputs).advanceTo(time);
  if (time >= end) lab.finish();

  const { findings } = lab;
  const added = findings
    .filter((finding) => !reported.has(finding))
    .map((finding) => ({ ...finding, picture: finding.picture && toFrame(finding.picture) }));
  reported = new Set(findings);
  return { type: "checked", time, ids: findings.map(({ id }) => id), added, blindSpots: lab.blindSpots };
}

answerPage(async (request: FindingsRequest) => {
  if (request.type === "start") {
    const { source, profiles, strict } = request.experiment;
    await loadFaces(profiles);
    lab = new Lab(await prepareSuite(source), profiles, { strict });
  } else if (lab) {
    self.postMessage(follow(lab, request));
  }
});
