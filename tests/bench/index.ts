import { spawnSync } from "node:child_process";
import { measureBrowser } from "./browser.ts";
import { reportBrowserKills } from "./browserKills.ts";
import { reportBytecode } from "./bytecode.ts";
import { reportCommandKills } from "./commandKills.ts";
import { reportCompiler } from "./compiler.ts";
import { reportDrawing, reportFullScreen } from "./drawing.ts";
import { reportGrowth } from "./growth.ts";
import { GAMES, memoryOverAnHour, speedOf } from "./headless.ts";
import { reportLaunch } from "./launch.ts";
import { reportLibrary } from "./library.ts";
import { drawMesaPictures, reportTriangles } from "./mesa.ts";
import { publicJars, reportPublicGames } from "./publicGames.ts";
import { report } from "./report.ts";
import { measureRewind } from "./rewind.ts";
import { reportRing } from "./ring.ts";
import { reportSaving } from "./saving.ts";
import { reportSoak } from "./soak.ts";
import { median } from "./timing.ts";

const PORTED_ONE_IN = 10;

const BENCHMARKS = {
  bytecode: reportBytecode,
  compiler: reportCompiler,
  drawing: reportDrawing,
  screen: reportFullScreen,
  "3d": reportTriangles,
  "3d-browser": reportRing,
  "mesa-pictures": drawMesaPictures,
  launch: reportLaunch,
  library: reportLibrary,
  games: reportPublicGames,
  saving: reportSaving,
  growth: reportGrowth,
  soak: reportSoak,
  "command-kills": reportCommandKills,
  "browser-kills": reportBrowserKills,
  headless() {
    for (const game of Object.keys(GAMES)) report(`${game}, headless`, `${speedOf(game).toFixed(0)}× real time`);
  },
  memory() {
    const { before, after, frames } = memoryOverAnHour("arkanoid");
    report("arkanoid, memory over a virtual hour", `${before.toFixed(1)} → ${after.toFixed(1)} MB, ${frames} frames`);
  },
  port() {
    const secondsFor = (midlet) => {
      const start = performance.now();
      spawnSync(process.execPath, ["emulator/cli/candybar.js", "port", midlet], { stdio: "ignore" });
      return (performance.now() - start) / 1000;
    };
    report("candybar port arkanoid", `${secondsFor("arkanoid").toFixed(1)} s`);
    const times = publicJars()
      .filter((_, index) => index % PORTED_ONE_IN === 0)
      .map(({ path }) => secondsFor(path));
    if (times.length > 0)
      report(`candybar port, median of ${times.length} public JARs`, `${median(times).toFixed(1)} s`);
  },
  async rewind() {
    report("ten minutes of arkanoid, rewound in Chromium", `${((await measureRewind()) / 1000).toFixed(2)} s`);
  },
  async browser() {
    const { framesPerSecond, keyLatencyMs } = await measureBrowser();
    report("arkanoid in Chromium", `${framesPerSecond.toFixed(1)} frames a second`);
    report(
      "key to display frame",
      `median ${keyLatencyMs.median.toFixed(0)} ms, worst ${keyLatencyMs.worst.toFixed(0)} ms`,
    );
  },
};

/** The first changes files. Each of the rest takes about as long as all the others together, or longer. */
const ONLY_BY_NAME = ["mesa-pictures", "soak", "command-kills", "browser-kills"];

const chosen = process.argv.slice(2);
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (chosen.length === 0 ? !ONLY_BY_NAME.includes(name) : chosen.includes(name)) await benchmark();
}
