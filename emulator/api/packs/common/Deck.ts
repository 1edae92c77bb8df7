import type { Activity } from "../../../kernel/Activity.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { SPEAKER } from "../../midp/media/Speaker.ts";
import { Voice } from "./Voice.ts";

/** A maker's player: it holds one sound, which it plays, pauses and stops. Decks of one `kind` stop each other. */
export class Deck {
  protected voice: DeckVoice | undefined;
  protected isPaused = false;
  private level = 100;

  constructor(private readonly kind: string) {}

  protected get isPlaying(): boolean {
    this.voice?.poll();
    return this.voice?.isPlaying ?? false;
  }

  /** Its voice has come to the end of the sound. */
  endPass(_isRepeating: boolean): void {}

  protected load(clip: Clip | undefined): void {
    this.halt();
    this.voice = clip && new DeckVoice(this.kind, clip, this);
    this.setLevel(this.level);
  }

  /** From 0 to 100. */
  protected setLevel(level: number): void {
    this.level = Math.round(level);
    if (!this.voice) return;
    this.voice.level = this.level;
    this.voice.announceVolume();
  }

  protected begin(passes: number): void {
    this.isPaused = false;
    this.voice?.loop(passes);
    this.voice?.start();
  }

  protected halt(): void {
    this.isPaused = false;
    this.voice?.stop();
    this.voice?.seek(0);
  }

  /** Whether there was anything to pause. */
  protected hold(): boolean {
    if (!this.isPlaying) return false;
    this.voice?.stop();
    this.isPaused = true;
    return true;
  }

  /** Whether there was anything to resume. */
  protected release(): boolean {
    if (!this.isPaused) return false;
    this.isPaused = false;
    this.voice?.start();
    return true;
  }

  protected notify(call: Activity): void {
    SPEAKER.current().events.post(call);
  }
}

class DeckVoice extends Voice {
  constructor(
    kind: string,
    clip: Clip,
    private readonly deck: Deck,
  ) {
    super(kind, clip);
  }

  endPassIfDue(): void {
    if (!this.isPlaying || this.now < this.endsAt) return;
    super.endPassIfDue();
    this.deck.endPass(this.isPlaying);
  }
}

saveAs("Deck", Deck, {
  version: 1,
  isAbstract: true,
  fields: { kind: "string", voice: "DeckVoice?", isPaused: "boolean", level: "0..100" },
});

saveAs("DeckVoice", DeckVoice, { version: 1, fields: { deck: "Deck" } });
