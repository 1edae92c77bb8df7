import { candleWaits } from "../../checking/candle.ts";
import { goesQuiet } from "../../checking/goesQuiet.ts";
import { scenario } from "../../checking/scenario.ts";

export const hideNotify = scenario((launch) => [
  ...candleWaits(
    launch,
    "nokia-6230i",
    "This phone never calls `pauseApp`. It only hides the Canvas, and calls `hideNotify` on that, not on the MIDlet.",
  ),
  ...candleWaits(launch, "motorola-e398", "This phone hides the Canvas too, so one answer can serve both."),
  goesQuiet(launch("motorola-e398"), "A phone that does call `pauseApp` still expects the timer to be cancelled."),
]);
