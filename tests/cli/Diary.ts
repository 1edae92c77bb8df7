import { Canvas, Display, MIDlet, Random, RecordStore, System } from "candybar/midp";

/** Its picture depends on the seed, the date, its saved records and the keys. */
class Page extends Canvas {
  marks = [new Random().nextInt(), System.currentTimeMillis()];

  keyPressed(keyCode) {
    this.marks.push(keyCode * System.currentTimeMillis());
    this.repaint();
  }

  paint(g) {
    this.marks.forEach((mark, row) => {
      g.setColor(Math.abs(mark) % 0xffffff);
      g.fillRect(0, row * 10, this.getWidth(), 10);
    });
  }
}

export default class extends MIDlet {
  page = new Page();

  startApp() {
    const starts = RecordStore.openRecordStore("starts", true).addRecord(null, 0, 0);
    System.out.println(`start ${starts}`);
    this.page.marks.push(starts * 0x404040);
    Display.getDisplay(this).setCurrent(this.page);
  }
  pauseApp() {}
  destroyApp() {}
}
