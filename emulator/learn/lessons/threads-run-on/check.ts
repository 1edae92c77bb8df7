import { candleWaits } from "../../checking/candle.ts";
import { goesQuiet } from "../../checking/goesQuiet.ts";
import { scenario } from "../../checking/scenario.ts";

export const threadsRunOn = scenario((launch) => [
  ...candleWaits(launch, "motorola-e398", "The timer runs on while the MIDlet is Paused, unless you cancel it."),
  goesQuiet(launch("motorola-e398"), "Cancel the timer in `pauseApp`, rather than letting it tick for nothing."),
]);
