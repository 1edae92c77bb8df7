import type { Point } from "../Lesson.ts";
import { type Launch, point } from "./scenario.ts";

const CALL_AT = 3000;
const CALL_MS = 5000;
const SETTLE_MS = 300;
const LATER_MS = 2000;
const SLACK_MS = 700;

/** Tells how far the candle has burnt by finding its picture in a run that had no call, so it may look like anything. */
export function candleWaits(launch: Launch, device: string, advice: string): Point[] {
  const undisturbed = launch(device).film(9000);
  const phone = launch(device);
  const on = `on the ${phone.profile.name}`;
  const burns = point(`The candle burns ${on}`, Math.max(...undisturbed.values()) > 8000, {
    yes: "With no call, it burns down steadily.",
    no: "Even with no call, the picture soon stops changing. The candle should still take 15 seconds to burn down.",
  });
  if (!burns.passed) return [burns];

  const burntAfter = (ms: number) => {
    phone.advance(ms);
    return undisturbed.get(phone.screenHash) ?? Number.NaN;
  };
  phone.advance(CALL_AT);
  phone.after("call", CALL_MS);
  phone.hangUp();
  const resumed = burntAfter(SETTLE_MS);
  const lost = resumed - CALL_AT - SETTLE_MS;
  const waits = point(`It waits during a call ${on}`, Math.abs(lost) <= SLACK_MS, {
    yes: "After a call of 5 seconds, it was just as tall as before.",
    no: describeLoss(lost, advice),
  });
  if (!waits.passed) return [burns, waits];

  const burnt = burntAfter(LATER_MS) - resumed;
  const resumes = point(`It burns on afterwards ${on}`, Math.abs(burnt - LATER_MS) <= SLACK_MS, {
    yes: "It carried on at the same speed.",
    no:
      burnt < SLACK_MS
        ? "It never woke up. Whatever stops it for the call must be undone when the call ends."
        : "It burnt at a different speed after the call. Is a second thread running?",
  });
  return [burns, waits, resumes];
}

function describeLoss(ms: number, advice: string): string {
  if (ms > 0) return `It lost about ${Math.round(ms / 1000)} seconds during a call of 5. ${advice}`;
  if (ms < 0) return "It was taller after the call than before. It should carry on, not start again.";
  return "After the call, the screen showed a picture that never comes up without one. It should carry on by itself.";
}
