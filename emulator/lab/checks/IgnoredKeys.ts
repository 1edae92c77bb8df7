import type { TimedInput } from "../../handset/Input.ts";
import type { Profile } from "../../handset/Profile.ts";
import { isSoftKey, KEYS, type Key } from "../../midp/device/keys.ts";
import { QUIRKS } from "../../midp/device/quirks.ts";
import { KeyCodes } from "../../midp/lcdui/system/KeyCodes.ts";
import type { Bench, Check } from "../Bench.ts";
import { formatCode, titleOf } from "../describeKey.ts";
import { type Run, SAMPLE_MS } from "../Run.ts";

/** How long after a press its effect is looked for. */
const WATCH_MS = 600;

/** What Nokia, Sony Ericsson and Samsung all send, where another maker uses the code for a key of the other sort. */
const COMMONEST_CODES: Partial<Record<Key, number>> = { up: -1, right: -4, soft1: -6 };

/** No phone sends this, so a game that answers it is waiting for any key. */
const UNKNOWN_CODE = -9999;

interface Press {
  readonly key: Key;
  readonly down: TimedInput;
  /** The moments after it at which screens are compared. */
  readonly moments: readonly number[];
}

/** Every press costs replays of the whole run, so a key is studied on its first four presses, then ever more rarely. */
const isWorthStudy = (count: number) => count <= 4 || (count & (count - 1)) === 0;

/**
 * Finds keys that work on one phone and not on another. Runs repeat exactly, so a press did something if the run looks
 * different without it. Two phones can also differ because their games have drifted apart, so a key is blamed only if
 * it starts to work once it is lent the code that the other phone sends.
 */
export class IgnoredKeys implements Check {
  private nextInput = 0;
  private readonly pressCounts = new Map<Key, number>();
  private readonly blamed = new Set<string>();

  constructor(private readonly bench: Bench) {}

  review(isFinal: boolean): void {
    const { inputs, time } = this.bench;
    for (; this.nextInput < inputs.length; this.nextInput++) {
      const down = inputs[this.nextInput];
      if (!isFinal && time < down.time + WATCH_MS) return;
      if (down.input.type !== "keyDown") continue;
      const { key } = down.input;
      const count = (this.pressCounts.get(key) ?? 0) + 1;
      this.pressCounts.set(key, count);
      const first = (Math.floor(down.time / SAMPLE_MS) + 1) * SAMPLE_MS;
      const moments = Array.from({ length: WATCH_MS / SAMPLE_MS }, (_, step) => first + step * SAMPLE_MS);
      if (isWorthStudy(count)) this.study({ key, down, moments: moments.filter((moment) => moment <= time) });
    }
  }

  private study(press: Press): void {
    const { runs } = this.bench;
    const effects = new Map<Run, boolean | undefined>();
    const worksOn = (run: Run) => {
      if (!effects.has(run)) effects.set(run, this.hadEffect(run, press));
      return effects.get(run);
    };
    // Phones that send the same thing mostly agree, so one speaks for each kind until two of those differ.
    // It is the one with the largest screen, since on a small one the effect may be out of sight.
    const bySize = runs.toSorted((a, b) => areaOf(a.profile) - areaOf(b.profile));
    const speakers = [...new Map(bySize.map((run) => [signature(run.profile, press.key), run])).values()];
    if (speakers.length < 2 || new Set(speakers.map(worksOn)).size < 2) return;

    // The code that most phones send is the likeliest to be the one that the game meant.
    const sharing = ({ profile }: Run) =>
      runs.filter((run) => run.profile.keys.codes[press.key] === profile.keys.codes[press.key]).length;
    const witnesses = speakers.filter(worksOn).sort((a, b) => sharing(b) - sharing(a));
    for (const run of runs) {
      const topic = `${run.profile.id} ${press.key}`;
      if (this.blamed.has(topic) || worksOn(run) !== false) continue;
      const witness = witnesses.find(({ profile }) => this.isCodeToBlame(run.profile, profile, press));
      if (!witness) continue;
      this.blamed.add(topic);
      this.bench.report(run, {
        code: "key-ignored",
        topic,
        message: explain(run, witness.profile, press.key),
        time: press.down.time,
        severity: press.key in run.profile.keys.codes ? "error" : "warning",
      });
    }
  }

