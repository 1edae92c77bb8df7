import { Canvas, Display, Graphics, Int, MIDlet, RecordStore } from "candybar/midp";

class Bank extends Canvas {
  private readonly store = RecordStore.openRecordStore("bank", true);
  private coins = this.store.getNumRecords() > 0 ? (this.store.getRecord(1)?.[0] ?? 0) : 0;

  private save(): void {
    const bytes = Int8Array.of(this.coins);
    if (this.store.getNumRecords() > 0) this.store.setRecord(1, bytes, 0, 1);
    else this.store.addRecord(bytes, 0, 1);
  }

  keyPressed(): void {
    this.coins = (this.coins + 1) % 101;
    this.save();
    this.repaint();
  }

  paint(g: Graphics): void {
    g.setColor(0x183050);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    g.setColor(0xffd040);
    g.drawString(`Coins: ${this.coins}`, 8, 6, Graphics.TOP | Graphics.LEFT);
    g.drawString("Any key adds one", 8, 24, Graphics.TOP | Graphics.LEFT);
    for (let coin = 0; coin < this.coins; coin++) {
      g.fillRoundRect(10 + 32 * Int.div(coin, 20), this.getHeight() - 10 - 6 * (coin % 20), 28, 5, 4, 4);
    }
  }
}

export default class Savings extends MIDlet {
  private readonly bank = new Bank();

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.bank);
  }

  pauseApp(): void {}

  destroyApp(): void {}
}
