import { Random } from "../../api/cldc/util/Random.ts";
import { apisOf } from "../../api/midp/device/apis.ts";
import { KEYS } from "../../api/midp/device/keys.ts";
import type { Suite } from "../../api/midp/Suite.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import { isSavable } from "../../handset/state/Snapshot.ts";
import type { RunOptions } from "../Run.ts";
import { findPlay } from "./findPlay.ts";
import { GAP_MS, type Move, movesOn, pressing, scriptOf, waiting } from "./moves.ts";
import { type Outcome, Scout } from "./Scout.ts";
import { type Search, Spot, type Wish } from "./Spot.ts";

const START_MS = 1000;
const CALL_MS = 2000;
/** As long as the lab watches a game come back from a call. */
const COMEBACK_MS = 1000;
const MOST_PHONES = 3;
/** After the play, the route goes on for so many moves at most, each the best of the first few. */
const ONWARD = { moves: 5, choices: 6 };
const NOKIA_LEFT_SOFT_KEY = -6;

const MAIN_KEYS: readonly string[] = ["left", "right", "up", "down", "fire"];
/** These often leave the game, so they come last. */
const RISKY_KEYS: readonly string[] = ["soft1", "soft2", "menu", "clear", "back"];

const tap = (key: string): Move => ({ words: [key], watchMs: GAP_MS });
const CALL: readonly Move[] = [
  { words: ["call"], watchMs: CALL_MS },
  { words: ["hangup"], watchMs: COMEBACK_MS },
];

/** A key script that shows a suite off. */
export interface Route {
  readonly keys: string;
  /** Whether it was made with no look at the game, and so may never get into it. */
  readonly isBlind: boolean;
}

/** Plans a route on this thread. It yields after each trial, so that a host can stay responsive. */
export function* explore(
  suiteFor: (profile: Profile) => Suite,
  profiles: readonly Profile[],
  options: RunOptions,
): Generator<void, Route> {
  const scout = new Scout(suiteFor, profiles, options);
  const plan = planRoute(suiteFor, profiles, options);
  let step = plan.next();
  while (!step.done) {
    step = plan.next(scout.try(step.value[0]));
    yield;
  }
  return step.value;
}

/** Gives the descriptor's `Candybar-Tour`, or else a route into the play of a JAR, by trials that a `Scout` makes. */
export function* planRoute(
  suiteFor: (profile: Profile) => Suite,
  profiles: readonly Profile[],
  { seed = 0 }: RunOptions,
): Generator<Wish, Route, Outcome | undefined> {
  const [first] = profiles.map(suiteFor);
  const tour = first.attributes.get("Candybar-Tour");
  if (tour !== undefined) return { keys: tour, isBlind: false };
  const exercise = exerciseOf(new Random(seed));
  const blind = { keys: blindTour(exercise), isBlind: true };
  if (!isSavable(first)) return blind;
  const search = findRoute(suiteFor, guidesAmong(profiles, first), exercise);
  let step = search.next();
  while (!step.done) {
    const outcome = yield step.value;
    if (!outcome) return blind;
    step = search.next(outcome);
  }
  return step.value === undefined ? blind : { keys: step.value, isBlind: false };
}

/** Undefined if the suite ends at once. */
function* findRoute(
  suiteFor: (profile: Profile) => Suite,
  guides: readonly Profile[],
  exercise: readonly Move[],
): Search<string | undefined> {
  let best: { spot: Spot; device: Profile } | undefined;
  for (const device of guides) {
    const start = yield* Spot.afterLaunch(device.id, waiting(START_MS));
    if (start.outcome.hasEnded) continue;
    const spots = yield* findPlay(start, device);
    const inPlay = yield* firstPastTitle(spots, start, suiteFor(device).locator?.countMethods() ?? 0);
    const spot = inPlay ?? spots[0];
    if (inPlay || !best || spot.reach.size > best.spot.reach.size) best = { spot, device };
    if (inPlay) break;
  }
  if (!best) return undefined;
  const played = yield* follow(best.spot, exercise);
  return (yield* goOnward(played, best.device)).script.join(" ");
}

/** A splash screen that gives way to the menu by itself runs much code, and can look more like play than play does. */
function* firstPastTitle(spots: readonly Spot[], start: Spot, methodCount: number): Search<Spot | undefined> {
  for (const spot of spots) {
    const idle = yield* start.after(waiting(spot.time - start.time));
    if (spot.reach.isPastTitle(idle.reach, methodCount)) return spot;
  }
  return undefined;
}

/** Every key, with a call in the thick of play. */
function exerciseOf(random: Random): Move[] {
  const shuffled = (keys: readonly string[]) =>
    keys
      .map((key) => ({ key, rank: random.nextInt() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ key }) => tap(key));
  const others = KEYS.filter((key) => !MAIN_KEYS.includes(key) && !RISKY_KEYS.includes(key));
  return [...MAIN_KEYS.map(tap), ...CALL, tap("fire"), ...shuffled(others), ...shuffled(RISKY_KEYS)];
}

/** For a MIDlet that cannot be copied. It fires twice, to get past a title and a menu. */
function blindTour(exercise: readonly Move[]): string {
  let time = START_MS;
  const words = [tap("fire"), tap("fire"), ...exercise].flatMap((move) => {
    const { script, end } = scriptOf(move, time);
    time = end;
    return script;
  });
  return words.join(" ");
}

/** The phones to explore on, until one gets past the title: each that sends other codes, the likeliest first. */
function guidesAmong(profiles: readonly Profile[], { needs }: Suite): Profile[] {
  const lacks = ({ platform }: Profile) =>
    needs?.apis.filter(({ api }) => api && !apisOf(platform).has(api)).length ?? 0;
  const oddity = ({ keys, screen, quirks }: Profile) =>
    Number(keys.codes.soft1 !== NOKIA_LEFT_SOFT_KEY) + Number(screen.touch) + quirks.length / 10;
  const kinds = new Map<string, Profile>();
  for (const profile of profiles.toSorted((a, b) => lacks(a) - lacks(b) || oddity(a) - oddity(b))) {
    const kind = `${profile.keys.codes.soft1} ${profile.screen.touch}`;
    if (!kinds.has(kind)) kinds.set(kind, profile);
  }
  return [...kinds.values()].slice(0, MOST_PHONES);
}

/** Leaves out any move that would end the MIDlet. */
function* follow(start: Spot, moves: readonly Move[]): Search<Spot> {
  let spot = start;
  for (const move of moves) {
    const next = yield* spot.after(move);
    if (!next.outcome.hasEnded) spot = next;
  }
  return spot;
}

/** Visits what lies beyond the play, such as a pause menu and the help. */
function* goOnward(start: Spot, device: Profile): Search<Spot> {
  let spot = start;
  for (let step = 0; step < ONWARD.moves; step++) {
    const choices = movesOn(device, spot.outcome.commandLabels).filter(({ words }) => words.length > 0);
    let best = spot;
    const moves = [...choices.slice(0, ONWARD.choices), pressing("down", "down", "fire")];
    const trials = moves.map((move) => spot.trialOf(move));
    for (const [index, move] of moves.entries()) {
      const next = yield* spot.after(move, trials.slice(index + 1));
      if (!next.outcome.hasEnded && next.reach.methods.size > best.reach.methods.size) best = next;
    }
    if (best === spot) break;
    spot = best;
  }
  return spot;
}
