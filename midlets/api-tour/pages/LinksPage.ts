import { Alert, AlertType, ConnectionNotFoundException, List } from "candybar/midp";
import { Page } from "../Page.ts";

const LINKS = ["https://example.com/", "tel:5550100"];

/** platformRequest hands an address to the phone, which asks the user before it opens a web page. */
export class LinksPage extends Page {
  readonly screen = new List("Links", List.IMPLICIT, LINKS, null);

  commandAction(): void {
    try {
      this.midlet.platformRequest(LINKS[this.screen.getSelectedIndex()]);
    } catch (error) {
      if (!(error instanceof ConnectionNotFoundException)) throw error;
      this.display.setCurrent(new Alert("Cannot open", error.getMessage(), null, AlertType.ERROR), this.screen);
    }
  }
}
