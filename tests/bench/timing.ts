import { existsSync, readFileSync } from "node:fs";

/** How long each piece of work is repeated for, here and in Peer.java. The early rounds are its warm-up. */
export const BUDGET_MS = 500;
const LEAST_ROUNDS = 3;
const TURNS = 4;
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

/** The milliseconds of the best round. */
export function timeBest(round) {
  const times = [];
  while (times.length < LEAST_ROUNDS || times.reduce((sum, ms) => sum + ms) < BUDGET_MS) times.push(timeOnce(round));
  return Math.min(...times);
}

/**
 * Runs the sides in turn, several times, and keeps each one's best time for each piece of work. A shared machine's speed
 * drifts by half within a minute, so one side measured after the other would compare the weather.
 */
export function timeInTurns(...sides) {
  const turns = Array.from({ length: TURNS }, () => sides.map((side) => side()));
  const better = (a, b) => (a.ms <= b.ms ? a : b);
  return turns.reduce((best, turn) => best.map((side, at) => side.map((one, work) => better(one, turn[at][work]))));
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values) => values.reduce((product, value) => product * value) ** (1 / values.length);
