import { BadSound } from "../../../audio/probe/BadSound.ts";
import { probe } from "../../../audio/probe/probe.ts";
import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { concatenate } from "../../../kernel/bytes.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { once } from "../../../kernel/journal.ts";
import { charge } from "../../../kernel/work.ts";
import { asInt } from "../../cldc/arguments.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { InputStream } from "../../cldc/io/InputStream.ts";
import { Phone } from "../Phone.ts";
import { findResource } from "../resources.ts";
import { CONTENT_TYPES, SUPPORTED_TYPES } from "./contentTypes.ts";
import { MediaException } from "./MediaException.ts";
import { Player } from "./Player.ts";
import { SPEAKER, type Speaker } from "./Speaker.ts";
import { TAGS, toneClip } from "./toneSequence.ts";

const MAX_SOUND_MB = 16;

/** What a pack may add to the formats and the players. */
export interface Media {
  readonly types?: readonly string[];
  readonly hasMidiDevice?: boolean;
  probe(bytes: Uint8Array): Clip;
  /** `file` is what the clip was made from. */
  newPlayer(speaker: Speaker, contentType: string, clip?: Clip, file?: Uint8Array): Player;
}

const MIDP_MEDIA: Media = { probe, newPlayer: (speaker, type, clip) => new Player(speaker, type, clip) };

/** @internal JSR 135's pack replaces this when it is loaded. */
export const MEDIA_PACK = { of: (_phone: Phone): Media | undefined => undefined };

const media = () => MEDIA_PACK.of(Phone.current()) ?? MIDP_MEDIA;

function typesByProtocol(): Map<string, readonly string[]> {
  const { types = [], hasMidiDevice } = media();
  return new Map([
    ["device", [CONTENT_TYPES.tones, ...(hasMidiDevice ? [CONTENT_TYPES.midi] : [])]],
    ["resource", [...SUPPORTED_TYPES, ...types]],
  ]);
}

export class Manager {
  static readonly TONE_DEVICE_LOCATOR = "device://tone";
  static readonly MIDI_DEVICE_LOCATOR = "device://midi";

  static getSupportedContentTypes(protocol: string | null): string[] {
    return [...(typesByProtocol().get(protocol?.toLowerCase() ?? "resource") ?? [])];
  }

  static getSupportedProtocols(contentType: string | null): string[] {
    const type = contentType?.toLowerCase() ?? CONTENT_TYPES.tones;
    return [...typesByProtocol()].filter(([, types]) => types.includes(type)).map(([protocol]) => protocol);
  }

  static createPlayer(locator: string): Player;
  /** The type is ignored, since games often get it wrong: the first bytes tell the format. */
  static createPlayer(stream: InputStream, type: string | null): Player;
  static createPlayer(source: string | InputStream): Player {
    return openSound(source, media());
  }

  /** Plays a MIDI note (69 is the A of 440 Hz) without blocking. The host hears it through the trace. */
  static playTone(note: number, duration: number, volume: number): void {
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

export function openSound(source: string | InputStream, { probe, newPlayer, hasMidiDevice }: Media): Player {
  if (source === null || source === undefined) throw new IllegalArgumentException("the stream or locator is null");
  const phone = Phone.current();
  const speaker = SPEAKER.of(phone);
  if (source === Manager.TONE_DEVICE_LOCATOR) return newPlayer(speaker, CONTENT_TYPES.tones);
  if (source === Manager.MIDI_DEVICE_LOCATOR && hasMidiDevice) return newPlayer(speaker, CONTENT_TYPES.midi);
  const bytes = typeof source === "string" ? locate(phone, source) : readSound(source);
  const isTones = bytes[0] === (TAGS.VERSION & 255);
  try {
    charge("byte", bytes.length);
    const clip = speaker.share(isTones ? toneClip(bytes) : probe(bytes));
    return newPlayer(speaker, CONTENT_TYPES[isTones ? "tones" : clip.format], clip, bytes);
  } catch (error) {
    if (error instanceof BadSound || error instanceof IllegalArgumentException) throw new MediaException(error.message);
    throw error;
  }
}

function locate(phone: Phone, locator: string): Uint8Array {
  if (/^(https?|rtsp|rtp):/i.test(locator)) throw new IOException(`no signal: cannot reach ${locator}`);
  if (/^capture:/i.test(locator)) throw new MediaException(`this phone has no camera or microphone for ${locator}`);
  const path = /^resource:\/*(.*)/i.exec(locator)?.[1];
  if (path === undefined) throw new MediaException(`the locator "${locator}" is not supported`);
  const bytes = findResource(phone, `/${path}`);
  if (!bytes) throw new IOException(`the suite has no resource "/${path}"`);
  return bytes;
}

function readUpTo(stream: InputStream, length: number): Uint8Array {
  const buffer = once(() => new Int8Array(length));
  return new Uint8Array(buffer.subarray(0, Math.max(0, stream.read(buffer, 0, length))));
}

function readSound(stream: InputStream): Uint8Array {
  const parts: Uint8Array[] = [];
  for (let size = 0, room = 4096; size <= MAX_SOUND_MB << 20; ) {
    if (size === room) room *= 2;
    const part = once(() => readUpTo(stream, Math.min(room - size, 1 << 20)));
    if (part.length === 0) return concatenate(parts);
    parts.push(part);
    size += part.length;
  }
  throw new MediaException(`the sound is larger than ${MAX_SOUND_MB} MB`);
}

declare({
  host: Manager,
  java: `final class javax.microedition.media.Manager @api(the media API)
    static final String MIDI_DEVICE_LOCATOR @api(jsr135)
    static String[] getSupportedContentTypes(String)
    static String[] getSupportedProtocols(String)
    static Player createPlayer(String) throws IOException, MediaException
    static Player createPlayer(InputStream, String) throws IOException, MediaException @waits
    static void playTone(int, int, int) throws MediaException`,
});
