import { toBase64 } from "@exodus/bytes/base64.js";
import { CARD } from "../api/midp/card/cards.ts";
import type { Key } from "../api/midp/device/keys.ts";
import type { MIDlet } from "../api/midp/midlet/MIDlet.ts";
import { MemoryStorage, type RecordStorage } from "../api/midp/rms/RecordStorage.ts";
import type { Suite } from "../api/midp/Suite.ts";
import { Handset as CoreHandset, DEFAULT_EPOCH, suiteOf } from "../handset/Handset.ts";
import type { Gateway } from "../handset/network/Gateway.ts";
import { parseProfile } from "../handset/profile/Profile.ts";
import { DEFAULT_DEVICE } from "../handset/profile/profiles.ts";
import type { RunError, SentMessage } from "../handset/RunLog.ts";
import type { Input } from "../handset/session/Input.ts";
import type { CardEdit } from "../handset/session/OutsideInput.ts";
import type { Trace } from "../kernel/Trace.ts";
import type { MidletState } from "../kernel/TraceEvent.ts";
import { fillCard } from "./fillCard.ts";
import { consentTo, gatewayFor, REPLY_STEP_MS, repliesFor } from "./network.ts";
import { findProfile, PROFILE_PARTS } from "./profiles.ts";
import { withGlyphs } from "./withGlyphs.ts";

export interface HandsetOptions {
  /** A profile's id, or a profile as its JSON file has it. */
  readonly device?: string | object;
  /** Decides what `new Random()` gives. */
  readonly seed?: number;
  /** The date at each launch, in milliseconds since 1970. */
  readonly epoch?: number;
  /** Minutes by which local time is ahead of UTC. */
  readonly utcOffset?: number;
  /** Whether the profile's limits bite, as on the real phone, or are only reported. */
  readonly strict?: boolean;
  /** Without it, record stores last as long as this handset. */
  readonly storage?: RecordStorage;
  /** What to put on the memory card, by path from its top. Text is written as UTF-8. */
  readonly files?: Readonly<Record<string, Uint8Array | string>>;
  /** The hosts that a MIDlet may reach during `advanceOnline`, each as `HOST` or `HOST:PORT`. */
  readonly allowHosts?: readonly string[];
}

/** What a MIDlet class lacks to be a suite. A resource goes by its path from the root, such as `/digits.png`. */
interface Parts {
  readonly attributes?: Readonly<Record<string, string>>;
  readonly resources?: Readonly<Record<string, Uint8Array>>;
}

/** Row by row, each pixel 0xAARRGGBB. */
interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

/** A phone with no screen, whose time passes only when told to. These members stay; the core's others may change. */
export interface Handset {
  /** Starts a MIDlet at time 0. One that is still running is dropped with no callback. */
  launch(suite: Suite): void;
  launch(midletClass: new () => MIDlet, parts?: Parts): void;
  advance(ms: number): void;
  /** As `advance`, but HTTP requests are made, and the clock waits for their replies. */
  advanceOnline(ms: number): Promise<void>;
  /** Plays a key script, whose times count from now, for `ms` or else to its last input. */
  play(script: string, ms?: number): void;
  /** Runs code that uses the MIDP API as though the MIDlet had, except that it cannot block. */
  evaluate<Result>(action: () => Result): Result;

  /** Puts another handset in range, and on the same clock: to advance either is to advance both. Launch it afterwards. */
  pairWith(other: Handset): void;

  send(input: Input): void;
  keyDown(key: Key): void;
  keyUp(key: Key): void;
  /** Holds a key down while `holdMs` pass. */
  press(key: Key, holdMs?: number): void;
  /** Types into the text field that has the focus. `\b` is Backspace. */
  type(text: string): void;
  /** Starts an incoming call. */
  call(): void;
  hangUp(): void;
  /** Adds a file to the memory card, or replaces one, while the MIDlet runs. */
  putFile(path: string, content: Uint8Array | string): void;
  /** Presses the red key. */
  end(): void;

  readonly profile: { readonly id: string; readonly name: string };
  readonly state: MidletState;
  readonly inCall: boolean;
  readonly midlet: MIDlet | undefined;
  /** Virtual milliseconds since launch. */
  readonly time: number;
  readonly frames: number;
  readonly stdout: string;
  /** The files on the memory card, by path. */
  readonly files: Record<string, Uint8Array>;
  readonly errors: readonly RunError[];
  /** The messages that it has sent, wherever they went. */
  readonly outbox: readonly SentMessage[];
  /** Whether the MIDlet has ended, and an alarm or a message could start one again. */
  readonly isOnStandby: boolean;
  readonly trace: Pick<Trace, "listen" | "events">;

  /** Where the current Displayable lies on the LCD. */
  readonly canvas: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  /** The whole LCD, in the colours that it can show. */
  lcd(): Picture;
  /** The Canvas area of the LCD. */
  screenshot(): Picture;
  /** Equal for equal screenshots. */
  readonly screenHash: string;
}

const putting = (path: string, content: Uint8Array | string): CardEdit => ({
  type: "putFile",
  path,
  data: toBase64(Buffer.from(content)),
});

/** Unlike the core's, this one knows the built-in profiles by their ids. */
export const Handset: new (options?: HandsetOptions) => Handset = class extends CoreHandset {
  private readonly gateway: Gateway;

  constructor({ device = DEFAULT_DEVICE, files = {}, allowHosts, ...options }: HandsetOptions = {}) {
    const { storage = new MemoryStorage(), epoch = DEFAULT_EPOCH } = options;
    const consent = consentTo(allowHosts);
    super({
      ...{ ...options, storage, consent },
      device: typeof device === "string" ? findProfile(device) : parseProfile(device, "the profile", PROFILE_PARTS),
    });
    this.gateway = gatewayFor(consent);
    const edits = Object.entries(files).map(([path, content]) => putting(path, content));
    fillCard(storage, epoch, edits);
  }

  override pairWith(other: Handset | CoreHandset): void {
    super.pairWith(other as CoreHandset);
  }

  async advanceOnline(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= REPLY_STEP_MS) {
      this.advance(Math.min(left, REPLY_STEP_MS));
      for (const reply of await repliesFor(this.gateway, this)) this.send(reply);
    }
  }

  putFile(path: string, content: Uint8Array | string): void {
    this.send(putting(path, content));
  }

  get files(): Record<string, Uint8Array> {
    const card = CARD.of(this.phone);
    const files = card.walk().filter(([, { isFolder }]) => !isFolder);
    return Object.fromEntries(files.map(([path, file]) => [path.join("/"), card.contentOf(file)]));
  }

  override launch(what: Suite | (new () => MIDlet), parts: Parts = {}): void {
    super.launch(typeof what === "function" ? withGlyphs(suiteOf(what, parts), [String(what)]) : what);
  }
};
