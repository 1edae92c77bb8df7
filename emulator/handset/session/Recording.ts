import * as v from "valibot";
import { integer } from "../../api/midp/device/fields.ts";
import { KEYS } from "../../api/midp/device/keys.ts";
import type { Consent } from "../../api/midp/security/Permissions.ts";
import { BadInput } from "../../kernel/BadInput.ts";
import { isBase64 } from "../../kernel/isBase64.ts";
import { type Profile, parseRunProfile } from "../profile/Profile.ts";
import { PHONE_EVENTS, type TimedInput } from "./Input.ts";

const MAX_CHARS = 64 * 2 ** 20;
export const MAX_DURATION_MS = 24 * 3600 * 1000;

/** What a recording holds of each phone. */
export interface PhoneRecording {
  /** `id` is the name of a built-in suite. */
  readonly suite: { readonly name: string; readonly vendor: string; readonly id?: string };
  readonly device: Profile;
  readonly seed: number;
  /** The record stores that the run began with, by suite key. */
  readonly saves: readonly (readonly [string, string])[];
  readonly consent?: Consent;
  readonly inputs: readonly TimedInput[];
  /** Zeros stand in the inputs for what was typed into a `PASSWORD` field. */
  readonly hasMaskedPassword?: boolean;
  /** Of the last picture, to tell when the MIDlet has changed since. */
  readonly screenHash?: string;
}

/** All that decides a run, so that playing it again gives the same pixels. It holds none of the MIDlet's code. */
export interface Recording extends PhoneRecording {
  readonly format: "candybar-recording";
  readonly version: 2;
  readonly epoch: number;
  readonly utcOffset: number;
  readonly strict: boolean;
  readonly duration: number;
  /** The second phone, which was launched along with the first. */
  readonly with?: PhoneRecording;
}

const whole = v.pipe(v.number(), v.safeInteger());
const time = integer(0, MAX_DURATION_MS);
const consent = v.object({ asks: v.boolean(), granted: v.array(v.string()) });
const base64 = v.pipe(v.string(), v.check(isBase64, "this is not Base64"));
const headers = v.array(v.tuple([v.string(), v.string()]));
const reply = v.union([
  v.object({ failure: v.string() }),
  v.object({ status: integer(0, 999), message: v.string(), headers, body: base64 }),
]);
const input = v.variant("type", [
  v.object({ type: v.picklist(["keyDown", "keyUp"]), key: v.picklist(KEYS) }),
  v.object({ type: v.picklist(["pointerDown", "pointerMove", "pointerUp"]), x: v.number(), y: v.number() }),
  v.object({ type: v.literal("text"), text: v.string() }),
  v.object({ type: v.literal("message"), text: v.string(), port: v.optional(v.string()) }),
  v.object({ type: v.literal("command"), label: v.string() }),
  v.object({ type: v.picklist(PHONE_EVENTS) }),
  v.object({ type: v.literal("putFile"), path: v.string(), data: v.optional(base64) }),
  v.object({ type: v.literal("deleteFile"), path: v.string() }),
  v.object({ type: v.literal("swapCard"), text: v.optional(v.string()) }),
  v.object({ type: v.literal("reply"), id: whole, reply }),
  v.object({ type: v.literal("consent"), consent }),
]);
const isInOrder = (inputs: { time: number }[]) =>
  inputs.every((one, at) => at === 0 || inputs[at - 1].time <= one.time);

const phoneSchema = v.object({
  suite: v.object({ name: v.string(), vendor: v.string(), id: v.optional(v.string()) }),
  device: v.unknown(),
  seed: whole,
  saves: v.array(v.tuple([v.string(), v.string()])),
  consent: v.optional(consent),
  inputs: v.pipe(
    v.array(v.object({ time, input })),
    v.check((inputs) => isInOrder(inputs), "the inputs are not in order of time"),
  ),
  hasMaskedPassword: v.optional(v.boolean()),
  screenHash: v.optional(v.string()),
});

const recordingSchema = v.object({
  format: v.literal("candybar-recording", "this is not a Candybar recording"),
  version: v.picklist([1, 2], "this recording is from a newer Candybar"),
  ...phoneSchema.entries,
  epoch: integer(0, 2 ** 47),
  utcOffset: integer(-1440, 1440),
  strict: v.boolean(),
  duration: time,
  with: v.optional(phoneSchema),
});

/** `origin` names the file in an error. */
export function parseRecording(text: string, origin: string): Recording {
  if (text.length > MAX_CHARS) throw new BadInput(`${origin} is larger than ${MAX_CHARS >> 20} MB`);
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch (error) {
    throw new BadInput(`${origin} is not a Candybar recording: ${(error as Error).message}`);
  }
  const result = v.safeParse(recordingSchema, data, { abortEarly: true });
  if (result.success) {
    const { with: second, ...first } = result.output;
    const withProfile = <Phone extends { device: unknown }>(phone: Phone) => ({
      ...phone,
      device: parseRunProfile(phone.device, origin),
    });
    return { ...withProfile(first), version: 2, ...(second && { with: withProfile(second) }) };
  }
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? "format";
  throw new BadInput(
    field === "format" ? `${origin} is not a Candybar recording` : `${origin}: ${field}: ${issue.message}`,
  );
}
