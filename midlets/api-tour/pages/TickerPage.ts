import { Command, Form, StringItem, Ticker } from "candybar/midp";
import { Page } from "../Page.ts";

const NEWS = ["Phones now come with colour screens", "A whole game fits in 64 KB", "Battery lasts a week"];
const NEXT = new Command("Next", Command.OK, 1);

export class TickerPage extends Page {
  readonly screen = new Form("Ticker", [new StringItem(null, "The phone scrolls a ticker by itself.")]);
  private readonly ticker = new Ticker(NEWS[0]);
  private story = 0;

  start(): void {
    this.screen.setTicker(this.ticker);
    this.screen.addCommand(NEXT);
  }

  commandAction(): void {
    this.story = (this.story + 1) % NEWS.length;
    this.ticker.setString(NEWS[this.story]);
  }
}
