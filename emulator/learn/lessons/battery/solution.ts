import { Canvas, Display, Graphics, Int, MIDlet, RecordStore } from "candybar/midp";

class Bank extends Canvas {
  private store: RecordStore | null = null;
  private coins = 0;

  open(): void {
    this.store = RecordStore.openRecordStore("bank", true);
    if (this.store.getNumRecords() > 0) this.coins = this.store.getRecord(1)?.[0] ?? 0;
  }

  save(): void {
    if (!this.store) return;
    const bytes = Int8Array.of(this.coins);
    if (this.store.getNumRecords() > 0) this.store.setRecord(1, bytes, 0, 1);
    else this.store.addRecord(bytes, 0, 1);
  }

  close(): void {
    this.store?.closeRecordStore();
    this.store = null;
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
    this.bank.open();
    Display.getDisplay(this).setCurrent(this.bank);
  }

  pauseApp(): void {
    this.bank.close();
  }

  destroyApp(): void {
    this.bank.close();
  }
}
