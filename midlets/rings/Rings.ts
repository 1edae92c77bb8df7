import { Display, type Displayable, Form, MIDlet, System } from "candybar/midp";
import { FlightCanvas } from "./FlightCanvas.ts";

function apology(): Form {
  const form = new Form("Rings");
  form.append("This needs a phone with 3D (JSR 184).");
  return form;
}

export default class Rings extends MIDlet {
  readonly screen: Displayable = System.getProperty("microedition.m3g.version") ? new FlightCanvas() : apology();

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.screen);
  }

  pauseApp(): void {}

  destroyApp(): void {}
}
