import type { TraceEvent } from "../../../kernel/TraceEvent.ts";
import type { Move, OutputLine } from "../Status.ts";
import type { Sound } from "../sandbox/messages.ts";
import { Timeline } from "../timeline/Timeline.ts";

type SoundStart = Extract<TraceEvent, { type: "sound-start" }>;
type Tone = Extract<TraceEvent, { type: "tone" }>;

const MOST_LINES = 200;
const LONGEST_LINE = 500;

/** Java indents a stack with tabs, and JavaScript with spaces. */
const javaPlacesIn = (stack: string) => (stack.match(/\n\tat .*/g) ?? []).slice(0, 8).join("");

/** What the inspector keeps of a run's trace: its latest move, its timeline, its output, and what is sounding. */
export class Journal {
  move: Move | undefined;
  pushedBy: string | undefined;
  readonly timeline = new Timeline();
  readonly output: OutputLine[] = [];
  readonly #sounding = new Map<number, SoundStart>();
  #lastTone: Tone | undefined;
  /** The printed line that has not had its line break yet. */
  #openLine: OutputLine | undefined;

  read(event: TraceEvent): void {
    this.timeline.read(event);
    switch (event.type) {
      case "state":
      case "refusal":
        this.move = event;
        break;
      case "push":
        this.pushedBy = event.cause;
        break;
      case "stdout":
        this.#print(event.time, event.text);
        break;
      case "exception":
        this.#remark({
          time: event.time,
          kind: "error",
          text: `In ${event.callback}: ${event.message}${javaPlacesIn(event.stack)}`,
        });
        break;
      case "limit":
      case "warning":
      case "storage-failed":
      case "text-refused":
        this.#remark({ time: event.time, kind: "note", text: event.message });
        break;
      case "tone":
        this.#lastTone = event;
        break;
      case "sound-start":
        this.#sounding.set(event.channel, { ...event });
        break;
      case "sound-volume": {
        const sound = this.#sounding.get(event.channel);
        if (sound) sound.volume = event.volume;
        break;
      }
      case "sound-stop":
        this.#sounding.delete(event.channel);
        break;
    }
  }

  /** The events that would start what is sounding, from where it has got to at `time`. */
  soundsAt(time: number): Sound[] {
    const clips = [...this.#sounding.values()].map((sound) => ({
      ...sound,
      time,
      positionMs: sound.positionMs + time - sound.time,
    }));
    const tone = this.#lastTone;
    const duration = tone ? tone.time + tone.duration - time : 0;
    return tone && duration > 0 ? [...clips, { ...tone, time, duration }] : clips;
  }

  #print(time: number, text: string): void {
    for (const [piece] of text.matchAll(/[^\n]*\n|[^\n]+/g)) {
      const line = this.#openLine ?? this.#add({ time, kind: "stdout", text: "" });
      line.text = (line.text + piece.replace("\n", "")).slice(0, LONGEST_LINE);
      this.#openLine = piece.endsWith("\n") ? undefined : line;
    }
  }

  /** A fault in `paint` comes back with every frame, and would crowd out everything else. */
  #remark(line: OutputLine): void {
    const text = line.text.slice(0, LONGEST_LINE);
    if (!this.output.some((other) => other.kind === line.kind && other.text === text)) this.#add({ ...line, text });
  }

  #add(line: OutputLine): OutputLine {
    if (this.output.push(line) > MOST_LINES) this.output.shift();
    return line;
  }
}
