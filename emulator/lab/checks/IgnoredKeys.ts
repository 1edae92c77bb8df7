import { isSoftKey, KEYS, type Key } from "../../api/midp/device/keys.ts";
import { QUIRKS } from "../../api/midp/device/quirks.ts";
import { KEY_CODES, KeyCodes } from "../../api/midp/lcdui/system/KeyCodes.ts";
import { KEYPAD } from "../../api/midp/lcdui/system/Keypad.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { TimedInput } from "../../handset/session/Input.ts";
import type { Bench, Check } from "../Bench.ts";
import { formatCode, titleOf } from "../describeKey.ts";
import { type Run, SAMPLE_MS } from "../Run.ts";
import { keyHandlerAt } from "./keys/keyHandlerAt.ts";
import type { Layouts } from "./keys/Layouts.ts";
import { Presses, replacePress } from "./keys/Presses.ts";

/** How long after a press its effect is looked for. */
const WATCH_MS = 600;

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
  private readonly presses: Presses;
  private readonly blamed = new Set<string>();

  constructor(
    private readonly bench: Bench,
    private readonly layouts: Layouts,
  ) {
    this.presses = new Presses(bench);
  }

  review(isFinal: boolean): void {
    const { time } = this.bench;
    for (const { key, down, count } of this.presses.until(isFinal ? time : time - WATCH_MS)) {
      const first = (Math.floor(down.time / SAMPLE_MS) + 1) * SAMPLE_MS;
      const moments = Array.from({ length: WATCH_MS / SAMPLE_MS }, (_, step) => first + step * SAMPLE_MS);
      if (isWorthStudy(count)) this.study({ key, down, moments: moments.filter((moment) => moment <= time) });
    }
  }

  private study(press: Press): void {
    const runs = this.bench.runs.filter((run) => !this.bench.hadEnded(run, press.down.time));
    const effects = new Map<Run, boolean>();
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
    const witnesses = speakers
      .filter((run) => worksOn(run) && !this.layouts.isAccident(run.profile, press.key, press.down.time))
      .sort((a, b) => sharing(b) - sharing(a));
    if (witnesses.length === 0) return;
    for (const run of runs) {
      const topic = `${run.profile.id} ${press.key}`;
      if (this.blamed.has(topic) || worksOn(run)) continue;
      const witness = witnesses.find(({ profile }) => this.isCodeToBlame(run.profile, profile, press));
      if (!witness) continue;
      this.blamed.add(topic);
      this.bench.report(run, {
        code: "key-ignored",
        topic,
        message: explain(run, witness.profile, press.key),
        time: press.down.time,
        source: keyHandlerAt(this.bench, run, press.down.time),
        severity: press.key in run.profile.keys.codes ? "error" : "warning",
      });
    }
  }

  private hadEffect(run: Run, press: Press): boolean {
    return this.bench.replay(run.profile, replacePress(this.bench.inputs, press.down), (without) =>
      press.moments.some((moment) => without.advanceTo(moment).view !== this.bench.viewAt(run, moment)),
    );
  }

  private isCodeToBlame(phone: Profile, witness: Profile, press: Press): boolean {
    const { key } = press;
    if (signature(phone, key) === signature(witness, key)) return false;
    if (!this.wouldWork(phone, press, key, witness) || this.takesAnyKey(phone, witness, press)) return false;
    // A game that goes by game actions is right, even though phones put the actions on different keys.
    const action = new KeyCodes(witness).actionOfKey(key);
    const own = new KeyCodes(phone);
    if (action === 0 || action === own.actionOfKey(key)) return true;
    const substitute = KEYS.find((other) => own.actionOfKey(other) === action);
    return substitute !== undefined && !this.wouldWork(phone, press, substitute, phone);
  }

  /** A game that waits for any key does not miss one that the phone lacks, or keeps to itself. */
  private takesAnyKey(phone: Profile, witness: Profile, press: Press): boolean {
    const { key } = press;
    const isAbsent = !(key in phone.keys.codes);
    if (!isAbsent && !isSoftKey(key)) return false;
    const stranger = withUnknownCode(witness, key);
    if (!this.wouldWork(phone, press, key, stranger)) return false;
    return isAbsent || this.viewsWith(phone, press, key, stranger) === this.viewsWith(phone, press, key, witness);
  }

  private wouldWork(phone: Profile, press: Press, key: Key, lender: Profile): boolean {
    return this.viewsWith(phone, press, key, lender) !== this.viewsWith(phone, press, undefined, lender);
  }

  /** What would show after pressing `key` instead, if `phone` had `lender`'s key codes from then on. */
  private viewsWith(phone: Profile, press: Press, key: Key | undefined, lender: Profile): string {
    return this.bench.replay(phone, replacePress(this.bench.inputs, press.down, key), (run) => {
      KEY_CODES.set(run.advanceTo(press.down.time).handset.phone, new KeyCodes(lender));
      return press.moments.map((moment) => run.advanceTo(moment).view).join();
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
  const keypad = KEYPAD.of(handset.phone);
  const keyCodes = KEY_CODES.of(handset.phone);
  if (keypad.wasPolled && keyCodes.actionOfKey(key) !== 0 && phone.quirks.includes("key-states-always-zero")) {
    return `${titleOf(key)} does nothing here. ${QUIRKS["key-states-always-zero"]} It works on the ${witness.name}.`;
  }
  const silent = isSoftKey(key) && phone.quirks.find((quirk) => quirk.startsWith("soft-keys-need"));
  const here = silent && code === workingCode ? QUIRKS[silent] : `It sends ${formatCode(code)}.`;
  return `${titleOf(key)} does nothing here. ${here} ${there}`;
}
