import { existsSync, readFileSync } from "node:fs";

/** How long each piece of work is repeated for, here and in Peer.java. The early rounds are its warm-up. */
export const BUDGET_MS = 500;
const LEAST_ROUNDS = 3;
const TURNS = 3;
const THREAD_TIMES = "/proc/thread-self/schedstat";
const hasThreadTimes = existsSync(THREAD_TIMES);

/** The CPU time of this thread on Linux, and elsewhere of the process, so that other programs count for little. */
export function cpuMs() {
  // This call also brings the thread's figure up to date.
  const { user, system } = process.cpuUsage();
  return hasThreadTimes ? Number.parseInt(readFileSync(THREAD_TIMES, "latin1"), 10) / 1e6 : (user + system) / 1000;
}

export function timeOnce(work) {
  const start = cpuMs();
  work();
  return cpuMs() - start;
}

/** The milliseconds of the median round, once the first half have warmed it up. */
export function timeTypical(round) {
  const times = [];
  while (times.length < LEAST_ROUNDS || times.reduce((sum, ms) => sum + ms) < BUDGET_MS) times.push(timeOnce(round));
  return median(times.slice(times.length >> 1));
}

/**
 * Runs the sides in turn, several times, and keeps each one's median time for each piece of work. A shared machine's speed
 * drifts by half within a minute, so one side measured after the other would compare the weather.
 */
export function timeInTurns(...sides) {
  const turns = Array.from({ length: TURNS }, () => sides.map((side) => side()));
  return turns[0].map((side, at) =>
    side.map((one, work) => ({ ...one, ms: median(turns.map((turn) => turn[at][work].ms)) })),
  );
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values) => values.reduce((product, value) => product * value) ** (1 / values.length);
