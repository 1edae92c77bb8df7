import { Command, Connector, Form, IOException, type Runnable, StringItem, Thread } from "candybar/midp";
import { Page } from "../Page.ts";

const ADDRESS = "http://example.com/";
const CONNECT = new Command("Connect", Command.OK, 1);

/** Candybar has no signal, so this shows the path that every networked MIDlet needs: the one for failure. */
export class ConnectorPage extends Page implements Runnable {
  private readonly result = new StringItem("Result", "not tried yet");
  readonly screen = new Form("Connector", [this.result, new StringItem("Address", ADDRESS)]);

  start(): void {
    this.screen.addCommand(CONNECT);
  }

  commandAction(): void {
    // On a real phone, connecting here would freeze the screen.
    new Thread(this).start();
  }

  run(): void {
    try {
      Connector.open(ADDRESS).close();
      this.result.setText("Connected");
    } catch (error) {
      if (!(error instanceof IOException)) throw error;
      this.result.setText(error.toString());
    }
  }
}
