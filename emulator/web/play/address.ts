import type { Replay } from "../phone/protocol.ts";

const REPLAY_PARAMETERS = ["keys", "ms", "seed"];
const LONGEST_REPLAY_MS = 3_600_000;

/** What the page's URL asks for. */
export interface Address {
  game?: string;
  replay?: Replay;
}

/** Throws an `Error` that names a parameter which makes no sense. */
export function readAddress(search: string): Address {
  // In a script a plus sign means "hold", where a form would mean a space.
  const query = new URLSearchParams(search.replace(/\+(?=\d+(?:[+&]|%20|$))/g, "%2B"));
  const game = query.get("game")?.trim() || undefined;
  if (!query.has("keys") && !query.has("ms")) return { game };
  const ms = readInteger(query, "ms", /^\d+$/);
  if (ms && ms > LONGEST_REPLAY_MS) throw new Error(`ms must be at most ${LONGEST_REPLAY_MS}, which is an hour.`);
  return { game, replay: { keys: query.get("keys") ?? "", ms, seed: readInteger(query, "seed", /^-?\d+$/) } };
}

/** Makes the URL a link to live play of `game`, or to the games menu. */
export function writeAddress(game: string | undefined): void {
  const url = new URL(location.href);
  for (const name of REPLAY_PARAMETERS) url.searchParams.delete(name);
  if (game) url.searchParams.set("game", game);
  else url.searchParams.delete("game");
  history.replaceState(null, "", url);
}

function readInteger(query: URLSearchParams, name: string, form: RegExp): number | undefined {
  const text = query.get(name)?.trim();
  if (text === undefined) return undefined;
  if (!form.test(text)) throw new Error(`${name} must be a whole number, not "${text}".`);
  return Number(text);
}
