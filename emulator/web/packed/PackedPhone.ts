import * as v from "valibot";
import { PACKED_FACES } from "#faces";
import { MemoryStorage } from "../../api/midp/rms/RecordStorage.ts";
import { suiteKey } from "../../api/midp/rms/RecordStores.ts";
import { Handset } from "../../handset/Handset.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import { focusedField, type Input } from "../../handset/session/Input.ts";
import { linkSuite, type SuiteSource } from "../../suite/typescript/linkSuite.ts";
import type { LiveRun } from "../phone/LiveRun.ts";
import { liveOptions, pacedRun } from "../phone/pacedRun.ts";
import { Reporter } from "../phone/Reporter.ts";
import { type PackedListener, toldEvent } from "./messages.ts";

/** All that the sandbox gets, since it can download nothing and read no storage. */
export interface PackedLaunch {
  readonly source: SuiteSource;
  readonly profile: Profile;
  readonly strict: boolean;
  readonly faces: typeof PACKED_FACES;
  readonly cjkGlyphs: Uint8Array | undefined;
  /** The text of the game's record stores. */
  readonly saves: string | undefined;
}

/** The phone inside the sandbox. It runs one packed game, once. */
export class PackedPhone {
  readonly #reporter: Reporter;
  readonly #storage = new MemoryStorage();
  #live: LiveRun | undefined;
  #suiteKey = "";
  #toldSaves: string | undefined;

  constructor(
    private readonly page: PackedListener,
    private readonly extras: Parameters<typeof linkSuite>[1],
  ) {
    this.#reporter = new Reporter({
      frame: (frame) => page.frame(frame),
      field: (field) => page.field(field),
      trace: (events) => page.trace(events.flatMap((event) => (v.is(toldEvent, event) ? event : []))),
    });
  }

  launch({ source, profile, strict, faces, cjkGlyphs, saves }: PackedLaunch): void {
    Object.assign(PACKED_FACES, faces);
    const attributes = new Map(source.attributes);
    this.#suiteKey = suiteKey(attributes.get("MIDlet-Vendor") ?? "", attributes.get("MIDlet-Name") ?? "");
    this.#toldSaves = saves;
    if (saves !== undefined) this.#storage.write(this.#suiteKey, saves);
    const handset = new Handset({ ...liveOptions(profile, strict), storage: this.#storage });
    handset.trace.listen(this.#reporter.hear);
    handset.launch({ ...linkSuite(source, this.extras), cjkGlyphs });
    this.#live = pacedRun(handset, () => this.#report(handset));
    this.#live.start();
  }

  send(input: Input): void {
    this.#live?.send(input);
  }

  fastForward(isOn: boolean): void {
    this.#live?.fastForward(isOn);
    if (!isOn && this.#live) this.page.slowed(this.#live.handset.time);
  }

  async end(): Promise<void> {
    await this.#live?.end();
    this.#live = undefined;
    this.#reportSaves();
  }

  #report(handset: Handset): void {
    const hasEnded = handset.state === "destroyed";
    this.#reportSaves();
    this.#reporter.show(handset);
    this.#reporter.showField(hasEnded ? undefined : focusedField(handset.phone));
    if (hasEnded) this.page.destroyed();
  }

  #reportSaves(): void {
    const saves = this.#storage.texts.get(this.#suiteKey);
    if (saves === undefined || saves === this.#toldSaves) return;
    // Settled, or the journal of a game that saves often would grow without end.
    this.#toldSaves = this.#storage.read(this.#suiteKey) ?? saves;
    this.#storage.write(this.#suiteKey, this.#toldSaves);
    this.page.saved(this.#toldSaves);
  }
}
