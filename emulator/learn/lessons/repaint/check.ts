import { point, scenario } from "../../checking/scenario.ts";

const STEPS = 30;

export const repaint = scenario((launch) => {
  const [fast, slow] = ["motorola-e398", "sony-ericsson-t610"].map((device) => {
    const phone = launch(device);
    phone.advance(100);
    const [_launchPad, ...times] = phone.film(4000).values();
    const shown = point(`Every step shows on the ${phone.profile.name}`, times.length >= STEPS, {
      yes: `All ${STEPS} steps were painted.`,
      no: `Of the ${STEPS} steps, the screen showed ${times.length}. A \`repaint\` that comes before the last one is painted merges with it, so wait for each.`,
    });
    return { shown, ms: times[STEPS - 1] - times[0] };
  });
  if (!fast.shown.passed) return [fast.shown, slow.shown];

  const quick = point("The climb takes under 0.7 seconds on the E398", fast.ms < 700, {
    yes: `It took ${fast.ms} ms.`,
    no: `It took ${fast.ms} ms. Wait only until each frame is painted, and no longer.`,
  });
  return [fast.shown, slow.shown, quick];
});
