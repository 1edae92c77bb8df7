import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encode } from "fast-png";
import { drawScene, HEIGHT, newTarget, PICTURED, pictureFileOf, SCENES, WIDTH } from "../raster/mesh/scenes.ts";
import { programFor } from "./openGl.ts";
import { report } from "./report.ts";
import { geometricMean, median, timeInTurns, timeTypical } from "./timing.ts";

const DRIVERS = ["llvmpipe", "softpipe"];

const hasMesa = () => spawnSync("cc", ["-E", "-"], { input: "#include <GL/osmesa.h>" }).status === 0;

/** Gives `use` a function for each scene, which draws it with a driver on one thread. */
function withMesa(scenes, use) {
  const folder = mkdtempSync(join(tmpdir(), "candybar-mesa-"));
  const picture = join(folder, "picture");
  const drawerOf = (draws, index) => {
    const program = join(folder, `${index}`);
    execFileSync("cc", ["-x", "c", "-", "-o", program, "-lOSMesa"], { input: programFor(draws) });
    return (driver) => {
      const env = { GALLIUM_DRIVER: driver, LP_NUM_THREADS: "0" };
      const [renderer, ...times] = execFileSync(program, [picture], { env, encoding: "utf8" }).trim().split("\n");
      if (!renderer.includes(driver)) throw new Error(`Mesa drew with ${renderer}, not ${driver}`);
      return { ms: median(times.slice(times.length >> 1).map(Number)), bytes: readFileSync(picture) };
    };
  };
  try {
    return use(Object.values(scenes).map(drawerOf));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function reportTriangles() {
  const target = newTarget();
  const here = () => Object.values(SCENES).map((draws) => ({ ms: timeTypical(() => drawScene(draws, target)) }));
  const [ours, ...peers] = hasMesa()
    ? withMesa(SCENES, (drawers) =>
        timeInTurns(here, ...DRIVERS.map((driver) => () => drawers.map((draw) => draw(driver)))),
      )
    : [here()];
  const leads = peers.map((peer) => ours.map(({ ms }, at) => peer[at].ms / ms));
  const compare = (leadOf) =>
    leads.map((each, at) => `${leadOf(each).toFixed(1)}× ${DRIVERS[at]}'s speed`).join(", ") ||
    "no Mesa to compare with";
  for (const [at, name] of Object.keys(SCENES).entries())
    report(name, `${ours[at].ms.toFixed(2)} ms: ${compare((each) => each[at])}`);
  report("3D, geometric mean", compare(geometricMean));
}

export function drawMesaPictures() {
  withMesa(PICTURED, (drawers) => {
    for (const [at, name] of Object.keys(PICTURED).entries()) {
      const { bytes } = drawers[at]("llvmpipe");
      const data = Uint8Array.from(
        { length: 3 * WIDTH * HEIGHT },
        (_, to) => bytes[4 * Math.floor(to / 3) + 2 - (to % 3)],
      );
      writeFileSync(
        pictureFileOf(name),
        encode({ width: WIDTH, height: HEIGHT, channels: 3, data }, { zlib: { level: 9 } }),
      );
    }
  });
}
