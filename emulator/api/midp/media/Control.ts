import { declare } from "../../../jvm/declarations/ApiClass.ts";

export abstract class Control {}

export interface Controllable {
  getControls(): Control[];
  getControl(controlType: string): Control | null;
}

declare({
  java: `interface javax.microedition.media.Controllable @api(the media API)
    Control[] getControls()
    Control getControl(String)`,
});

declare({
  java: "interface javax.microedition.media.Control @api(the media API)",
});
