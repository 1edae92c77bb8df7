import type { Replay } from "../phone/protocol.ts";

const LONGEST_REPLAY_MS = 3_600_000;

/** Each view, with its name in the navigation. */
export const VIEWS = { play: "Play", lab: "Lab", learn: "Learn" };

export type View = keyof typeof VIEWS;

/** What the page's URL asks for. */
export interface Address {
  view?: View;
  /** The pane of the Learn view, where `lesson` or `game` does not imply it. */
  mode?: string;
  lesson?: string;
  game?: string;
  /** The phone of the Play view. */
  device?: string;
  /** The phones of the lab. */
  devices?: readonly string[];
  strict?: boolean;
  replay?: Replay;
}

/** Throws an `Error` that names a parameter which makes no sense. */
export function readAddress(search: string): Address {
  // In a script a plus sign means "hold", where a form would mean a space.
  const query = new URLSearchParams(search.replace(/\+(?=\d+(?:[+&]|%20|$))/g, "%2B"));
  const address = {
    mode: query.get("mode")?.trim().toLowerCase() || undefined,
    lesson: query.get("lesson")?.trim().toLowerCase() || undefined,
    game: query.get("game")?.trim() || undefined,
    device: query.get("device")?.trim() || undefined,
    devices: query
      .get("devices")
      ?.split(/[\s,]+/)
      .filter(Boolean),
    strict: readSwitch(query, "strict"),
  };
  if (!query.has("keys") && !query.has("ms")) return address;
  const ms = readInteger(query, "ms", /^\d+$/);
  if (ms && ms > LONGEST_REPLAY_MS) throw new Error(`ms must be at most ${LONGEST_REPLAY_MS}, which is an hour.`);
  return { ...address, replay: { keys: query.get("keys") ?? "", ms, seed: readInteger(query, "seed", /^-?\d+$/) } };
}

const viewIn = (search: string) => new URLSearchParams(search).get("view")?.trim().toLowerCase() || "play";

/** Whether the page is a lone phone for another site's frame, which the navigation does not lead to. */
export const isEmbed = (search: string) => viewIn(search) === "embed";

/** Throws an `Error` that names an unknown view. */
export function readView(search: string): View {
  const view = viewIn(search);
  if (Object.hasOwn(VIEWS, view)) return view as View;
  throw new Error(`There is no view called "${view}". Choose from ${Object.keys(VIEWS).join(", ")}.`);
}

/** A relative link to a live view. */
export function linkTo({ view, mode, lesson, game, device, devices, strict }: Address): string {
  const query = new URLSearchParams();
  if (view && view !== "play") query.set("view", view);
  if (mode) query.set("mode", mode);
  if (lesson) query.set("lesson", lesson);
  if (game) query.set("game", game);
  if (device) query.set("device", device);
  if (devices) query.set("devices", devices.join(","));
  if (strict) query.set("strict", "1");
  return `?${query}`.replaceAll("%2C", ",");
}

/** After a step, the browser's Back button leads to the address before. An embed keeps the one that its host gave it. */
export function writeAddress(address: Address, { isStep = false } = {}): void {
  if (isEmbed(location.search)) return;
  const link = linkTo(address);
  if (isStep && link !== location.search) history.pushState(null, "", link);
  else history.replaceState(null, "", link);
}

function readSwitch(query: URLSearchParams, name: string): boolean | undefined {
  const text = query.get(name)?.trim().toLowerCase();
  if (text === undefined) return undefined;
  if (!/^(|1|true|0|false)$/.test(text)) throw new Error(`${name} must be 1 or 0, not "${text}".`);
  return text !== "0" && text !== "false";
}

function readInteger(query: URLSearchParams, name: string, form: RegExp): number | undefined {
  const text = query.get(name)?.trim();
  if (text === undefined) return undefined;
  if (!form.test(text)) throw new Error(`${name} must be a whole number, not "${text}".`);
  return Number(text);
}
