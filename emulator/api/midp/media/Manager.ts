import { BadSound } from "../../../audio/probe/BadSound.ts";
import { probe } from "../../../audio/probe/probe.ts";
import { charge } from "../../../kernel/work.ts";
import { asInt } from "../../cldc/arguments.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { InputStream } from "../../cldc/io/InputStream.ts";
import { IllegalArgumentException } from "../../cldc/lang/exceptions.ts";
import { requireApi } from "../../cldc/requireApi.ts";
import { Phone } from "../Phone.ts";
import { findResource } from "../resources.ts";
import { CONTENT_TYPES, SUPPORTED_TYPES } from "./contentTypes.ts";
import { MediaException } from "./MediaException.ts";
import { Player } from "./Player.ts";
import { TAGS, toneClip } from "./toneSequence.ts";

const MAX_SOUND_MB = 16;

const TYPES_BY_PROTOCOL = new Map<string, readonly string[]>([
  ["device", [CONTENT_TYPES.tones]],
  ["resource", SUPPORTED_TYPES],
]);

export class Manager {
  static readonly TONE_DEVICE_LOCATOR = "device://tone";

  static getSupportedContentTypes(protocol: string | null): string[] {
    requireApi("the media API", "Manager.getSupportedContentTypes");
    return [...(TYPES_BY_PROTOCOL.get(protocol?.toLowerCase() ?? "resource") ?? [])];
  }

  static getSupportedProtocols(contentType: string | null): string[] {
    requireApi("the media API", "Manager.getSupportedProtocols");
    const type = contentType?.toLowerCase() ?? CONTENT_TYPES.tones;
    return [...TYPES_BY_PROTOCOL].filter(([, types]) => types.includes(type)).map(([protocol]) => protocol);
  }

  static createPlayer(locator: string): Player;
  /** The type is ignored, since games often get it wrong: the first bytes tell the format. */
  static createPlayer(stream: InputStream, type: string | null): Player;
  static createPlayer(source: string | InputStream): Player {
    requireApi("the media API", "Manager.createPlayer");
    if (source === null || source === undefined) throw new IllegalArgumentException("the stream or locator is null");
    const phone = Phone.current();
    if (source === Manager.TONE_DEVICE_LOCATOR) return new Player(phone.speaker, CONTENT_TYPES.tones);
    return playerFor(phone, typeof source === "string" ? locate(phone, source) : readSound(source));
  }

  /** Plays a MIDI note (69 is the A of 440 Hz) without blocking. The host hears it through the trace. */
  static playTone(note: number, duration: number, volume: number): void {
    requireApi("the media API", "Manager.playTone");
    const member = "Manager.playTone";
    const tone = {
      note: asInt(note, member),
      duration: asInt(duration, member),
      volume: Math.max(0, Math.min(100, asInt(volume, member))),
    };
    if (tone.note < 0 || tone.note > 127) throw new IllegalArgumentException(`note ${note} is not between 0 and 127`);
    if (tone.duration <= 0) throw new IllegalArgumentException("duration must be positive");
    Phone.current().trace.record({ type: "tone", ...tone });
  }
}

function playerFor({ speaker }: Phone, bytes: Uint8Array): Player {
  const isTones = bytes[0] === (TAGS.VERSION & 255);
  try {
    charge("byte", bytes.length);
    const clip = speaker.share(isTones ? toneClip(bytes) : probe(bytes));
    return new Player(speaker, CONTENT_TYPES[isTones ? "tones" : clip.format], clip);
  } catch (error) {
    if (error instanceof BadSound || error instanceof IllegalArgumentException) throw new MediaException(error.message);
    throw error;
  }
}

function locate(phone: Phone, locator: string): Uint8Array {
  if (/^(https?|rtsp|rtp):/i.test(locator)) throw new IOException(`no signal: cannot reach ${locator}`);
  const path = /^resource:\/*(.*)/i.exec(locator)?.[1];
  if (path === undefined) throw new MediaException(`the locator "${locator}" is not supported`);
  const bytes = findResource(phone, `/${path}`);
  if (!bytes) throw new IOException(`the suite has no resource "/${path}"`);
  return bytes;
}

function readSound(stream: InputStream): Uint8Array {
  let bytes = new Uint8Array(4096);
  for (let size = 0; size <= MAX_SOUND_MB << 20; ) {
    if (size === bytes.length) {
      const full = bytes;
      bytes = new Uint8Array(size * 2);
      bytes.set(full);
    }
    const count = stream.read(new Int8Array(bytes.buffer), size, Math.min(bytes.length - size, 1 << 20));
    if (!(count > 0)) return bytes.slice(0, size);
    size += count;
  }
  throw new MediaException(`the sound is larger than ${MAX_SOUND_MB} MB`);
}
