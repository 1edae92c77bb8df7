import { Handset, loadSuite } from "../../emulator/cli/index.ts";
import { saveState } from "../../emulator/handset/state/states.ts";
import { OPENING } from "./playPublicGame.js";
import { publicJars } from "./publicGames.ts";
import { report } from "./report.ts";
import { median, timeOnce } from "./timing.ts";

/** Saves each public game once, a few seconds in. */
export function reportSaving() {
  const times = publicJars().flatMap(({ path }) => {
    const handset = new Handset({ device: "nokia-6300" });
    handset.launch(loadSuite(path));
    handset.play(OPENING);
    return handset.state === "active" ? [timeOnce(() => saveState(handset))] : [];
  });
  if (times.length === 0) return report("saving", "not measured: CANDYBAR_GAMES names no folder of JARs");
  report(
    `saving ${times.length} public games`,
    `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`,
  );
}
