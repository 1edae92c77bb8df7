// Compiles, against the installed package, only if its types resolve and say what they should.
import { Handset, type HandsetOptions, loadSuite } from "candybar";
import { Canvas, type Graphics, type Task, Thread } from "candybar/midp";

export class Blank extends Canvas {
  paint(g: Graphics): void {
    // @ts-expect-error: a colour is a number
    g.setColor("red");
  }

  *run(): Task {
    yield* Thread.sleep(25);
  }
}

export function hashOf(options: HandsetOptions): string {
  const handset: Handset = new Handset(options);
  handset.launch(loadSuite("arkanoid"));
  // @ts-expect-error: there is no such key
  handset.press("jump");
  // @ts-expect-error: it is not public
  handset.nextWake;
  return handset.screenHash;
}
