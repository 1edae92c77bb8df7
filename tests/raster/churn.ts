// Prints the bytes in use as images and phones come and go. It never yields, so no finalizer can run.

import { Canvas, Image } from "candybar/midp";
import { show } from "../support/phone.ts";

class Churning extends Canvas {
  paint(g) {
    const image = Image.createImage(64, 64);
    image.getGraphics().drawString("New", 0, 0, 0);
    g.drawImage(image, 0, 0, 0);
    this.repaint();
  }
}

function bytesInUse() {
  // The second waits for the first to free its array buffers.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

const { handset } = show(() => new Churning());
handset.advance(60_000);
const atStart = bytesInUse();
handset.advance(3_600_000);
const afterAnHour = bytesInUse();
for (let count = 0; count < 300; count++) show(() => new Churning()).handset.advance(100);
console.log(JSON.stringify({ frames: handset.frames, atStart, afterAnHour, afterPhones: bytesInUse() }));
