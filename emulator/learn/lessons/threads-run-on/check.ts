import { candleWaits } from "../../checking/candle.ts";
import { scenario } from "../../checking/scenario.ts";

export const threadsRunOn = scenario((launch) =>
  candleWaits(launch, "motorola-e398", "The thread runs on while the MIDlet is Paused, unless you tell it to wait."),
);
