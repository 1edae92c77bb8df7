import type { Device } from "../../api/midp/device/Device.ts";
import { type Move, movesOn, pressing } from "./moves.ts";
import type { Trial } from "./Scout.ts";
import type { Search, Spot } from "./Spot.ts";

/** How many moves are tried. It is a count and not a time, so that every computer finds the same route. */
export const SEARCH_BUDGET = 140;
export const MOST_CANDIDATES = 14;
/** A new picture counts as so many blocks of new code, up to a limit, since an animation has no end of them. */
const SIGHTS = { worth: 3, most: 5 };
/** A spot whose play runs this share of the most code is as good, and an earlier one is less likely to be lost. */
const AS_GOOD = 0.85;
const MOST_FORESEEN = 16;
const STEER = pressing("left", "right", "up", "down");

interface Lead {
  readonly spot: Spot;
  /** How much it showed that was new when it was found. */
  readonly gain: number;
  readonly depth: number;
  readonly moves: readonly Move[];
  tried: number;
}

const promiseOf = ({ gain, depth, tried }: Lead) => Math.sqrt(gain) / (1 + tried) / (1 + depth / 10);

const mostPromising = (leads: readonly Lead[]): Lead | undefined =>
  leads.filter(({ moves, tried }) => tried < moves.length).sort((a, b) => promiseOf(b) - promiseOf(a))[0];

/** The next trials, if none finds anything new. Most do not. */
function foresee(leads: readonly Lead[], length: number): Trial[] {
  const copies = leads.map((lead) => ({ ...lead }));
  return Array.from({ length }).flatMap(() => {
    const lead = mostPromising(copies);
    return lead ? lead.spot.trialOf(lead.moves[lead.tried++]) : [];
  });
}

/** Tries moves from `start`, follows those that find something new, and gives the spots that are like play, the likeliest first. */
export function* findPlay(start: Spot, device: Device): Search<Spot[]> {
  const leadAt = (spot: Spot, gain: number, depth: number): Lead => ({
    spot,
    gain,
    depth,
    moves: movesOn(device, spot.outcome.commandLabels),
    tried: 0,
  });
  const [blocks, sights] = [new Set(start.reach.blocks), new Set(start.outcome.sights)];
  const leads = [leadAt(start, Math.max(1, start.reach.size), 0)];
  for (let trial = 0; trial < SEARCH_BUDGET; trial++) {
    const lead = mostPromising(leads);
    if (!lead) break;
    const move = lead.moves[lead.tried++];
    const spot = yield* lead.spot.after(move, foresee(leads, Math.min(MOST_FORESEEN, SEARCH_BUDGET - trial - 1)));
    if (spot.outcome.hasEnded) continue;
    const gain =
      addAll(blocks, spot.lately.blocks) + SIGHTS.worth * Math.min(SIGHTS.most, addAll(sights, spot.outcome.sights));
    if (gain > 0) leads.push(leadAt(spot, gain, lead.depth + 1));
  }
  return yield* mostLikePlay(leads);
}

/** Steering runs more different code in play than on any menu. */
function* mostLikePlay(leads: readonly Lead[]): Search<Spot[]> {
  const best = (score: (lead: Lead) => number) =>
    leads.toSorted((a, b) => score(b) - score(a)).slice(0, MOST_CANDIDATES / 2);
  const candidates = new Set([...best(({ gain }) => gain), ...best(({ spot }) => spot.lately.size)]);
  const scored: { spot: Spot; score: number }[] = [];
  const trials = [...candidates].map(({ spot }) => spot.trialOf(STEER));
  for (const { spot } of candidates) {
    const { outcome, lately } = yield* spot.after(STEER, trials.slice(scored.length + 1));
    const isPlaying = !outcome.hasEnded && spot.outcome.showsCanvas && outcome.showsCanvas;
    scored.push({ spot, score: isPlaying ? lately.size : 0 });
  }
  const most = Math.max(...scored.map(({ score }) => score));
  if (most === 0) return [best(({ spot }) => spot.reach.size)[0].spot];
  const rankOf = (score: number) => Math.min(score, AS_GOOD * most);
  return scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => rankOf(b.score) - rankOf(a.score) || a.spot.time - b.spot.time)
    .map(({ spot }) => spot);
}

/** Gives how many were new. */
function addAll(known: Set<string>, found: Iterable<string>): number {
  const { size } = known;
  for (const item of found) known.add(item);
  return known.size - size;
}
