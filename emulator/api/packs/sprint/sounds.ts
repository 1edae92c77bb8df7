// Sprint's own pages were not to hand. This pack follows the signatures that public code declares and calls.

import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { Int } from "../../cldc/Int.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { MAX_EVENTS } from "../../midp/media/toneSequence.ts";
import { checkRange } from "../common/effects.ts";
import { midiClip, type Timed } from "../common/midiClip.ts";
import { keyOf } from "../common/Tune.ts";
import { clipOrSilence, soundResource } from "../common/Voice.ts";

const SQUARE_LEAD = 80;

export abstract class Sound {
  /** `vibration` is how many milliseconds the phone shakes for as it starts. */
  constructor(
    readonly clip: Clip | undefined,
    readonly priority: number,
    readonly vibration: number,
  ) {
    checkRange(vibration, 0, Int.MAX_VALUE, "the vibration");
  }
}

class SprintClip extends Sound {
  constructor(source: string | ByteArray, _contentType: string, priority: number, vibration: number) {
    const data = typeof source === "string" ? soundResource(source) : notNull(source, "the data");
    super(clipOrSilence(data, "A Clip"), priority, vibration);
  }
}

type Steps = number | Int32Array;

/** Pairs of frequencies, one pair after another. */
class DualTone extends Sound {
  constructor(first: Steps, second: Steps, durations: Steps, priority: number, vibration: number) {
    const [xs, ys, lengths] = [first, second, durations].map((steps) =>
      typeof steps === "number" ? [steps] : notNull(steps, "an array"),
    );
    if (xs.length !== lengths.length || ys.length !== lengths.length || lengths.length > MAX_EVENTS) {
      throw new IllegalArgumentException(`the arrays must be of one length, up to ${MAX_EVENTS}`);
    }
    const events: Timed[] = [0, 1].map((channel) => [0, [0xc0 | channel, SQUARE_LEAD]]);
    let ms = 0;
    for (const [at, length] of lengths.entries()) {
      const keys = [xs[at], ys[at]].flatMap((hertz, channel) => (hertz > 0 ? [[channel, keyOf(hertz)]] : []));
      for (const [channel, key] of keys) events.push([ms, [0x90 | channel, key, 100]]);
      ms += checkRange(length, 0, Int.MAX_VALUE, "a duration");
      for (const [channel, key] of keys) events.push([ms, [0x80 | channel, key, 0]]);
    }
    super(midiClip(events, ms), priority, vibration);
  }
}

saveAs("Sprint.Sound", Sound, {
  version: 1,
  isAbstract: true,
  fields: { clip: "Clip?", priority: "int", vibration: "count" },
});

declare({
  host: SprintClip,
  java: `class com.sprintpcs.media.Clip @api(sprint)
    new(String, String, int, int) throws IOException
    new(byte[], String, int, int) throws IOException`,
});

declare({
  host: DualTone,
  java: `class com.sprintpcs.media.DualTone @api(sprint)
    new(int, int, int, int, int)
    new(int[], int[], int[], int, int)`,
});
