import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { Tune } from "../common/Tune.ts";
import { Voice } from "../common/Voice.ts";

export class Sound {
  static playTone(hertz: number, ms: number): void {
    if (ms > 0) new Voice("Siemens tone", Tune.beep(hertz, ms)).playFromStart(1);
  }
}

declare({
  host: Sound,
  java: `class com.siemens.mp.game.Sound @api(siemens)
    new()
    static void playTone(int, int)`,
});
