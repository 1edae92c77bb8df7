import { Handset } from "candybar";
import { Display, MIDlet } from "candybar/midp";

/** A MIDlet that does nothing, to extend with only the callbacks that a test is about. */
export class IdleMidlet extends MIDlet {
  startApp() {}
  pauseApp() {}
  destroyApp() {}
}

/** `options` holds the Handset's options, and the suite's `attributes` and `resources`. */
export function launch(midletClass, options = {}) {
  const handset = new Handset(options);
  handset.launch(midletClass, options);
  return handset;
}

/** Runs `action` with a fresh phone current, and returns its result. */
export function onPhone(action, options = {}) {
  const handset = launch(IdleMidlet, options);
  return handset.evaluate(() => action(handset));
}

/** Launches a MIDlet that shows what `create(display)` returns. */
export function show(create, options = {}) {
  class Showing extends IdleMidlet {
    startApp() {
      const display = Display.getDisplay(this);
      this.screen ??= create(display);
      display.setCurrent(this.screen);
    }
  }
  const handset = launch(Showing, options);
  return {
    handset,
    screen: handset.midlet.screen,
    display: handset.evaluate(() => Display.getDisplay(handset.midlet)),
  };
}

/** The colour of a pixel, as 0xRRGGBB. */
export function pixelAt(surface, x, y) {
  return surface.pixels[y * surface.width + x] & 0xffffff;
}
