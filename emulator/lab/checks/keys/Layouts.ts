import type { Key } from "../../../api/midp/device/keys.ts";
import { KEY_CODES, KeyCodes } from "../../../api/midp/lcdui/system/KeyCodes.ts";
import type { Profile } from "../../../handset/profile/Profile.ts";
import type { TimedInput } from "../../../handset/session/Input.ts";
import type { Bench } from "../../Bench.ts";
import { SAMPLE_MS } from "../../Run.ts";

/** What Nokia, Sony Ericsson and Samsung all send, and so what a game means unless it shows otherwise. */
const COMMONEST_CODES = { up: -1, down: -2, left: -3, right: -4, fire: -5, soft1: -6, soft2: -7 } as const;
export const MAKERS_KEYS = Object.keys(COMMONEST_CODES) as (keyof typeof COMMONEST_CODES)[];
const OPPOSITES: readonly (readonly [Key, Key])[] = [
  ["up", "down"],
  ["left", "right"],
  ["soft1", "soft2"],
];

const TAP_MS = 150;
const WATCH_MS = 400;

export const nameOf = ({ keys }: Profile) => MAKERS_KEYS.map((key) => keys.codes[key]).join();

/**
 * Makers give one code to different keys: Motorola's left sends what Nokia's down does. So a key can work by accident,
 * on a phone that the game was not made for. The codes that it was made for are those under which most keys work.
 */
export class Layouts {
  private readonly answers = new Map<string, ReadonlySet<Key>>();
  /** By pair of layouts: whether the first is known to suit the game better. */
  private readonly rankings = new Map<string, boolean>();

  constructor(private readonly bench: Bench) {}

  /** Whether `key` works on `phone` at `time` only because the game takes it for another maker's key. */
  isAccident(phone: Profile, key: Key, time: number): boolean {
    return this.rivalsFor(phone, key).some(
      ({ layout, isCommonest }) =>
        !this.works(phone, layout, time, [key]) && (this.suitsBetter(phone, layout, time) ?? isCommonest),
    );
  }

  /** The key whose job `key` does on `phone` at `time`, if the game was made for codes that give each its own. */
  mistakenFor(phone: Profile, key: Key, time: number): Key | undefined {
    const rivals = this.rivalsFor(phone, key);
    if (rivals.length === 0) return undefined;
    const own = this.views(phone, phone, time, [key]);
    if (own === this.views(phone, phone, time, [])) return undefined;
    return rivals.find(
      ({ layout, other }) =>
        own !== this.views(phone, layout, time, [key]) &&
        own === this.views(phone, layout, time, [other]) &&
        this.works(phone, layout, time, [key]) &&
        this.suitsBetter(phone, layout, time),
    )?.other;
  }

  /** The layouts in which some `other` key sends what `key` does on `phone`. */
  private rivalsFor(phone: Profile, key: Key): { layout: Profile; other: Key; isCommonest: boolean }[] {
    const commonest = { ...phone, keys: { ...phone.keys, codes: { ...phone.keys.codes, ...COMMONEST_CODES } } };
    const layouts = [commonest, ...this.bench.runs.map(({ profile }) => ({ ...phone, keys: profile.keys }))];
    const distinct = new Map(layouts.toReversed().map((layout) => [nameOf(layout), layout]));
    return [...distinct.values()].flatMap((layout) => {
      const other = MAKERS_KEYS.find((each) => each !== key && layout.keys.codes[each] === phone.keys.codes[key]);
      return other ? { layout, other, isCommonest: layout === commonest } : [];
    });
  }

  /** Undefined if the game does not show which it prefers. */
  private suitsBetter(phone: Profile, rival: Profile, time: number): boolean | undefined {
    const known = this.rankings.get(`${nameOf(rival)} ${nameOf(phone)}`);
    if (known !== undefined) return known;
    const [own, other] = [phone, rival].map((layout) => this.workingKeys(phone, layout, time));
    const lead = other.size - own.size || Number(isBalanced(other)) - Number(isBalanced(own));
    if (lead === 0) return undefined;
    this.rankings.set(`${nameOf(rival)} ${nameOf(phone)}`, lead > 0);
    this.rankings.set(`${nameOf(phone)} ${nameOf(rival)}`, lead < 0);
    return lead > 0;
  }

  private workingKeys(phone: Profile, layout: Profile, time: number): ReadonlySet<Key> {
    const question = `${phone.id} ${nameOf(layout)} ${time}`;
    const known = this.answers.get(question);
    if (known) return known;
    const keys = new Set<Key>(MAKERS_KEYS.filter((key) => this.works(phone, layout, time, [key])));
    // At the top of a menu, up works only after down.
    for (const [one, other] of OPPOSITES.flatMap((pair) => [pair, pair.toReversed()])) {
      if (keys.has(one) && !keys.has(other) && this.works(phone, layout, time, [one, other])) keys.add(other);
    }
    this.answers.set(question, keys);
    return keys;
  }

  /** Whether the last of `keys` changes the screen, when they are tapped from `time` on with the codes of `layout`. */
  private works(phone: Profile, layout: Profile, time: number, keys: readonly Key[]): boolean {
    const from = time + (keys.length - 1) * WATCH_MS;
    return this.views(phone, layout, time, keys, from) !== this.views(phone, layout, time, keys.slice(0, -1), from);
  }

  /** What shows just after `from`. */
  private views(phone: Profile, layout: Profile, time: number, keys: readonly Key[], from = time): string {
    const taps = keys.flatMap((key, index): TimedInput[] => [
      { time: time + index * WATCH_MS, input: { type: "keyDown", key } },
      { time: time + index * WATCH_MS + TAP_MS, input: { type: "keyUp", key } },
    ]);
    return this.bench.replay(phone, [...this.bench.inputs.filter((timed) => timed.time < time), ...taps], (run) => {
      KEY_CODES.set(run.advanceTo(time).handset.phone, new KeyCodes(layout));
      return Array.from({ length: WATCH_MS / SAMPLE_MS }, (_, step) => {
        return run.advanceTo(from + (step + 1) * SAMPLE_MS).view;
      }).join();
    });
  }
}

/** Games take keys in opposite pairs: up with down, and left with right. */
function isBalanced(keys: ReadonlySet<Key>): boolean {
  const counts = OPPOSITES.map((pair) => pair.filter((key) => keys.has(key)).length);
  return counts.includes(2) && !counts.slice(0, 2).includes(1);
}
