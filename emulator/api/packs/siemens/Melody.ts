import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { FOR_EVER, Voice } from "../common/Voice.ts";

const KIND = "Siemens melody";

export class Melody {
  private readonly voice: Voice;

  constructor(
    clip: Clip,
    private readonly isEndless: boolean,
  ) {
    this.voice = new Voice(KIND, clip);
  }

  static stop(): void {
    Voice.stopKind(KIND);
  }

  play(): void {
    this.voice.playFromStart(this.isEndless ? FOR_EVER : 1);
  }
}

declare({
  host: Melody,
  java: `class com.siemens.mp.game.Melody @api(siemens)
    static void stop()
    void play()`,
  saved: { version: 1, fields: { isEndless: "boolean", voice: "Voice" } },
});