  private hadEffect(run: Run, press: Press): boolean | undefined {
    return this.bench.replay(run.profile, this.inputsWith(press, undefined), (without) =>
      press.moments.some((moment) => without.advanceTo(moment).view !== this.bench.viewAt(run, moment)),
    );
  }

  private isCodeToBlame(phone: Profile, witness: Profile, press: Press): boolean {
    const { key } = press;
    if (signature(phone, key) === signature(witness, key)) return false;
    if (this.isMistakenForAnother(witness, key)) return false;
    if (!this.wouldWork(phone, press, key, witness)) return false;
    if (!(key in phone.keys.codes) && this.wouldWork(phone, press, key, withUnknownCode(witness, key))) return false;
    // A game that goes by game actions is right, even though phones put the actions on different keys.
    const action = new KeyCodes(witness).actionOfKey(key);
    const own = new KeyCodes(phone);
    if (action === 0 || action === own.actionOfKey(key)) return true;
    const substitute = KEYS.find((other) => own.actionOfKey(other) === action);
    return substitute !== undefined && !this.wouldWork(phone, press, substitute, phone);
  }

  /**
   * Motorola's down sends what most phones' left soft key does, and Siemens' left soft key what their up does. Where
   * such a key works only by that accident, the others are not at fault: the odd one out is blamed for the key it lost.
   */
  private isMistakenForAnother(witness: Profile, key: Key): boolean {
    const other = KEYS.find((candidate) => COMMONEST_CODES[candidate] === witness.keys.codes[key]);
    return other !== undefined && isSoftKey(other) !== isSoftKey(key);
  }

  /** Whether pressing `key` instead would change the screen, if `phone` had `lender`'s key codes from then on. */
  private wouldWork(phone: Profile, press: Press, key: Key, lender: Profile): boolean {
    const views = (pressed: Key | undefined) =>
      this.bench.replay(phone, this.inputsWith(press, pressed), (run) => {
        run.advanceTo(press.down.time).handset.phone.ui.keyCodes = new KeyCodes(lender);
        return press.moments.map((moment) => run.advanceTo(moment).view).join();
      });
    return views(key) !== views(undefined);
  }

  /** The run's inputs, with this press made on another key or left out. */
  private inputsWith({ key, down }: Press, instead: Key | undefined): TimedInput[] {
    const { inputs } = this.bench;
    const up = inputs.slice(inputs.indexOf(down)).find(({ input }) => input.type === "keyUp" && input.key === key);
    return inputs.flatMap((timed) => {
      if (timed !== down && timed !== up) return [timed];
      return instead ? [{ time: timed.time, input: { type: timed === down ? "keyDown" : "keyUp", key: instead } }] : [];
    });
  }
}

const areaOf = ({ screen }: Profile) => screen.width * screen.height;

function withUnknownCode(profile: Profile, key: Key): Profile {
  return { ...profile, keys: { ...profile.keys, codes: { ...profile.keys.codes, [key]: UNKNOWN_CODE } } };
}

/** All that a MIDlet can learn of a key on this phone. */
function signature(profile: Profile, key: Key): string {
  const quirks = profile.quirks.filter((quirk) => quirk.includes(isSoftKey(key) ? "soft-keys" : "key-states"));
  return [profile.keys.codes[key], new KeyCodes(profile).actionOfKey(key), ...quirks].join();
}

function explain({ profile: phone, handset }: Run, witness: Profile, key: Key): string {
  const [code, workingCode] = [phone.keys.codes[key], witness.keys.codes[key] ?? 0];
  const there = `On the ${witness.name} it sends ${formatCode(workingCode)}, which works.`;
  if (code === undefined) return `${titleOf(key)} does not exist on this phone. ${there}`;
  const { keypad, keyCodes } = handset.phone.ui;
  if (keypad.wasPolled && keyCodes.actionOfKey(key) !== 0 && phone.quirks.includes("key-states-always-zero")) {
    return `${titleOf(key)} does nothing here. ${QUIRKS["key-states-always-zero"]} It works on the ${witness.name}.`;
  }
  const silent = isSoftKey(key) && phone.quirks.find((quirk) => quirk.startsWith("soft-keys-need"));
  const here = silent && code === workingCode ? QUIRKS[silent] : `It sends ${formatCode(code)}.`;
  return `${titleOf(key)} does nothing here. ${here} ${there}`;
}
