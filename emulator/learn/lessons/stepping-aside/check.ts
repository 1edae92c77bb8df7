import { staysQuiet } from "../../checking/goesQuiet.ts";
import { point, scenario } from "../../checking/scenario.ts";

const BOIL_MS = 5000;
const SLACK_MS = 700;

export const steppingAside = scenario((launch) => {
  const phone = launch("motorola-e398");
  const moves = () => phone.whole.all("state");
  const pause = () => moves().find(({ via }) => via === "notifyPaused");
  // Any key would resume a MIDlet that has stepped aside, so the second is pressed only if the first did nothing.
  for (const key of ["soft1", "soft2"] as const) if (!pause()) phone.play(`300:${key}`, 500);
  const paused = pause();
  const stepsAside = point("Boil steps aside", paused !== undefined, {
    yes: "It told the phone with `notifyPaused`.",
    no: "Choosing Boil did not pause the MIDlet. The phone only knows that it has paused if it calls `notifyPaused`.",
  });
  if (!paused) return [stepsAside];

  const quiet = staysQuiet(phone, "The phone does not call `pauseApp` after `notifyPaused`, so call it yourself.");
  phone.advance(BOIL_MS);
  const resumed = moves().find(({ to, time }) => to === "active" && time >= paused.time);
  const away = resumed ? resumed.time - paused.time : Infinity;
  const returns = point("It comes back when the egg is ready", Math.abs(away - BOIL_MS) <= SLACK_MS, {
    yes: "It asked with `resumeRequest`, and the phone called `startApp`.",
    no: resumed
      ? `It came back after ${away} ms, not ${BOIL_MS}. Ask to resume only when the alarm rings.`
      : "It stayed Paused. Only the phone can make it Active, so ask with `resumeRequest`.",
  });
  // A MIDlet that came back at once was not Paused while it was being watched.
  return away < BOIL_MS - SLACK_MS ? [stepsAside, returns] : [stepsAside, quiet, returns];
});
