import { report } from "./report.ts";
import { geometricMean, timeInTurns } from "./timing.ts";
import { hasJdk, timeHere, timeOnJava } from "./work.ts";

/** The classes of tests/java/bench, and how much of each makes a round. */
export const KERNELS = {
  Actors: 5000,
  Tiles: 60,
  FixedPoint: 5000,
  Strings: 400,
  Exceptions: 20_000,
  Locks: 200_000,
  Swarm: 2000,
  Cells: 100,
  Triangles: 1500,
  Paths: 20,
  Mazes: 10,
  Hashes: 500,
};

export function reportBytecode() {
  const names = Object.keys(KERNELS);
  const here = () => names.map((name) => timeHere(name, KERNELS[name]));
  if (!hasJdk()) {
    for (const [at, { ms }] of here().entries()) report(names[at], `${ms.toFixed(1)} ms; no JDK to compare with`);
    return;
  }
  const [ours, hotSpot, interpreter] = timeInTurns(
    here,
    () => timeOnJava(KERNELS),
    () => timeOnJava(KERNELS, "-Xint"),
  );
  const slower = ours.map(({ ms }, at) => ms / hotSpot[at].ms);
  const faster = ours.map(({ ms }, at) => interpreter[at].ms / ms);
  const compare = (lag, lead) => `${lag.toFixed(1)}× HotSpot's time, ${lead.toFixed(1)}× the speed of -Xint`;
  for (const [at, name] of names.entries()) {
    const { ms, result } = ours[at];
    if (result !== hotSpot[at].result) throw new Error(`${name} gave ${result}, and on HotSpot ${hotSpot[at].result}`);
    report(name, `${ms.toFixed(1)} ms: ${compare(slower[at], faster[at])}`);
  }
  report("bytecode, geometric mean", compare(geometricMean(slower), geometricMean(faster)));
}
